package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// drawSmallMap shows the whole of a course that is partly out of sight. Pressing on it moves the view.
func (s *Screen) drawSmallMap(u *ui.UI, stage art.Rect) {
	b := s.setup.Course.Board
	if s.seesWholeBoard() || max(b.Width(), b.Height()) <= board.TileSize {
		return
	}
	world := draw.Bounds(b)
	scale := min(stage.W/4, stage.H/3, 170) / max(world.W, world.H)
	corner := stage.Max().Sub(pixel.V(ui.Margin+ui.ScrollBarWidth, ui.Margin+ui.ScrollBarWidth))
	r := art.R(corner.X-world.W*scale, corner.Y-world.H*scale, world.W*scale, world.H*scale)
	onMap := func(at pixel.Vec) pixel.Vec { return r.Min().Add(at.Sub(world.Min()).Scaled(scale)) }
	u.Cover(r.Inset(-4))
	u.Box(r.Inset(-4), 6, art.Space, art.Quiet)
	u.Sprite(s.plan, r, art.White)
	u.Name(r, u.T("factory.map"))
	for i, flag := range s.setup.Course.Flags {
		at, color := onMap(draw.Centre(flag)), art.Blue
		if s.robots()[s.focus].NextFlag == i+1 {
			color = art.White
			u.Ring(at, 7, 1.5, color)
		}
		u.Sprite(draw.IconFlag, art.Around(at, 11, 11), color)
	}
	for seat, robot := range s.robots() {
		if robot.Status == factory.Racing {
			u.Disc(onMap(draw.Centre(robot.Pos)), 4.2, art.Space)
			u.Disc(onMap(draw.Centre(robot.Pos)), 3.2, s.color(seat))
		}
	}
	seen := s.viewer.Seen()
	from := onMap(seen.Min())
	u.Border(art.R(from.X, from.Y, seen.W*scale, seen.H*scale).Intersect(r), 2, 1.5, art.Ink)
	if u.Surface(r).Held {
		at := art.Around(u.Pointer(), 0, 0).Within(r).Min()
		s.viewer.Look(world.Min().Add(at.Sub(r.Min()).Scaled(1/scale)), s.viewer.Zoom)
	}
}
