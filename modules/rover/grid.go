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

// Unreachable is the distance to a tile that no path leads to.
const Unreachable = -1

// Distances returns the fewest steps from one tile to each other, never entering a blocked one.
func Distances(from Point, blocked func(Point) bool) Grid[int16] {
	var steps Grid[int16]
	for p := range Tiles() {
		steps.Set(p, Unreachable)
	}
	steps.Set(from, 0)
	queue := append(make([]Point, 0, Size*Size), from)
	for i := 0; i < len(queue); i++ {
		for _, offset := range offsets[North:] {
			if next := queue[i].Add(offset); next.OnMap() && steps.At(next) == Unreachable && !blocked(next) {
				steps.Set(next, steps.At(queue[i])+1)
				queue = append(queue, next)
			}
		}
	}
	return steps
}
