package edit

import (
	"slices"

	"github.com/allhands/allhands/modules/factory/board"
)

// Corner is the south-west square of the tile's place that a square lies in, on
// the board or off it.
func Corner(pos board.Pos) board.Pos {
	snap := func(n int) int { return n - ((n-1)%board.TileSize+board.TileSize)%board.TileSize }
	return board.Pos{X: snap(pos.X), Y: snap(pos.Y)}
}

// Fits reports whether the board stays within its limit with a tile at corner.
func Fits(b, tile *board.Board, corner board.Pos) bool {
	first, last := span(b, tile, corner)
	return last.X-first.X < board.MaxSize && last.Y-first.Y < board.MaxSize
}

// span is the first and last square of a board that has grown to hold a tile.
func span(b, tile *board.Board, corner board.Pos) (first, last board.Pos) {
	return board.Pos{X: min(corner.X, 1), Y: min(corner.Y, 1)},
		board.Pos{X: max(corner.X+tile.Width()-1, b.Width()), Y: max(corner.Y+tile.Height()-1, b.Height())}
}

// PlaceTile lays a tile, if it [Fits]. The board grows to hold it, with pits in
// any gap. It returns the square, as counted before, that is now (1,1).
func PlaceTile(c *board.Course, tile *board.Board, corner board.Pos) (origin board.Pos) {
	if !Fits(c.Board, tile, corner) {
		return board.Pos{X: 1, Y: 1}
	}
	first, last := span(c.Board, tile, corner)
	reframe(c, first, last, board.Pit)
	replace(c.Board, tile, counted(corner, first))
	return first
}

// replace is Place without the walls that the old tile had on its seams. A wall
// stays only where the neighbour needs it for a device.
func replace(b, tile *board.Board, corner board.Pos) {
	for pos := range tile.All() {
		for _, d := range board.Dirs() {
			at := board.Pos{X: corner.X + pos.X - 1, Y: corner.Y + pos.Y - 1}
			back := b.At(at.Step(d)).Sides[d.Opposite()]
			if b.At(at).Kind != board.Pit && back.Laser == 0 && !back.Pusher {
				b.SetSide(at, d, board.Side{})
			}
		}
	}
	b.Place(tile, corner)
}

// CanTurn reports whether a whole tile lies on the board at corner.
func CanTurn(b *board.Board, corner board.Pos) bool {
	return b.Contains(corner) && b.Contains(farCorner(corner))
}

// TurnTile turns the tile at corner, with its flags, by quarter turns anticlockwise.
func TurnTile(c *board.Course, corner board.Pos, quarterTurns int) {
	if !CanTurn(c.Board, corner) {
		return
	}
	tile := c.Clone()
	reframe(&tile, corner, farCorner(corner), board.Pit)
	replace(c.Board, tile.Board.Rotated(quarterTurns), corner)
	for i, flag := range c.Flags {
		for turn := 0; turn < quarterTurns&3 && Corner(flag) == corner; turn++ {
			flag = board.Pos{X: corner.X + board.TileSize - 1 - (flag.Y - corner.Y), Y: corner.Y + flag.X - corner.X}
		}
		c.Flags[i] = flag
	}
}

// RemoveTile leaves a pit where the tile at corner was, and cuts off the rows and
// columns of tiles that are then empty. It returns the square that is now (1,1).
func RemoveTile(c *board.Course, corner board.Pos) (origin board.Pos) {
	c.Board.Place(filled(board.TileSize, board.TileSize, board.Pit), corner)
	c.Flags = slices.DeleteFunc(c.Flags, func(flag board.Pos) bool { return Corner(flag) == corner })
	first, last := board.Pos{X: board.MaxSize, Y: board.MaxSize}, board.Pos{}
	for pos, square := range c.Board.All() {
		if square.Kind != board.Pit {
			first = board.Pos{X: min(first.X, pos.X), Y: min(first.Y, pos.Y)}
			last = board.Pos{X: max(last.X, pos.X), Y: max(last.Y, pos.Y)}
		}
	}
	if last == (board.Pos{}) {
		c.Board, c.Flags = board.New(board.TileSize, board.TileSize), nil
		return corner
	}
	first, last = Corner(first), farCorner(Corner(last))
	reframe(c, first, board.Pos{X: min(last.X, c.Board.Width()), Y: min(last.Y, c.Board.Height())}, board.Pit)
	return first
}

// Resize moves the board's north and east edges. New squares are plain floor.
func Resize(c *board.Course, width, height int) {
	reframe(c, board.Pos{X: 1, Y: 1}, board.Pos{X: width, Y: height}, board.Plain)
}

// reframe makes the squares from first to last the whole board. Flags outside are dropped.
func reframe(c *board.Course, first, last board.Pos, ground board.Kind) {
	framed := filled(last.X-first.X+1, last.Y-first.Y+1, ground)
	framed.Place(c.Board, counted(board.Pos{X: 1, Y: 1}, first))
	for i, flag := range c.Flags {
		c.Flags[i] = counted(flag, first)
	}
	c.Board, c.Flags = framed, slices.DeleteFunc(c.Flags, func(flag board.Pos) bool { return !framed.Contains(flag) })
}

func filled(width, height int, ground board.Kind) *board.Board {
	b := board.New(width, height)
	for pos := range b.All() {
		b.SetFloor(pos, board.Floor{Kind: ground})
	}
	return b
}

// counted is a position as counted from another origin.
func counted(pos, origin board.Pos) board.Pos {
	return board.Pos{X: pos.X - origin.X + 1, Y: pos.Y - origin.Y + 1}
}

func farCorner(corner board.Pos) board.Pos {
	return board.Pos{X: corner.X + board.TileSize - 1, Y: corner.Y + board.TileSize - 1}
}
