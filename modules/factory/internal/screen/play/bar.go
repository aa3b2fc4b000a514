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
	"github.com/allhands/allhands/modules/factory/internal/cup"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

func (s *Screen) drawBar(u *ui.UI, l layout) {
	bar, menu := u.Strip(l.bar), ui.Button{Label: u.T("ui.menu"), Icon: ui.IconBack, Flat: true}
	if l.small {
		menu.Label, menu.Tip = "", menu.Label
		bar.CutRight(l.figures.W)
	} else {
		s.drawViewControls(u, &bar)
	}
	if u.ButtonLeft(&bar, menu) {
		s.openPauseMenu()
	}
	round, phase := s.state.Public.Round, 0
	if s.playing != nil {
		round, phase = s.playing.round.Number, s.playing.beat().Phase
	}
	if s.state.Timed {
		drawCountdown(u, bar.CutRight(64), s.state.TimeLeft-s.state.Watching)
		bar.CutRight(ui.Gap)
	}
	u.Label(bar.CutLeft(100), u.T("factory.round", "n", lang.N(round)), art.Heading)
	if bar.W < 94 {
		return
	}
	pips := bar.CutLeft(94).Pad(0, 10)
	u.Pips(pips, phase, board.PhaseCount, art.Ink)
	u.Tooltip(pips, u.T("factory.phases.tip"))
	label := u.Say(course.Title(s.setup.Course.Name))
	switch {
	case phase > 0:
		label = u.T("factory.phase", "n", lang.N(phase))
	case s.state.Cup.Race > 0:
		label = u.T("factory.cup.race", "n", lang.N(s.state.Cup.Race), "all", lang.N(cup.Races))
	}
	if art.Body.Width(label) < bar.W {
		u.Label(bar, label, art.Body.In(art.Quiet))
	}
}

func (s *Screen) drawViewControls(u *ui.UI, bar *art.Rect) {
	if u.ButtonRight(bar, ui.Button{Icon: ui.IconHelp, Tip: u.T("help.title"), Flat: true}) {
		s.app.OpenHelp()
	}
	s.clock.Controls(u, bar.CutRight(s.clock.ControlsWidth()))
	bar.CutRight(ui.Margin)
	s.drawLocateMenu(u, bar.CutRight(112))
	bar.CutRight(ui.Gap)
	s.viewer.ZoomMenu(u, bar.CutRight(draw.ZoomMenuWidth))
	bar.CutRight(ui.Margin)
}

func drawCountdown(u *ui.UI, r art.Rect, left time.Duration) {
	seconds, color := int(math.Ceil(max(left.Round(time.Second/10).Seconds(), 0))), art.Ink
	if left <= hurry {
		color = art.Red
	}
	u.Box(r, 7, ui.Sunken, color.Scaled(0.6))
	u.Label(r, fmt.Sprintf("%d:%02d", seconds/60, seconds%60), art.Strong.In(color).Sized(16).Centred())
	u.Tooltip(r, u.T("factory.countdown.tip"))
}
