// Package doctrines is the screen on which doctrines are written: the rule editor
// beside a battle that follows its rules, and a trial over many battles.
package doctrines

import (
	"time"

	"github.com/allhands/allhands/assets"
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/editor"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/challenge"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship/team"
)

type screen struct {
	app   *game.App
	bench *editor.Workbench
	// challenge is nil unless the doctrine is for one, and picker is nil if it is.
	challenge *challenge.Challenge
	picker    *forms.Picker

	// match is what is to be shown. Its left doctrine is the workbench's.
	match scenario.Match
	play  *stage.Playback
	view  *world.View

	insight insight
	trial   trial
}

// New returns the war room, with the match's ships and its right doctrine.
func New(app *game.App, m scenario.Match) game.Scene {
	config := editor.Config{Schema: doctrine.Schema(), Folder: scenario.DoctrineBench}
	for _, d := range doctrine.Builtins() {
		config.BuiltIns = append(config.BuiltIns, textfile.New(d.Name, d.Text.Content))
	}
	// A first visit should show rules at work, of which standard has none.
	last := len(config.BuiltIns) - 1
	config.BuiltIns[0], config.BuiltIns[last] = config.BuiltIns[last], config.BuiltIns[0]
	s := newScreen(app, config, m)
	s.picker, s.trial.seed, s.trial.runs = forms.NewPicker(app.Store), forms.TrialSeed, odds.TrialRuns
	return s
}

// ForChallenge returns the war room for a challenge's doctrine, and its first battle.
func ForChallenge(app *game.App, c *challenge.Challenge, m scenario.Match) game.Scene {
	s := newScreen(app, benchFor(c), m)
	s.challenge, s.trial.seed, s.trial.runs = c, m.Seed, challenge.Runs
	return s
}

// Written returns the doctrine that the player has written for a challenge, or nil if
// it has errors.
func Written(app *game.App, c *challenge.Challenge) *doctrine.Doctrine {
	bench := editor.New(app, benchFor(c))
	defer bench.Close()
	if bench.Set() == nil {
		return nil
	}
	return doctrine.Of(c.ID, bench.Set())
}

func benchFor(c *challenge.Challenge) editor.Config {
	start, err := assets.Files.ReadFile("doctrines/challenge.json")
	if err != nil {
		panic(err) // it is built in
	}
	return editor.Config{
		Schema: c.Schema, Folder: c.Folder(), BuiltIns: []*textfile.Text{textfile.New(c.ID, string(start))}, Pinned: true,
	}
}

func newScreen(app *game.App, config editor.Config, m scenario.Match) *screen {
	s := &screen{app: app, bench: editor.New(app, config), match: m}
	s.match.Seed = cli.RandomSeed()
	s.follow()
	return s
}

func (s *screen) Help() []string {
	return []string{"warroom.help", editor.Help, "help.clock", "help.camera"}
}

func (s *screen) Leave() {
	s.trial.survey.Stop()
	s.bench.Close()
}

func (s *screen) Update(elapsed time.Duration) {
	if s.play.Finale() == 1 && !s.play.Clock.Paused {
		s.match.Seed++
	}
	s.follow()
	s.play.Update(elapsed, func(m *stage.Moment, cue *stage.Cue) { s.view.Hear(s.app.Sound, m, cue) })
	s.inspect()
}

// follow keeps the battle that of the present rules and ships. After an edit it is
// played again up to the same moment, so that the edit's effect shows at once.
func (s *screen) follow() {
	set := s.bench.Set()
	if set == nil {
		s.match.SetDoctrine(team.Left, nil)
	} else if s.match.Doctrine(team.Left).Set != set {
		s.match.SetDoctrine(team.Left, doctrine.Of(s.bench.Name(), set))
	}
	if s.play != nil && s.play.Timeline.Match.Equal(s.match) {
		return
	}
	t, err := timeline.New(s.match)
	if err != nil {
		panic(err) // the screens before this one offer only valid matches
	}
	position, next, view := 0.0, stage.NewPlayback(t), world.New(t.State(0))
	if s.play != nil {
		next.Clock = s.play.Clock
		shown := s.play.Timeline.Match
		shown.Doctrines = s.match.Doctrines
		if shown.Equal(s.match) {
			position, view = s.play.Position(), s.view
		}
	}
	for float64(t.Len()) < position && !t.Over() {
		t.Advance()
	}
	next.Seek(position)
	s.play, s.view = next, view
	s.view.OverDeck = s.markBot
	s.insight.bot = min(s.insight.bot, len(s.crew(t.State(0)))-1)
	s.trial.dropUnless(s.match)
}

func (s *screen) Draw(u *ui.UI) {
	page := u.Bounds()
	title := u.T("warroom.title")
	if s.challenge != nil {
		title = u.Say(s.challenge.Title())
	}
	bar, back := u.TopBar(&page, u.T("ui.back"), title)
	s.app.HelpButton(&bar)
	if u.ButtonRight(&bar, ui.Button{Icon: ui.IconDice, Tip: u.T("warroom.new-battle")}) {
		s.match.Seed = cli.RandomSeed()
	}
	s.play.Clock.Controls(u, bar.CutRight(s.play.Clock.ControlsWidth()))

	page = page.Inset(ui.Margin)
	bench := page.CutRight(min(max(500, page.W*0.48), 820))
	page.CutRight(ui.Margin)
	s.drawTrial(u, u.Panel(page.CutBottom(trialHeight)))
	page.CutBottom(ui.Gap)
	s.drawCrew(u, u.Panel(page.CutBottom(crewHeight)))
	page.CutBottom(ui.Gap)
	s.drawBattle(u, page)

	s.bench.Debug = s.debug()
	s.bench.Draw(u, bench)
	if back {
		s.app.Pop()
	}
}

func (s *screen) debug() editor.Debug {
	debug := editor.Debug{Explanation: s.insight.of(s.insight.bot), Tally: s.trial.tally, Notes: s.trial.notes}
	if e := debug.Explanation; e != nil {
		for _, event := range e.Acting {
			debug.Acted = append(debug.Acted, event.Rule)
		}
	}
	if s.insight.failure != nil {
		debug.Notes = append(rules.Findings{s.insight.failure}, debug.Notes...)
	}
	// The editor may have moved on to other rules in the last frame.
	if s.match.Doctrine(team.Left).Set != s.bench.Set() {
		return editor.Debug{}
	}
	return debug
}
