// Package draw draws the factory: its floor, robots and cards.
//
// A world's unit is a 64th of a square, so that zoom 1 is "100%". Draw a course
// between [Viewer.Begin] and the canvas's Restore: first [Floor], then robots with
// [Robot], then [Overhead]. [Preview] does all that for a small picture, and
// [Describe] puts a square into words.
package draw

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/factory/board"
)

// Size is the width of a square in the world.
const Size = 64

// Centre is the middle of a square in the world.
func Centre(p board.Pos) pixel.Vec { return pixel.V((float64(p.X)-0.5)*Size, (0.5-float64(p.Y))*Size) }

// Box is a square's outline in the world.
func Box(p board.Pos) art.Rect { return art.Around(Centre(p), Size, Size) }

// PosAt is the square under a point of the world, which may be off the board.
func PosAt(world pixel.Vec) board.Pos {
	return board.Pos{X: int(math.Floor(world.X/Size)) + 1, Y: int(math.Floor(-world.Y/Size)) + 1}
}

// Bounds is a board's outline in the world.
func Bounds(b *board.Board) art.Rect {
	return Box(board.Pos{X: 1, Y: 1}).Union(Box(board.Pos{X: b.Width(), Y: b.Height()}))
}

// Angle turns a picture that points up so that it points in direction d.
func Angle(d board.Dir) float64 { return float64(d) * math.Pi / 2 }

// Towards is an offset of the given length in direction d.
func Towards(d board.Dir, length float64) pixel.Vec {
	return Centre(board.Pos{}.Step(d)).Sub(Centre(board.Pos{})).Scaled(length / Size)
}

// Heading is the direction that leads most nearly from one square to another.
func Heading(from, to board.Pos) board.Dir {
	way, dirs := Centre(to).Sub(Centre(from)), board.Dirs()
	miss := func(d board.Dir) int { return int(Towards(d, way.Len()).Sub(way).Len()) }
	return slices.MinFunc(dirs[:], func(a, b board.Dir) int { return miss(a) - miss(b) })
}

// Machinery says how the floor's machines stand at one moment. The zero value
// shows them at rest.
type Machinery struct {
	// Belts and Express are how far they have run, in squares, and Gears how far
	// they have turned, in quarter turns.
	Belts, Express, Gears float64
	// Seconds is the time for all that merely flickers or waves.
	Seconds float64
	// Phase lights its number on pushers and crushers.
	Phase int
	// Each Lit, from 0 to 1, lights up its kind of machine. Pushers and crushers
	// of this Phase also strike that far.
	BeltsLit, ExpressLit, GearsLit, PushersLit, CrushersLit, LasersLit float64
	// Blocks reports whether a beam ends on a square. It may be nil.
	Blocks func(board.Pos) bool
}

// Idling is machinery that has been ticking over for some seconds.
func Idling(seconds float64) Machinery {
	return Machinery{Belts: seconds * 0.16, Express: seconds * 0.36, Gears: seconds * 0.14, Seconds: seconds}
}

// Preview draws a whole course, as large as fits in r. It may have no flags.
func Preview(c *art.Canvas, r art.Rect, course *board.Course, machinery Machinery) {
	bounds := Bounds(course.Board).Inset(-rimWidth)
	zoom := min(r.W/bounds.W, r.H/bounds.H)
	c.Save()
	defer c.Restore()
	c.Transform(r.Centre().Sub(bounds.Centre().Scaled(zoom)), zoom, 0)
	Floor(c, course, machinery)
	Overhead(c, course, machinery)
}
