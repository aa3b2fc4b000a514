package draw

import (
	"iter"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/factory/board"
)

const (
	rimWidth = 12
	// Below fineZoom, details too small to see are left out.
	fineZoom = 0.25
)

// Floor draws all of a course that lies below the robots.
func Floor(c *art.Canvas, course *board.Course, m Machinery) {
	b, light := course.Board, lightOf(course)
	drawRim(c, Bounds(b))
	for pos, square := range inSight(c, b) {
		if square.Kind == board.Pit {
			drawPit(c, b, pos, &m)
		} else {
			c.SpriteLit(plateAt(pos), Box(pos), light.on(pos))
		}
	}
	for pos, square := range inSight(c, b) {
		drawFitting(c, b, pos, square.Floor, light.on(pos), &m)
	}
	for pos, square := range inSight(c, b) {
		if square.Kind == board.Belt {
			drawChevrons(c, b, pos, square.Floor, &m)
		}
	}
	drawWalls(c, b, &m)
	for i, flag := range course.Flags {
		scale := max(1, min(2.6, 0.26/c.Zoom()))
		Flag(c, Centre(flag), scale, i+1)
		drawPennant(c, Centre(flag), scale, i == len(course.Flags)-1, m.Seconds)
	}
}

// Overhead draws what lies above the robots: crushers and laser beams.
func Overhead(c *art.Canvas, course *board.Course, m Machinery) {
	for pos, square := range course.Board.All() {
		if square.Crusher != 0 {
			drawCrusher(c, pos, square.Crusher, &m)
		}
		for _, wall := range board.Dirs() {
			if strength := square.Sides[wall].Laser; strength > 0 {
				drawBeam(c, course.Board, pos, wall.Opposite(), int(strength), &m)
			}
		}
	}
}

func inSight(c *art.Canvas, b *board.Board) iter.Seq2[board.Pos, board.Square] {
	return func(yield func(board.Pos, board.Square) bool) {
		for pos, square := range b.All() {
			if c.Shows(Centre(pos), Size) && !yield(pos, square) {
				return
			}
		}
	}
}

// drawRim draws the slab that the floor lies on, and its shadow on what is far below.
func drawRim(c *art.Canvas, bounds art.Rect) {
	slab := bounds.Inset(-rimWidth)
	for i := 1.0; i <= 3; i++ {
		c.Border(slab.Move(pixel.V(2*i, 3*i)).Inset(-2*i), rimWidth+2*i, 8*i, abyss.Scaled(0.3))
	}
	c.Rounded(art.R(slab.X, slab.Bottom()-rimWidth, slab.W, rimWidth+6), rimWidth/2, art.RGB(0x0e1320))
	c.Border(slab, rimWidth/2, rimWidth+1, art.RGB(0x1c2436))
	c.Border(slab, rimWidth/2, 2, plateSteel)
	if !c.Prepare(plates[0]) {
		c.Fill(bounds, shadedSteel)
	}
	if c.Zoom() >= fineZoom {
		r := bounds.Inset(-5.5)
		c.Dashes([]pixel.Vec{r.Min(), r.At(1, 0), r.Max(), r.At(0, 1), r.Min()}, 4, 16, 0, hazard.Scaled(0.55))
	}
}
