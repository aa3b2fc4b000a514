package play

import (
	"fmt"
	"math"
	"time"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

func (s *Screen) drawBar(u *ui.UI, r art.Rect) {
	bar, back := u.TopBar(&r, u.T("ui.menu"), "")
	if back {
		s.openPauseMenu()
	}
	if u.ButtonRight(&bar, ui.Button{Icon: ui.IconHelp, Tip: u.T("help.title"), Flat: true}) {
		s.app.OpenHelp()
	}
	s.clock.Controls(u, bar.CutRight(s.clock.ControlsWidth()))
	bar.CutRight(ui.Margin)
	s.drawLocateMenu(u, bar.CutRight(112))
	bar.CutRight(ui.Gap)
	s.viewer.ZoomMenu(u, bar.CutRight(draw.ZoomMenuWidth))
	bar.CutRight(ui.Margin)

	round, phase := s.state.Public.Round, 0
	if s.playing != nil {
		round, phase = s.playing.round.Number, s.playing.beat().Phase
	}
	u.Label(bar.CutLeft(100), u.T("factory.round", "n", lang.N(round)), art.Heading)
	pips := bar.CutLeft(94).Pad(0, 10)
	u.Pips(pips, phase, board.PhaseCount, art.Ink)
	u.Tooltip(pips, u.T("factory.phases.tip"))
	if s.state.Timed {
		drawCountdown(u, bar.CutRight(64), s.state.TimeLeft)
	}
	label := u.Say(course.Title(s.setup.Course.Name))
	if phase > 0 {
		label = u.T("factory.phase", "n", lang.N(phase))
	}
	if art.Body.Width(label) < bar.W {
		u.Label(bar, label, art.Body.In(art.Quiet))
	}
}

func drawCountdown(u *ui.UI, r art.Rect, left time.Duration) {
	seconds, color := int(math.Ceil(max(left.Seconds(), 0))), art.Ink
	if left <= hurry {
		color = art.Red
	}
	u.Box(r, 7, ui.Sunken, color.Scaled(0.6))
	u.Label(r, fmt.Sprintf("%d:%02d", seconds/60, seconds%60), art.Strong.In(color).Sized(16).Centred())
	u.Tooltip(r, u.T("factory.countdown.tip"))
}
