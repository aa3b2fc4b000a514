package play

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/beat"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// Below the zoom farAway, squares are too small to play on.
const farAway, comfortable = 0.36, 0.6

// moveIn leaves the first view of a large course for one near the robot in focus.
func (s *Screen) moveIn() {
	if !s.movedIn && s.viewer.Zoom < farAway {
		s.viewer.Look(draw.Centre(whereabouts(s.robots()[s.focus])), comfortable)
	}
	s.movedIn = true
}

// bringIntoView shows the robot in focus, if it is out of sight or nearly so.
func (s *Screen) bringIntoView() {
	at := draw.Centre(whereabouts(s.robots()[s.focus]))
	if s.movedIn && !s.seesWholeBoard() && !s.viewer.Seen().Inset(2*draw.Size).Has(at) {
		s.viewer.Look(at, s.viewer.Zoom)
	}
}

// follow keeps the robot in focus from driving out of sight.
func (s *Screen) follow(b *beat.Beat) {
	inSight := s.viewer.Seen().Inset(1.5 * draw.Size)
	from, to := draw.Centre(b.Before[s.focus].Pos), draw.Centre(b.After[s.focus].Pos)
	if inSight.Has(from) && !inSight.Has(to) && !s.seesWholeBoard() {
		s.viewer.Look(to, s.viewer.Zoom)
	}
}

func (s *Screen) seesWholeBoard() bool {
	seen, whole := s.viewer.Seen(), draw.Bounds(s.setup.Course.Board)
	return seen.Has(whole.Min()) && seen.Has(whole.Max())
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
	button := ui.Button{Label: u.T("factory.locate"), Icon: ui.IconTarget}
	target, picked := s.locator.menu.Draw(u, r, button, -1, items...)
	if picked {
		s.locate(u, target)
	}
}

func (s *Screen) locate(u *ui.UI, target int) {
	const ringLasts = 5 // seconds
	s.locator.target, s.locator.until = target, u.Now+ringLasts
	s.viewer.Look(s.located(), s.viewer.Zoom)
}

// located is the square of the locator's target. A wrecked robot is where it will re-enter.
func (s *Screen) located() pixel.Vec {
	flags := s.setup.Course.Flags
	if s.locator.target < len(flags) {
		return draw.Centre(flags[s.locator.target])
	}
	return draw.Centre(whereabouts(s.robots()[s.locator.target-len(flags)]))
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
	radius := max(draw.Size*0.72, 20/s.viewer.Zoom)
	u.Ring(at, radius, 4/s.viewer.Zoom, art.Fade(art.Orange, left))
	if !u.ReducedMotion {
		echo := 1 - math.Mod(left, 1)
		u.Ring(at, radius*(1+0.6*echo), 2/s.viewer.Zoom, art.Fade(art.Orange, (1-echo)*left))
	}
}
