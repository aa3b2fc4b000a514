package play

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/debrief"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/ship/team"
)

const (
	resultHeight = 88
	// starsHeight is what a mission adds to it.
	starsHeight = 56
	// resultFrom is the share of the finale after which the result appears.
	resultFrom = 0.6
)

// bannerHeight returns the height of the result, or 0 while it is not shown.
func (s *Screen) bannerHeight() float64 {
	switch {
	case s.play.Finale() <= resultFrom:
		return 0
	case s.scored():
		return resultHeight + starsHeight
	}
	return resultHeight
}

// scored reports whether the battle being shown is a mission as it was fought, and no what-if.
func (s *Screen) scored() bool { return s.options.Mission != nil && s.play.Timeline == s.fought }

// drawResult shows who won and why. It blocks nothing, so the player can still rewind.
func (s *Screen) drawResult(u *ui.UI, open art.Rect) {
	height := s.bannerHeight()
	if height == 0 {
		return
	}
	banner := art.Around(open.CutTop(height).Centre(), min(open.W, 1080), height)
	u.Save()
	defer u.Restore()
	u.Fade(art.Span(s.play.Finale(), resultFrom, resultFrom+0.15))
	final := s.play.Timeline.Latest()
	color, verdict := palette.Side(final.Result.Winner), narration.Verdict(final)
	inside := u.Panel(banner).Pad(ui.Gap, -3)
	u.Border(banner, 10, 1.5, color)
	if s.scored() {
		verdict = lang.P("mission.failed")
		if final.Result.Winner == team.Left {
			verdict = lang.P("mission.won")
		}
		s.drawStars(u, inside.CutBottom(starsHeight), final)
	}
	s.drawChoices(u, &inside)
	inside.CutRight(ui.Margin)
	cause := u.Say(narration.Ending(final))
	if s.scored() && final.Result.Winner == team.Left {
		cause = u.T("mission.took", "count", lang.N(final.Played))
	}
	inside.CutTop((inside.H - 32 - art.Body.Height(cause, inside.W)) / 2)
	u.Label(inside.CutTop(32), u.Say(verdict), art.Title.In(color))
	u.Paragraph(inside, cause, art.Body)
}

// drawStars lights those earned, one after another. After a defeat it gives the mission's hint.
func (s *Screen) drawStars(u *ui.UI, r art.Rect, final *battle.State) {
	m := s.options.Mission
	u.Fill(r.CutTop(1), art.Edge)
	if hint := m.Hint.In(u.Code()); final.Result.Winner != team.Left && hint != "" {
		u.Sprite(ui.IconHelp, art.Around(r.CutLeft(30).At(0.35, 0.5), 20, 20), art.Amber)
		u.Save()
		u.Clip(r)
		r.CutTop(max(0, r.H-art.Small.Height(hint, r.W)) / 2)
		u.Paragraph(r, hint, art.Small.In(art.Ink))
		u.Restore()
		return
	}
	for i := range 1 + len(m.Stars) {
		box, feat, earned := r.Column(i, mission.MaxStars, ui.Gap), lang.P("star.win"), final.Result.Winner == team.Left
		if i > 0 {
			feat, earned = m.Stars[i-1].Phrase(), earned && m.Stars[i-1].Holds(final)
		}
		from := resultFrom + 0.08*float64(i+1)
		grown, at, style := art.Span(s.play.Finale(), from, from+0.15), box.CutLeft(44).At(0.4, 0.55), art.Small
		forms.DrawStar(u, at, 32, false)
		if earned && grown > 0 {
			forms.DrawStar(u, at, 32*art.Overshoot(grown), true)
			style.Color = art.Ink
		}
		box.CutTop((box.H - style.Height(u.Say(feat), box.W)) * 0.6)
		u.Paragraph(box, u.Say(feat), style)
	}
}

func (s *Screen) choices() []Choice {
	if s.options.Choices != nil {
		return s.options.Choices(s.fought)
	}
	next := Choice{Label: lang.P("result.new-ships"), Do: s.chooseNewShips}
	if s.options.NewShips == nil {
		next = Choice{Label: lang.P("ui.back"), Do: s.app.Pop}
	}
	return []Choice{{Label: lang.P("result.rematch"), Do: s.rematch}, next,
		{Label: lang.P("pause.menu"), Do: s.app.Home}}
}

// drawChoices cuts the result's buttons off the right of r.
func (s *Screen) drawChoices(u *ui.UI, r *art.Rect) {
	choices := s.choices()
	leads := !slices.ContainsFunc(choices, func(c Choice) bool { return c.Primary })
	choices = slices.Insert(choices, 0, Choice{lang.P("result.debrief"), leads, s.debrief})
	buttons, width := make([]ui.Button, len(choices)), 0.0
	buttons[0].Icon = ui.IconChart
	for i, choice := range choices {
		buttons[i].Label, buttons[i].Primary, buttons[i].Default = u.Say(choice.Label), choice.Primary, choice.Primary
		width += buttons[i].Width() + ui.Gap
	}
	row := r.CutRight(width-ui.Gap).Pad(0, 16)
	for i, choice := range choices {
		if u.ButtonLeft(&row, buttons[i]) {
			choice.Do()
		}
	}
}

func (s *Screen) debrief() {
	var try func(scenario.Match)
	if s.options.Choices == nil { // as for a rematch
		try = func(m scenario.Match) {
			s.app.Pop()
			s.fightAgain(m)
		}
	}
	s.app.Push(debrief.New(s.app, s.play.Timeline, s.live, s.showPhase, try))
}

// rematch plays the same battle with a new seed.
func (s *Screen) rematch() {
	m := s.play.Timeline.Match
	m.Seed = cli.RandomSeed()
	s.fightAgain(m)
}

func (s *Screen) fightAgain(m scenario.Match) {
	options := s.options
	options.Paused = false
	if next, err := Launch(s.app, m, options); !s.app.Report(err) {
		s.app.Replace(next)
	}
}
