package board

import (
	"iter"
	"slices"
)

// MaxSize is the greatest width and height of a board, in squares.
const MaxSize = 60

// TileSize is the width and height of the tiles that courses are built from.
const TileSize = 12

// Board is a rectangle of squares. Both squares beside a wall know of it.
type Board struct {
	width, height int
	squares       []Square
}

// New makes a board of plain floor. Width and height are held to 1 to [MaxSize].
func New(width, height int) *Board {
	width, height = min(max(width, 1), MaxSize), min(max(height, 1), MaxSize)
	return &Board{width, height, make([]Square, width*height)}
}

// Width is the number of squares from west to east.
func (b *Board) Width() int { return b.width }

// Height is the number of squares from south to north.
func (b *Board) Height() int { return b.height }

// Contains reports whether p is on the board.
func (b *Board) Contains(p Pos) bool {
	return p.X >= 1 && p.X <= b.width && p.Y >= 1 && p.Y <= b.height
}

// At is the square at p. Outside the board it is a pit without walls.
func (b *Board) At(p Pos) Square {
	if !b.Contains(p) {
		return Square{Floor: Floor{Kind: Pit}}
	}
	return *b.square(p)
}

// Wall reports whether a wall stands on side d of the square at p.
func (b *Board) Wall(p Pos, d Dir) bool { return b.Contains(p) && b.square(p).Sides[d].Wall }

// All yields every square, row by row from the south-west corner.
func (b *Board) All() iter.Seq2[Pos, Square] {
	return func(yield func(Pos, Square) bool) {
		for i, square := range b.squares {
			if !yield(Pos{i%b.width + 1, i/b.width + 1}, square) {
				return
			}
		}
	}
}

// Ray yields p and the squares beyond it in direction d, as far as the next
// wall or the edge: the way of a laser.
func (b *Board) Ray(p Pos, d Dir) iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		for b.Contains(p) && yield(p) && !b.square(p).Sides[d].Wall {
			p = p.Step(d)
		}
	}
}

// Clone is a copy that shares nothing with b.
func (b *Board) Clone() *Board { return &Board{b.width, b.height, slices.Clone(b.squares)} }

// SetFloor lays a floor at p and leaves the walls. It does nothing outside the board.
func (b *Board) SetFloor(p Pos, floor Floor) {
	if b.Contains(p) {
		b.square(p).Floor = floor
	}
}

// SetSide changes side d of the square at p. A device brings its wall along.
// The neighbour gains or loses the same wall, and with the wall its device.
// It does nothing outside the board.
func (b *Board) SetSide(p Pos, d Dir, side Side) {
	if !b.Contains(p) {
		return
	}
	side.Wall = side.Wall || side.Laser > 0 || side.Pusher
	b.square(p).Sides[d] = side
	if neighbour := p.Step(d); b.Contains(neighbour) {
		back := &b.square(neighbour).Sides[d.Opposite()]
		if !side.Wall {
			*back = Side{}
		}
		back.Wall = side.Wall
	}
}

// Rotated is a copy of the board after some quarter turns anticlockwise.
func (b *Board) Rotated(quarterTurns int) *Board {
	turned := b.Clone()
	for range quarterTurns & 3 {
		next := New(turned.height, turned.width)
		for p, square := range turned.All() {
			*next.square(Pos{turned.height + 1 - p.Y, p.X}) = square.rotated()
		}
		turned = next
	}
	return turned
}

// Place lays a tile with its south-west square at corner, over whatever was
// there; what sticks out is cut off. A seam has a wall if either side of it has
// one, and each side keeps its own devices.
func (b *Board) Place(tile *Board, corner Pos) {
	for p, square := range tile.All() {
		at := Pos{corner.X + p.X - 1, corner.Y + p.Y - 1}
		b.SetFloor(at, square.Floor)
		for _, d := range Dirs() {
			side := square.Sides[d]
			if !tile.Contains(p.Step(d)) && b.Wall(at.Step(d), d.Opposite()) {
				side.Wall = true
			}
			b.SetSide(at, d, side)
		}
	}
}

func (b *Board) square(p Pos) *Square { return &b.squares[(p.Y-1)*b.width+p.X-1] }
