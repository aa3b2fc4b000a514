package course

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/factory/board"
)

// fromLayout assembles the course of an .spf file from the tiles in folder.
func fromLayout(text *textfile.Text, folder tileFolder) (board.Course, error) {
	l, err := parseLayout(text)
	if err != nil {
		return board.Course{}, err
	}
	cells, err := l.cells()
	if err != nil {
		return board.Course{}, err
	}
	var bounds image.Rectangle
	for _, cell := range cells {
		bounds = bounds.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
	}
	size, origin := bounds.Size().Mul(board.TileSize), bounds.Min.Mul(board.TileSize)
	c := board.Course{Name: stem(text.Name), Board: board.New(size.X, size.Y)}
	for pos := range c.Board.All() {
		c.Board.SetFloor(pos, board.Floor{Kind: board.Pit})
	}
	for _, cell := range cells {
		tile, err := l.tile(cell, folder)
		if err != nil {
			return board.Course{}, err
		}
		corner := cell.Mul(board.TileSize).Sub(origin)
		c.Board.Place(tile, board.Pos{X: corner.X + 1, Y: corner.Y + 1})
	}
	if err := l.plantFlags(&c, origin); err != nil {
		return board.Course{}, err
	}
	return c, nil
}

// cells lists the cells of the grid that have a tile. They must hang together.
func (l *layout) cells() ([]image.Point, error) {
	var joined, loose []image.Point
	for i := range gridSize * gridSize {
		if cell := image.Pt(i%gridSize, i/gridSize); l.tiles[cell.X][cell.Y].given {
			loose = append(loose, cell)
		}
	}
	if len(loose) == 0 {
		return nil, l.text.At(0, lang.P("factory.layout.no-tiles"))
	}
	touchesJoined := func(cell image.Point) bool {
		return len(joined) == 0 || slices.ContainsFunc(joined, func(other image.Point) bool {
			gap := cell.Sub(other)
			return gap.X*gap.X+gap.Y*gap.Y == 1
		})
	}
	for len(loose) > 0 {
		next := slices.IndexFunc(loose, touchesJoined)
		if next < 0 {
			return nil, l.text.At(l.tiles[loose[0].X][loose[0].Y].offset, lang.P("factory.layout.apart"))
		}
		joined = append(joined, loose[next])
		loose = slices.Delete(loose, next, next+1)
	}
	return joined, nil
}

// tile reads and turns the tile of a cell.
func (l *layout) tile(cell image.Point, folder tileFolder) (*board.Board, error) {
	file := l.tiles[cell.X][cell.Y]
	blame := func(what lang.Phrase) error { return l.text.At(file.offset, what) }
	turns, err := l.number(fmt.Sprintf("dreh%d,%d", cell.X, cell.Y), file, 0, 3)
	if err != nil {
		return nil, err
	}
	if strings.ContainsAny(file.value, `/\:`) || !IsTile(file.value) {
		return nil, blame(lang.P("factory.layout.tile-name", "name", file.value))
	}
	tile, err := folder.tile(file.value)
	_, located := errors.AsType[*textfile.Problem](err)
	if located {
		return nil, err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		hint := lang.P("factory.layout.put-beside")
		near, found := textfile.Suggest(file.value, folder.tileNames())
		if found {
			hint = lang.P("file.did-you-mean", "name", near)
		}
		return nil, blame(lang.P("factory.layout.tile-missing", "name", file.value).With("hint", hint))
	case err != nil:
		return nil, blame(lang.Of(err))
	case tile.Width() != board.TileSize || tile.Height() != board.TileSize:
		return nil, blame(lang.P("factory.layout.tile-size", "name", file.value, "width", lang.N(tile.Width()),
			"height", lang.N(tile.Height())))
	}
	return tile.Rotated(turns), nil
}

// plantFlags adds the flags that are given, shifted to a board that starts at origin.
func (l *layout) plantFlags(c *board.Course, origin image.Point) error {
	const highest = gridSize * board.TileSize
	for k, flag := range l.flags {
		if !flag[0].given && !flag[1].given {
			continue
		}
		x, err := l.number(fmt.Sprintf("flag%dx", k), flag[1], 1, highest)
		if err != nil {
			return err
		}
		y, err := l.number(fmt.Sprintf("flag%dy", k), flag[0], 1, highest)
		if err != nil {
			return err
		}
		c.Flags = append(c.Flags, board.Pos{X: x - origin.X, Y: y - origin.Y})
		if err := c.CheckFlag(len(c.Flags)); err != nil {
			return l.text.At(flag[0].offset, lang.Of(err))
		}
	}
	if err := c.Check(); err != nil {
		return l.text.At(len(strings.TrimRight(l.text.Content, "\n")), lang.Of(err))
	}
	return nil
}
