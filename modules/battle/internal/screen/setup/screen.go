// Package setup is the battle's set-up screen.
package setup

import (
	"slices"
	"strconv"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/debrief"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/modules/battle/internal/screen/play"
	"github.com/allhands/allhands/ship/team"
)

// ranges are the starting distances on offer.
var ranges = []int{8, battle.DefaultRange, 30}

type screen struct {
	app    *game.App
	match  scenario.Match
	paused bool
	stock  stock
	// stale is set while a workshop, which may add to the stock, lies on top.
	stale   bool
	columns [team.Sides]column
	seed    ui.Field

	survey   *odds.Survey
	surveyed scenario.Match
}

// New returns the set-up screen. If m has no ships, they are as the player last chose them.
// With paused, the battle starts paused.
func New(app *game.App, m scenario.Match, paused bool) game.Scene {
	s := &screen{app: app, match: m, paused: paused, seed: ui.Field{Digits: true, Limit: 19}}
	s.recall()
	s.seed.Text = strconv.FormatUint(m.Seed, 10)
	return s
}

// BattleOptions are those of a battle from which "New ships" leads to the set-up screen.
func BattleOptions(app *game.App, paused bool) play.Options {
	return play.Options{Paused: paused, NewShips: func(m scenario.Match) game.Scene {
		m.Seed = cli.RandomSeed()
		for side := range team.Sides {
			m.SetFleet(side, m.Hulls(side)...)
		}
		return New(app, m, false)
	}}
}

func (s *screen) Help() []string { return []string{"setup.help"} }

func (s *screen) Leave() { s.survey.Stop() }

func (s *screen) Update(time.Duration) {
	if s.stale {
		s.stale = false
		s.restock()
	}
	// The odds are those of the pairing, and must not give this seed's battle away.
	pairing := s.match
	pairing.Seed = forms.TrialSeed
	if !pairing.Equal(s.surveyed) {
		s.survey.Stop()
		var err error
		s.survey, err = odds.Start(pairing, odds.TrialRuns)
		s.surveyed = pairing
		s.app.Report(err)
	}
}

func (s *screen) Draw(u *ui.UI) {
	page := u.Bounds()
	bar, back := u.TopBar(&page, u.T("ui.menu"), u.T("battle.title"))
	s.drawWorkshops(u, bar)
	page = art.Around(page.Centre(), min(page.W-2*ui.Margin, 1400), min(page.H-2*ui.Margin, 860))
	footer := page.CutBottom(88)
	page.CutBottom(ui.Margin)
	for side := range team.Sides {
		s.drawColumn(u, page.Column(int(side), 2, ui.Margin), side)
	}
	s.drawFooter(u, u.Panel(footer))
	for _, path := range u.Input().Dropped {
		s.takeHull(path)
	}
	if back {
		s.app.Pop()
	}
}

func (s *screen) drawFooter(u *ui.UI, r art.Rect) {
	captioned := func(width float64, key string) art.Rect {
		box := r.CutLeft(width)
		r.CutLeft(2 * ui.Margin)
		caption := box.CutTop(26)
		u.Label(caption, u.T(key), art.Small)
		u.Tooltip(caption, u.T(key+".tip"))
		return box.CutTop(ui.ControlHeight)
	}
	offered := ranges
	if !slices.Contains(offered, s.match.Range) {
		offered = slices.Sorted(slices.Values(append(slices.Clone(ranges), s.match.Range)))
	}
	var labels []string
	for _, hexes := range offered {
		labels = append(labels, lang.N(hexes))
	}
	chosen := slices.Index(offered, s.match.Range)
	u.Choice(captioned(160, "setup.range"), &chosen, labels...)
	s.match.Range = offered[chosen]

	seed := captioned(170, "setup.seed")
	if u.ButtonRight(&seed, ui.Button{Icon: ui.IconDice, Tip: u.T("setup.new-seed")}) {
		s.seed.Text = strconv.FormatUint(cli.RandomSeed(), 10)
	}
	s.seed.Hint = u.T("setup.random")
	_, entered := s.seed.Draw(u, seed)

	launch := u.Button(r.CutRight(170).Pad(0, 6), ui.Button{Label: u.T("setup.launch"), Icon: ui.IconPlay, Primary: true})
	r.CutRight(2 * ui.Margin)
	if s.survey != nil {
		debrief.DrawSurvey(u, r, s.survey)
	}
	if launch || entered || u.Pressed(ui.KeyEnter) {
		s.launch()
	}
}

func (s *screen) launch() {
	var err error
	s.match.Seed, err = strconv.ParseUint(s.seed.Text, 10, 64)
	if err != nil {
		s.match.Seed = cli.RandomSeed() // the field is empty
	}
	s.memorise()
	if next, err := play.Launch(s.app, s.match, BattleOptions(s.app, s.paused)); !s.app.Report(err) {
		s.app.Replace(next)
	}
}
