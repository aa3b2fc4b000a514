package race

import (
	"fmt"
	"math"
	"time"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/paint"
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
	s.viewer.ZoomMenu(u, bar.CutRight(paint.ZoomMenuWidth))
	bar.CutRight(ui.Margin)

	round, phase := s.state.Public.Round, 0
	if s.playing != nil {
		round, phase = s.playing.round.Number, s.playing.beat().phase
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
	const hurry = 20
	seconds, color := int(math.Ceil(max(left.Seconds(), 0))), art.Ink
	if seconds <= hurry {
		color = art.Red
	}
	u.Box(r, 7, ui.Sunken, color.Fade(0.6))
	u.Label(r, fmt.Sprintf("%d:%02d", seconds/60, seconds%60), art.Strong.In(color).Sized(16).Centred())
	u.Tooltip(r, u.T("factory.countdown.tip"))
}

// locator rings a flag or a robot for a while.
type locator struct {
	menu ui.Menu
	// target counts the flags, then the seats.
	target int
	until  float64
}

func (s *Screen) drawLocateMenu(u *ui.UI, r art.Rect) {
	items := make([]string, 0, board.MaxFlags+factory.MaxSeats)
	for i := range s.setup.Course.Flags {
		items = append(items, u.T("factory.flag", "n", lang.N(i+1)))
	}
	for seat := range s.setup.Players {
		items = append(items, s.name(seat))
	}
	if target, picked := s.locator.menu.Draw(u, r, ui.Button{Label: u.T("factory.locate"), Icon: ui.IconTarget}, -1, items...); picked {
		s.locate(u, target)
	}
}

func (s *Screen) locate(u *ui.UI, target int) {
	const ringLasts = 5 // seconds
	s.locator.target, s.locator.until = target, u.Now+ringLasts
	s.viewer.Look(s.located(), s.viewer.Zoom)
}

// located is the square of the locator's target. A wrecked robot is where it will re-enter.
func (s *Screen) located() art.Vec {
	flags := s.setup.Course.Flags
	if s.locator.target < len(flags) {
		return paint.Centre(flags[s.locator.target])
	}
	return paint.Centre(whereabouts(s.robots()[s.locator.target-len(flags)]))
}

func whereabouts(robot factory.Robot) board.Pos {
	if robot.Status == factory.Wrecked || robot.Status == factory.Out {
		return robot.Archive
	}
	return robot.Pos
}

func (s *Screen) drawLocatorRing(u *ui.UI, figures []figure) {
	left := s.locator.until - u.Now
	if left <= 0 {
		return
	}
	at := s.located()
	for _, f := range figures {
		if f.seat == s.locator.target-len(s.setup.Course.Flags) {
			at = f.At
		}
	}
	radius := max(paint.Size*0.72, 20/s.viewer.Zoom)
	u.Ring(at, radius, 4/s.viewer.Zoom, art.Orange.Fade(left))
	if !u.ReducedMotion {
		echo := 1 - math.Mod(left, 1)
		u.Ring(at, radius*(1+0.6*echo), 2/s.viewer.Zoom, art.Orange.Fade((1-echo)*left))
	}
}
