// Package challenges is the screen on which the challenges are chosen, answered and judged.
package challenges

import (
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/challenge"
	"github.com/allhands/allhands/modules/battle/internal/draw/sky"
)

type screen struct {
	app      *game.App
	progress *challenge.Progress
	// attempts are made when their challenge is first chosen.
	attempts map[*challenge.Challenge]*attempt
	chosen   int
	sky      *sky.Sky
	// stale is set while a workshop, which changes the entry, lies on top.
	stale bool
}

// New returns the list of challenges, at the first that is not passed yet.
func New(app *game.App) game.Scene {
	progress, err := challenge.LoadProgress(app.Store)
	app.Report(err)
	s := &screen{
		app: app, progress: progress, attempts: map[*challenge.Challenge]*attempt{}, sky: sky.New(8).WithoutPlanet(),
	}
	for s.chosen < len(challenge.All())-1 && progress.Results[challenge.All()[s.chosen].ID].Passed {
		s.chosen++
	}
	return s
}

func (s *screen) Help() []string { return []string{"academy.help"} }

func (s *screen) Leave() {
	for _, a := range s.attempts {
		a.survey.Stop()
	}
}

func (s *screen) attempt() *attempt {
	c := challenge.All()[s.chosen]
	if s.attempts[c] == nil {
		s.attempts[c] = newAttempt(s.app, c)
	}
	return s.attempts[c]
}

func (s *screen) Update(time.Duration) {
	if s.stale {
		s.stale = false
		s.attempt().readDoctrine(s.app)
	}
	for c, a := range s.attempts {
		if a.survey != nil && !a.noted && a.survey.Done() {
			a.noted = true
			s.app.Report(s.progress.Note(s.app.Store, c, a.survey.Tally()))
			s.announce(c.Passed(a.survey.Tally()))
		}
	}
}

func (s *screen) Draw(u *ui.UI) {
	page := u.Bounds()
	s.sky.Draw(u.Canvas, page, pixel.ZV)
	bar, back := u.TopBar(&page, u.T("ui.back"), u.T("academy.title"))
	s.app.HelpButton(&bar)
	passed := 0
	for _, c := range challenge.All() {
		if s.progress.Results[c.ID].Passed {
			passed++
		}
	}
	progress := u.T("academy.progress", "passed", lang.N(passed), "all", lang.N(len(challenge.All())))
	u.Label(bar.Pad(ui.Gap, 0), progress, art.Body.Righted())

	page = art.Around(page.Centre(), min(page.W-2*ui.Margin, 1300), min(page.H-2*ui.Margin, 780))
	s.drawList(u, page.CutLeft(284))
	page.CutLeft(ui.Margin)
	a := s.attempt()
	footer := page.CutBottom(verdictHeight)
	page.CutBottom(ui.Margin)
	s.drawBrief(u, page, a)
	a.settle()
	s.drawVerdict(u, u.Panel(footer).Pad(ui.Gap, 0), a)
	if back {
		s.app.Pop()
	}
}

func (s *screen) drawList(u *ui.UI, r art.Rect) {
	all := challenge.All()
	for i, c := range all {
		row, result := r.Row(i, len(all), 6), s.progress.Results[c.ID]
		if u.Tile(row, ui.Button{Selected: i == s.chosen}).Clicked {
			s.chosen = i
		}
		row = art.Around(row.Centre(), row.W-2*ui.Margin, 42)
		badge := row.CutLeft(32).Centre()
		row.CutLeft(ui.Margin)
		if result.Passed {
			u.Disc(badge, 16, art.Green)
			u.Sprite(ui.IconCheck, art.Around(badge, 18, 18), art.Space)
		} else {
			u.Ring(badge, 15, 1.5, art.Quiet)
			u.Text(badge, lang.N(i+1), art.Strong.Centred())
		}
		u.Label(row.CutTop(22), u.Say(c.Title()), art.Strong)
		status := u.T("academy.untried", "goal", lang.N(c.Goal))
		if _, tried := s.progress.Results[c.ID]; tried {
			status = u.T("academy.best", "best", lang.N(result.Best), "goal", lang.N(c.Goal))
		}
		u.Label(row, status, art.Small)
	}
}
