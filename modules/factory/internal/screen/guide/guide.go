// Package guide is the guided first race: five rounds by the real rules, with a stacked
// deck. Each teaches one thing, and is played again until it works.
package guide

import (
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/screen/play"
)

const (
	pupil, rival = 0, 1

	progressName    = "factory/guide.json"
	progressVersion = 1
)

type progress struct {
	Version int  `json:"version"`
	Done    bool `json:"done"`
}

// Done reports whether the player has ever finished the guided race.
func Done(app *game.App) bool {
	var kept progress
	app.Report(store.Load(app.Store, progressName, progressVersion, &kept))
	return kept.Done
}

// table is the guided race.
type table struct {
	app *game.App
	// before is the match as the present lesson found it.
	match, before *factory.Match
	// lesson is the index of the one on the screen. missed is the key of what went wrong in it.
	lesson int
	missed string
	// hinting is set on a second try.
	hinting bool
	state   play.State
}

// Start returns the screen of the guided race. Next is what its result offers.
func Start(app *game.App, me factory.Player, next ...game.Action) (game.Scene, error) {
	match, err := newMatch(me, app.UI().T("guide.menu"))
	if err != nil {
		return nil, err
	}
	t := &table{app: app, match: match, before: match.Clone(), state: play.State{Again: next}}
	t.state.Outlook = lang.P("guide.done")
	t.refresh()
	return play.New(app, t), nil
}

func newMatch(me factory.Player, title string) (*factory.Match, error) {
	colour := (me.Colour + factory.MaxSeats - 1) % factory.MaxSeats
	players := []factory.Player{me, {Name: autobot.Name(colour), Colour: colour, Bot: string(autobot.Easy)}}
	match, err := factory.NewMatch(factory.Setup{Course: newCourse(title), Players: players}, deal)
	for seat := 0; seat < len(players) && err == nil; seat++ {
		err = match.Apply(factory.Command{Seat: seat, Answer: &factory.Answer{Step: 1, Facing: board.East}})
	}
	return match, err
}

// playRound hands the pupil's program in, and gives all other answers up to the next.
func playRound(match *factory.Match, answer factory.Answer) error {
	index := len(match.Rounds())
	err := match.Apply(factory.Command{Seat: pupil, Answer: &answer})
	for err == nil && match.View(rival).Waiting[rival] {
		view := match.View(rival)
		own := factory.Answer{Step: view.Step, Down: view.Round > 1}
		if view.Question.Kind == factory.AskProgram {
			if len(match.Rounds()) > index {
				break
			}
			own.Cards = lessons[index].rival
		}
		command := factory.Command{Seat: rival, Answer: &own}
		if view.Question.Check(view.Robots[rival], own) != nil {
			command = factory.Command{Seat: rival, Late: true}
		}
		err = match.Apply(command)
	}
	if err == nil && match.View(pupil).WonIn > 0 && !match.Over() {
		err = match.Apply(factory.Command{End: true})
	}
	return err
}

func (t *table) Setup() factory.Setup { return t.match.Setup() }

func (t *table) State(shown int) play.State {
	if t.missed == "" {
		t.lesson = min(shown, len(lessons)-1)
	}
	return t.state
}

func (t *table) Answer(_ int, answer factory.Answer) error {
	index := len(t.match.Rounds())
	if err := playRound(t.match, answer); err != nil {
		return err
	}
	t.missed = missed(index, new(t.Setup().Course), t.match.Rounds()[index])
	if t.missed == "" {
		t.before, t.hinting = t.match.Clone(), false
	}
	if t.match.Over() {
		t.app.Report(store.Save(t.app.Store, progressName, progress{progressVersion, true}))
	}
	t.refresh()
	return nil
}

func (t *table) refresh() {
	view := t.match.View(pupil)
	if t.missed != "" {
		view.Question = nil
	}
	t.state.Public, t.state.Rounds, t.state.Seats = view, t.match.Rounds(), []factory.View{view}
	t.state.Public.Waiting = make([]bool, len(view.Robots))
	t.state.Public.Waiting[pupil] = view.Asked()
}

func (t *table) retry() {
	t.match, t.missed, t.hinting = t.before.Clone(), "", true
	t.refresh()
	t.app.Replace(play.New(t.app, t))
}

// DrawLesson sets the task, or says what went wrong.
func (t *table) DrawLesson(u *ui.UI, r *art.Rect, playing bool) {
	key, edge := "guide."+lessons[t.lesson].name, ui.Accent
	task := u.T(key+".task", "rival", t.Setup().Players[rival].Name)
	text, failed := task, t.missed != "" && !playing
	switch {
	case failed:
		text, edge = u.T(t.missed, "n", lang.N(t.lesson+2)), art.Amber
	case t.hinting:
		text = u.T(key + ".hint")
	}
	// At least as high as for the task, so that what lies below stays put.
	width, button := r.W-2*ui.Margin, 0.0
	if failed {
		button = ui.Gap + ui.ControlHeight
	}
	box := r.CutTop(max(art.Body.Height(task, width), art.Body.Height(text, width)+button) + 30 + 2*ui.Margin)
	r.CutTop(ui.Gap)
	u.Box(box, 10, art.Mix(art.Panel, edge, 0.1), edge)
	inside := box.Inset(ui.Margin)
	head := inside.CutTop(26)
	inside.CutTop(4)
	u.Pips(head.CutRight(80).Pad(0, 7), t.lesson+1, len(lessons), ui.Accent)
	u.Label(head, u.T(key), art.Heading.In(edge))
	u.Paragraph(inside, text, art.Body)
	again := ui.Button{Label: u.T("guide.again"), Icon: ui.IconRestart, Primary: true, Default: true, Color: art.Amber}
	if failed && u.Button(inside.CutBottom(ui.ControlHeight), again) {
		t.retry()
	}
}
