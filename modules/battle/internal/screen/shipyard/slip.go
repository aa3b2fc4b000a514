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

// drawSlip draws the hull on its grid, and lets the pointer work on it.
func (s *screen) drawSlip(u *ui.UI, r art.Rect) {
	u.Box(r, 10, ui.Sunken, art.Edge)
	box := hullRect(&s.draft.Design)
	everything := box.Inset(-1.2 * deck.RoomSize).Union(art.Around(box.Centre(), 6*deck.RoomSize, 6*deck.RoomSize))
	if s.lens.Viewport = r.Inset(2); s.lens.Zoom == 0 {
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

func (s *screen) drawHull(u *ui.UI) {
	if s.hull != nil {
		u.Save()
		u.Transform(hullRect(&s.built).Centre(), 1, 0)
		built := model.Of(s.hull, team.Left)
		built.Draw(u, &model.Look{Open: 1})
		s.drawArcs(u.Canvas, built.Plan)
		u.Restore()
	}
	hair := 1 / u.Zoom()
	for i := range ship.MaxModules + 1 {
		at := float64(i) * deck.RoomSize
		u.Fill(art.R(at-hair/2, 0, hair, grid.H), art.Quiet.Scaled(0.16))
		u.Fill(art.R(0, at-hair/2, grid.W, hair), art.Quiet.Scaled(0.16))
	}
	for _, problem := range s.problems {
		for _, cell := range problem.Cells {
			room := cellRect(cell)
			u.Fill(room, art.Red.Scaled(0.16))
			u.Border(room, 0.2, 2.5*hair, art.Red)
			u.Sprite(ui.IconWarning, art.Around(room.At(0.82, 0.82), 1.2, 1.2), art.Red)
		}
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
