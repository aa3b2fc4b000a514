// Package setup is the battle's set-up screen.
package setup

import (
	"strconv"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/sky"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/modules/battle/internal/screen/play"
	"github.com/allhands/allhands/ship/team"
)

type screen struct {
	app    *game.App
	match  scenario.Match
	paused bool
	stock  stock
	// stale is set while a workshop, which may add to the stock, lies on top.
	stale bool

	sky     *sky.Sky
	sides   [team.Sides]sidePanel
	catalog catalog
	footer  footer

	survey   *odds.Survey
	surveyed scenario.Match
}

// New returns the set-up screen. If m has no ships or no rules, they are as the player last chose them.
// With paused, the battle starts paused.
func New(app *game.App, m scenario.Match, paused bool) game.Scene {
	s := &screen{app: app, match: m, paused: paused, sky: sky.New(m.Seed)}
	s.recall()
	s.footer.seed = ui.Field{Digits: true, Limit: 19, Text: strconv.FormatUint(m.Seed, 10)}
	return s
}

// BattleOptions are those for a match, from whose battle "New ships" leads to the set-up screen.
func BattleOptions(app *game.App, m scenario.Match, paused bool) play.Options {
	return play.Options{Paused: paused, Captain: m.Captain, NewShips: func(played scenario.Match) game.Scene {
		// A scenario's places, objectives and damage stay behind.
		m := played
		m.Seed, m.Bodies, m.Objectives, m.Mission = cli.RandomSeed(), nil, nil, ""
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
	const widest = 1500
	page := u.Bounds()
	s.sky.Draw(u.Canvas, page, pixel.ZV)
	top := page.CutTop(ui.BarHeight)
	page = art.Around(page.Centre(), min(page.W-2*ui.Gap, widest), page.H-2*ui.Gap)
	foot := page.CutBottom(footerHeight)
	page.CutBottom(ui.Gap)
	panels := page.CutBottom(pixel.Clamp(page.H/3, 150, 210))

	s.drawStage(u, page)
	for side := range team.Sides {
		s.drawSide(u, panels.Column(int(side), 2, ui.Gap), side)
	}
	s.drawFooter(u, foot)
	bar, back := u.TopBar(&top, u.T("ui.menu"), u.T("battle.title"))
	s.drawWorkshops(u, bar)
	s.drawCatalog(u)
	for _, path := range u.Input().Dropped {
		s.takeFile(path)
	}
	if back {
		s.app.Pop()
	}
}

func (s *screen) launch() {
	var err error
	s.match.Seed, err = strconv.ParseUint(s.footer.seed.Text, 10, 64)
	if err != nil {
		s.match.Seed = cli.RandomSeed() // the field is empty
	}
	s.memorise()
	if next, err := play.Launch(s.app, s.match, BattleOptions(s.app, s.match, s.paused)); !s.app.Report(err) {
		s.app.Replace(next)
	}
}
