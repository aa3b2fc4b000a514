package play

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/screen/debrief"
)

const (
	resultHeight = 88
	// resultFrom is the share of the finale after which the result appears.
	resultFrom = 0.6
)

// drawResult shows who won and why. It blocks nothing, so the player can still rewind.
func (s *Screen) drawResult(u *ui.UI, open art.Rect) {
	if s.play.Finale() <= resultFrom {
		return
	}
	banner := art.Around(open.CutTop(resultHeight).Centre(), min(open.W, 1080), resultHeight)
	u.Save()
	defer u.Restore()
	u.Fade(art.Span(s.play.Finale(), resultFrom, resultFrom+0.15))
	final := s.play.Timeline.Latest()
	color := palette.Side(final.Result.Winner)
	inside := u.Panel(banner).Pad(ui.Gap, -3)
	u.Border(banner, 10, 1.5, color)

	type action struct {
		ui.Button
		do func()
	}
	buttons := []action{
		{ui.Button{Label: u.T("result.debrief"), Icon: ui.IconChart, Primary: true}, s.debrief},
		{ui.Button{Label: u.T("result.rematch"), Tip: u.T("result.rematch.tip")}, s.rematch},
		{ui.Button{Label: u.T("result.new-ships")}, s.chooseNewShips},
		{ui.Button{Label: u.T("pause.menu")}, s.app.Home},
	}
	if s.options.NewShips == nil {
		buttons[2] = action{ui.Button{Label: u.T("ui.back")}, s.app.Pop}
	}
	width := 0.0
	for _, button := range buttons {
		width += button.Width() + ui.Gap
	}
	row := inside.CutRight(width-ui.Gap).Pad(0, 16)
	for _, button := range buttons {
		if u.ButtonLeft(&row, button.Button) {
			button.do()
		}
	}

	inside.CutRight(ui.Margin)
	cause := u.Say(narration.Ending(final))
	inside.CutTop((inside.H - 32 - art.Body.Height(cause, inside.W)) / 2)
	u.Label(inside.CutTop(32), u.Say(narration.Verdict(final)), art.Title.In(color))
	u.Paragraph(inside, cause, art.Body)
}

func (s *Screen) debrief() { s.app.Push(debrief.New(s.app, s.play.Timeline, s.live, s.showPhase)) }

func (s *Screen) rematch() {
	m, options := s.play.Timeline.Match, s.options
	m.Seed, options.Paused = cli.RandomSeed(), false
	if next, err := Launch(s.app, m, options); !s.app.Report(err) {
		s.app.Replace(next)
	}
}
