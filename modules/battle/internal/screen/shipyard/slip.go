package shipyard

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// grid is the whole drawing board, in squares of the deck.
var grid = art.R(0, 0, ship.MaxModules*deck.RoomSize, ship.MaxModules*deck.RoomSize)

func cellRect(c ship.Cell) art.Rect {
	return art.R(float64(c.Col)*deck.RoomSize, float64(c.Row)*deck.RoomSize, deck.RoomSize, deck.RoomSize)
}

// hullRect returns the box round a design's modules.
func hullRect(d *ship.Design) art.Rect {
	first, cols, rows := d.Bounds()
	if cols == 0 {
		return art.Around(grid.Centre(), 0, 0)
	}
	return cellRect(first).Union(cellRect(ship.Cell{Col: first.Col + cols - 1, Row: first.Row + rows - 1}))
}

// extent returns the box round the whole ship, and the cells next to it.
func (s *screen) extent() art.Rect {
	design, hull := &s.draft.Design, s.hull
	box := hullRect(design)
	extent := box.Inset(-1.1 * deck.RoomSize).Union(art.Around(box.Centre(), 6*deck.RoomSize, 6*deck.RoomSize))
	if len(design.Cells()) == 0 {
		return extent
	}
	if design.Grid != s.built.Grid { // it was loaded in this frame
		hull = design.Sketch()
	}
	return extent.Union(model.Of(hull, team.Left).Bounds.Move(box.Centre()).Pad(0, -2))
}

// drawSlip draws the hull on its grid, and lets the pointer work on it.
func (s *screen) drawSlip(u *ui.UI, r art.Rect) {
	backdrop().Draw(u.Canvas, r.Inset(1), pixel.ZV)
	u.Fill(r.Inset(1), art.Space.Scaled(0.35))
	u.Border(r, 3, 1, art.Edge)
	everything := s.extent()
	s.lens.Viewport = r.Inset(2)
	if s.lens.Zoom == 0 {
		s.lens.Frame(everything)
	}
	touch := u.Surface(r)
	world := s.lens.ToWorld(u.Pointer())
	cell := ship.Cell{Col: int(math.Floor(world.X / deck.RoomSize)), Row: int(math.Floor(world.Y / deck.RoomSize))}
	pointing := (touch.Hovered || touch.Held) && grid.Has(world) && r.Has(u.Pointer())
	s.work(u, &touch, cell, pointing)
	s.lens.Steer(u, touch, everything)

	s.lens.Begin(u.Canvas)
	s.drawHull(u)
	if pointing {
		s.drawPointer(u, cell, touch.Dragging)
	}
	u.Restore()

	r = r.Inset(ui.Margin)
	s.drawCover(u, art.R(r.X, r.Y, 96, 96))
	hint := u.T("shipyard.hint")
	u.Paragraph(r.CutBottom(art.Small.Height(hint, r.W)), hint, art.Small.Centred())
}

// work places, removes and moves modules. A drag that begins on one does not pan.
func (s *screen) work(u *ui.UI, touch *ui.Touch, cell ship.Cell, pointing bool) {
	d := &s.draft.Design
	if touch.Pressed && pointing && d.At(cell) != ship.Empty {
		s.grabbed = &cell
	}
	switch {
	case !pointing:
	case touch.RightClicked || u.Pressed(ui.KeyDelete):
		d.Grid[cell.Row][cell.Col] = ship.Empty
	case touch.Clicked && s.tool != ship.Empty && d.At(cell) == ship.Empty && len(d.Cells()) == ship.MaxModules:
		s.app.Notify(lang.P("shipyard.full", "max", lang.N(ship.MaxModules)))
	case touch.Clicked && d.At(cell) != s.tool && s.outOfStock(s.tool):
		s.app.Notify(lang.P("refit.no-stock").With("kind", s.tool.Phrase()))
	case touch.Clicked:
		d.Grid[cell.Row][cell.Col] = s.tool
	case s.grabbed != nil && u.Input().Left.Released:
		from, to := &d.Grid[s.grabbed.Row][s.grabbed.Col], &d.Grid[cell.Row][cell.Col]
		*from, *to = *to, *from
	}
	if s.grabbed != nil {
		touch.Drag = pixel.Vec{}
	}
	if !u.Input().Left.Down {
		s.grabbed = nil
	}
}

// drawPointer shows what a click or a drop would do, and on a module its walks.
func (s *screen) drawPointer(u *ui.UI, cell ship.Cell, dragging bool) {
	room, here := cellRect(cell), slices.Index(s.built.Cells(), cell)
	switch {
	case s.grabbed != nil && dragging:
		u.Fill(cellRect(*s.grabbed), art.Space.Scaled(0.6))
		drawSample(u.Canvas, s.built.At(*s.grabbed), room, 0.9)
	case here >= 0:
		s.drawDistances(u, ship.ModuleID(here))
	case s.tool != ship.Empty && !dragging:
		drawSample(u.Canvas, s.tool, room, 0.55)
	}
	u.Border(room, 0.2, 2/u.Zoom(), art.Ink)
}
