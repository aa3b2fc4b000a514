package rover

import "iter"

// Size is the width and the height of the map, in tiles.
const Size = 21

// Point is a tile's place, or an offset. X grows east and Y grows south.
type Point struct{ X, Y int }

// Start returns where the rover begins each level.
func Start() Point { return Point{Size / 2, Size / 2} }

// Add returns p moved by an offset.
func (p Point) Add(offset Point) Point { return Point{p.X + offset.X, p.Y + offset.Y} }

// Sub returns the offset from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// OnMap reports whether there is a tile at p.
func (p Point) OnMap() bool { return p.X >= 0 && p.X < Size && p.Y >= 0 && p.Y < Size }

// Square yields the tiles at most reach away from p in both axes, row by row.
func (p Point) Square(reach int) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := max(p.Y-reach, 0); y <= min(p.Y+reach, Size-1); y++ {
			for x := max(p.X-reach, 0); x <= min(p.X+reach, Size-1); x++ {
				if !yield(Point{x, y}) {
					return
				}
			}
		}
	}
}

// Tiles yields every tile of the map, row by row.
func Tiles() iter.Seq[Point] { return Start().Square(Size) }

// Direction is a point of the compass.
type Direction uint8

// The directions, clockwise. NoDirection is the zero value.
const (
	NoDirection Direction = iota
	North
	East
	South
	West
)

var offsets = [...]Point{North: {0, -1}, East: {1, 0}, South: {0, 1}, West: {-1, 0}}

// Offset returns one step in this direction.
func (d Direction) Offset() Point { return offsets[d] }

// String returns the letter that rules use, or "".
func (d Direction) String() string { return [...]string{"", "n", "e", "s", "w"}[d] }

func (d Direction) turned(quarters int) Direction {
	return Direction((int(d-North)+quarters)%4) + North
}

// Grid holds something for each tile.
type Grid[T comparable] [Size][Size]T

// At returns what is at p, which must be on the map.
func (g *Grid[T]) At(p Point) T { return g[p.Y][p.X] }

// Set puts something at p, which must be on the map.
func (g *Grid[T]) Set(p Point, to T) { g[p.Y][p.X] = to }

// Spread yields each tile that can be reached from one without entering a
// blocked tile, with the fewest steps there, nearest first.
func Spread(from Point, blocked func(Point) bool) iter.Seq2[Point, int] {
	return func(yield func(Point, int) bool) {
		type entry struct{ x, y, steps int16 }
		var seen Grid[bool]
		queue := append(make([]entry, 0, Size*Size), entry{int16(from.X), int16(from.Y), 0})
		seen.Set(from, true)
		for i := 0; i < len(queue); i++ {
			p, steps := Point{int(queue[i].x), int(queue[i].y)}, queue[i].steps
			if !yield(p, int(steps)) {
				return
			}
			for _, offset := range offsets[North:] {
				if next := p.Add(offset); next.OnMap() && !seen.At(next) && !blocked(next) {
					seen.Set(next, true)
					queue = append(queue, entry{int16(next.X), int16(next.Y), steps + 1})
				}
			}
		}
	}
}
