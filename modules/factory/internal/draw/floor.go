package draw

import (
	"iter"
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/factory/board"
)

const (
	rimWidth = 10
	// Below fineZoom, details too small to see are left out.
	fineZoom = 0.25
	// lampSpacing is the distance between the lamps over the floor, in squares.
	lampSpacing = 6
)

var (
	shadedSteel = art.RGB(0x1b2538)
	litSteel    = art.RGB(0x34435c)
	abyss       = art.RGB(0x030409)
	hazard      = art.RGB(0xc99a2e)
)

// Floor draws all of a course that lies below the robots.
func Floor(c *art.Canvas, course *board.Course, m Machinery) {
	b := course.Board
	drawRim(c, Bounds(b))
	for pos, square := range inSight(c, b) {
		if square.Kind == board.Pit {
			drawPit(c, b, pos)
		} else {
			drawPlate(c, pos)
		}
	}
	for pos, square := range inSight(c, b) {
		drawFitting(c, b, pos, square.Floor, &m)
	}
	for pos, square := range inSight(c, b) {
		if square.Kind == board.Belt {
			drawChevrons(c, b, pos, square.Floor, &m)
		}
	}
	for i, flag := range course.Flags {
		Flag(c, Centre(flag), max(1, min(2.6, 0.26/c.Zoom())), i+1)
	}
	drawWalls(c, b, &m)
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

func drawRim(c *art.Canvas, bounds art.Rect) {
	c.Border(bounds.Inset(-rimWidth), rimWidth, rimWidth+1, art.RGB(0x121a2a))
	c.Border(bounds.Inset(-rimWidth), rimWidth, 2, art.Edge)
	if c.Zoom() >= fineZoom {
		r := bounds.Inset(-3.5)
		c.Dashes([]pixel.Vec{r.Min(), r.At(1, 0), r.Max(), r.At(0, 1), r.Min()}, 3, 16, 0, hazard.Scaled(0.45))
	}
}

// lightAt is the colour of the floor at a corner, which is brightest under a lamp.
func lightAt(corner pixel.Vec) pixel.RGBA {
	wave := func(along float64) float64 { return math.Abs(math.Sin(along / (lampSpacing * Size) * math.Pi)) }
	return art.Mix(shadedSteel, litSteel, 0.2+0.3*(wave(corner.X)+wave(corner.Y))+0.2*wave(corner.X)*wave(corner.Y))
}

// drawPlate leaves a gap around the plate, which shows as a seam.
func drawPlate(c *art.Canvas, pos board.Pos) {
	box := Box(pos)
	wear := float64((pos.X*7+pos.Y*13+pos.X*pos.Y)%5) * 0.025
	top, bottom := art.Mix(lightAt(box.At(0.5, 0)), shadedSteel, wear), art.Mix(lightAt(box.At(0.5, 1)), shadedSteel, wear+0.06)
	if c.Zoom() < fineZoom {
		c.Gradient(box, top, bottom)
		return
	}
	hair := 1 / c.Zoom()
	seam := max(hair, 1.5)
	plate := art.R(box.X, box.Y, box.W-seam, box.H-seam)
	c.Fill(art.R(plate.Right(), box.Y, seam, box.H), art.Mix(shadedSteel, abyss, 0.35))
	c.Fill(art.R(box.X, plate.Bottom(), plate.W, seam), art.Mix(shadedSteel, abyss, 0.35))
	c.Gradient(plate, top, bottom)
	c.Fill(art.R(plate.X, plate.Y, plate.W, hair), art.White.Scaled(0.05))
	if c.Zoom() >= 2*fineZoom {
		for _, corner := range [...]pixel.Vec{{X: 0.1, Y: 0.1}, {X: 0.9, Y: 0.1}, {X: 0.1, Y: 0.9}, {X: 0.9, Y: 0.9}} {
			c.Fill(art.Around(plate.At(corner.X, corner.Y), 2.4, 2.4), art.Mix(top, art.White, 0.12))
		}
	}
}

// pitLip is the striped edge along a pit's north side, and the shaft below it.
var pitLip = art.NewSprite(Size, 22, func(p art.Pen) {
	p.Box(0, 6, Size, 16, 0).Shade(pixel.V(0, 6), art.RGB(0x4a1c14).Scaled(0.75), pixel.V(0, 22), pixel.RGBA{})
	p.Box(0, 0, Size, 6, 0).Paint(art.RGB(0x14161c))
	for x := -8.0; x < Size; x += 16 {
		p.Shape(x, 6, x+6, 0, x+14, 0, x+8, 6).Paint(hazard)
	}
})

func drawPit(c *art.Canvas, b *board.Board, pos board.Pos) {
	c.Fill(Box(pos), abyss)
	for _, d := range board.Dirs() {
		if b.At(pos.Step(d)).Kind != board.Pit {
			c.SpriteTurned(pitLip, art.Around(Centre(pos).Add(Towards(d, Size/2-11)), Size, 22), Angle(d), art.White)
		}
	}
}
