package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/modules/factory/board"
)

// lampSpacing is about how many squares lie between the lamps over the floor.
const lampSpacing = 6

// Between the lamps the hall is blue. Whatever glows adds its own colour to the corners of its square.
var (
	dusk        = pixel.RGBA{R: 0.42, G: 0.5, B: 0.66, A: 1}
	lampLight   = pixel.RGBA{R: 1.2, G: 0.84, B: 0.3}
	furnaceGlow = pixel.RGBA{R: 0.5, G: 0.1, B: -0.1}
	garageGlow  = pixel.RGBA{G: 0.24, B: 0.08}
	flagGlow    = pixel.RGBA{R: 0.06, G: 0.24, B: 0.42}
)

// lighting is the light that falls on each corner of a course's squares, row by row from the south.
type lighting struct {
	corners []pixel.RGBA
	columns int
}

func lightOf(course *board.Course) lighting {
	b := course.Board
	l := lighting{make([]pixel.RGBA, (b.Width()+1)*(b.Height()+1)), b.Width() + 1}
	for i := range l.corners {
		pool := nearLamp(i%l.columns, b.Width()) * nearLamp(i/l.columns, b.Height())
		l.corners[i] = dusk.Add(lampLight.Scaled(pool * pool))
	}
	for pos, square := range b.All() {
		switch square.Kind {
		case board.Pit:
			l.shine(pos, furnaceGlow)
		case board.Garage:
			l.shine(pos, garageGlow)
		}
	}
	for _, flag := range course.Flags {
		if b.Contains(flag) {
			l.shine(flag, flagGlow)
		}
	}
	return l
}

// nearLamp is 1 under a row of lamps, and least halfway between two. They hang evenly along a side of so many squares.
func nearLamp(corner, side int) float64 {
	lamps := max(math.Round(float64(side)/lampSpacing), 1)
	return 0.7 - 0.3*math.Cos(2*math.Pi*lamps*float64(corner)/float64(side))
}

// around returns the indices of a square's corners, clockwise from the top left.
func (l lighting) around(pos board.Pos) [4]int {
	southWest := (pos.Y-1)*l.columns + pos.X - 1
	return [4]int{southWest + l.columns, southWest + l.columns + 1, southWest + 1, southWest}
}

func (l lighting) shine(pos board.Pos, glow pixel.RGBA) {
	for _, corner := range l.around(pos) {
		l.corners[corner] = l.corners[corner].Add(glow)
	}
}

// on returns the tints of a square's corners, clockwise from the top left.
func (l lighting) on(pos board.Pos) (tints [4]pixel.RGBA) {
	for i, corner := range l.around(pos) {
		tints[i] = l.corners[corner]
	}
	return tints
}
