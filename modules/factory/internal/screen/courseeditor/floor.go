package courseeditor

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/screen/courseeditor/edit"
)

// drawFloor shows the course, and what the tool would do where the pointer is.
func (s *screen) drawFloor(u *ui.UI, r art.Rect) {
	status := r.CutBottom(26).Pad(ui.Margin, 0)
	touch := u.Surface(r)
	steering := touch
	if s.tool != lookTool {
		steering.RightClicked = false
		if touch.Held {
			steering.Drag = pixel.Vec{}
		}
	}
	s.viewer.Margin = 0
	if s.tool.reach == tiles {
		s.viewer.Margin = 2 * draw.Size // room to click beside the board
	}
	s.viewer.Begin(u, r, steering, s.plan.Course().Board)
	at := s.aim(u)
	s.work(touch, at)

	c := s.plan.Course()
	draw.Floor(u.Canvas, c, draw.Machinery{})
	draw.Overhead(u.Canvas, c, draw.Machinery{})
	s.markFlags(u)
	if s.tool.reach == tiles {
		s.drawPlaces(u)
	}
	if touch.Hovered && !touch.Dragging {
		s.drawAim(u, at)
	}
	u.Restore()
	s.viewer.ScrollBars(u)

	if touch.Hovered && c.Board.Contains(at.pos) {
		u.Label(status.CutLeft(80), at.pos.String(), art.Code.In(art.Quiet))
		if s.tool == lookTool {
			s.viewer.Tooltip(u, at.pos, draw.Describe(u.Translator, c, at.pos))
		}
	}
	if s.tool != lookTool {
		u.Label(status, u.T("workshop.pan"), art.Small.Righted())
	}
}

// aim is the spot under the pointer. Just beyond the rim, it is the rim's wall.
func (s *screen) aim(u *ui.UI) spot {
	point, dirs := s.viewer.ToWorld(u.Pointer()), board.Dirs()
	at := spot{pos: draw.PosAt(point)}
	away := func(d board.Dir) int { return int(8 * draw.Centre(at.pos.Step(d)).Sub(point).Len()) }
	at.side = slices.MinFunc(dirs[:], func(a, b board.Dir) int { return away(a) - away(b) })
	if b := s.plan.Course().Board; s.tool.reach == sides && !b.Contains(at.pos) && b.Contains(at.pos.Step(at.side)) {
		return spot{at.pos.Step(at.side), at.side.Opposite()}
	}
	return at
}

// markFlags rings the flags that something is wrong with.
func (s *screen) markFlags(u *ui.UI) {
	for i, flag := range s.plan.Course().Flags {
		if verdict := s.check.verdict(s.plan.Course(), i+1); verdict.what.Key != "" {
			u.Ring(draw.Centre(flag), max(draw.Size*0.6, 14/u.Zoom()), 3/u.Zoom(), verdict.color)
		}
	}
}

func placeOf(corner board.Pos, width, height int) art.Rect {
	return draw.Box(corner).Union(draw.Box(board.Pos{X: corner.X + width - 1, Y: corner.Y + height - 1}))
}

// drawPlaces outlines where tiles lie, and where more can go.
func (s *screen) drawPlaces(u *ui.UI) {
	b, tile, line := s.plan.Course().Board, s.tiles[0].Board, 1.5/u.Zoom()
	for y := 1 - board.TileSize; y <= b.Height()+board.TileSize; y += board.TileSize {
		for x := 1 - board.TileSize; x <= b.Width()+board.TileSize; x += board.TileSize {
			corner := board.Pos{X: x, Y: y}
			r := placeOf(corner, board.TileSize, board.TileSize)
			besideX, besideY := x < 1 || x > b.Width(), y < 1 || y > b.Height()
			switch {
			case b.Contains(corner):
				u.Border(r, 0, line, ui.Accent.Scaled(0.35))
			case s.tool == tileTool && besideX != besideY && edit.Fits(b, tile, corner):
				r = r.Inset(draw.Size / 3)
				outline := []pixel.Vec{r.Min(), r.At(1, 0), r.Max(), r.At(0, 1), r.Min()}
				u.Dashes(outline, line, 6*line, 0, art.Quiet.Scaled(0.5))
				near := r.Intersect(draw.Bounds(b).Inset(-2 * draw.Size))
				u.Sprite(ui.IconPlus, art.Around(near.Centre(), 12*line, 12*line), art.Quiet)
			}
		}
	}
}

// drawAim shows faintly what a click would do.
func (s *screen) drawAim(u *ui.UI, at spot) {
	c, line := s.plan.Course(), 2/u.Zoom()
	if s.tool.reach == tiles {
		s.drawTileAim(u, edit.Corner(at.pos), line)
		return
	}
	if s.tool == lookTool || !c.Board.Contains(at.pos) {
		return
	}
	box, color := draw.Box(at.pos), ui.Accent
	if s.objection(at).Key != "" {
		color = art.Red
	} else if s.tool.icon == nil && at.pos != s.stroke.last.pos {
		ghost := c.Clone()
		s.tool.use(&ghost, at, s.settings)
		u.Save()
		u.Clip(box.Inset(-draw.Size / 8))
		u.Fade(0.7)
		draw.Floor(u.Canvas, &ghost, draw.Machinery{})
		draw.Overhead(u.Canvas, &ghost, draw.Machinery{})
		u.Restore()
	}
	if s.tool.reach == sides {
		along := draw.Towards(at.side.Right(), draw.Size/2)
		middle := box.Centre().Add(draw.Towards(at.side, draw.Size/2))
		u.Line(middle.Sub(along), middle.Add(along), 1.5*line, color)
		color = color.Scaled(0.35)
	}
	u.Border(box, 4, line, color)
}

func (s *screen) drawTileAim(u *ui.UI, corner board.Pos, line float64) {
	r, color := placeOf(corner, board.TileSize, board.TileSize), ui.Accent
	if s.objection(spot{pos: corner}).Key != "" {
		color = art.Red
	} else if tile := s.chosenTile(); s.tool == tileTool && corner != edit.Corner(s.stroke.last.pos) {
		ghost := &board.Course{Board: tile}
		r = placeOf(corner, tile.Width(), tile.Height())
		u.Save()
		u.Transform(draw.Centre(corner).Sub(draw.Centre(board.Pos{X: 1, Y: 1})), 1, 0)
		u.Fade(0.55)
		draw.Floor(u.Canvas, ghost, draw.Machinery{})
		draw.Overhead(u.Canvas, ghost, draw.Machinery{})
		u.Restore()
	}
	u.Border(r, 4, line, color)
}

// objection says why the tool cannot be used at a spot, if it cannot.
func (s *screen) objection(at spot) lang.Phrase {
	c := s.plan.Course()
	switch floor := c.Board.At(at.pos).Kind; {
	case s.tool == tileTool && !edit.Fits(c.Board, s.chosenTile(), edit.Corner(at.pos)):
		return lang.P("factory.board.too-large", "max", lang.N(board.MaxSize))
	case s.tool == turnTool && !edit.CanTurn(c.Board, edit.Corner(at.pos)):
		return lang.P("workshop.no.tile")
	case !c.Board.Contains(at.pos):
	case s.tool.needsBelt() && floor != board.Belt:
		return lang.P("workshop.no.belt")
	case s.tool == flagTool && c.FlagAt(at.pos) > 0:
	case s.tool == flagTool && floor == board.Pit:
		return lang.P("workshop.no.floor")
	case s.tool == flagTool && len(c.Flags) == board.MaxFlags:
		return lang.P("workshop.no.flags", "max", lang.N(board.MaxFlags))
	}
	return lang.Phrase{}
}
