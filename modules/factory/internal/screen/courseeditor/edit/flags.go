package edit

import (
	"slices"

	"github.com/allhands/allhands/modules/factory/board"
)

func takesFlag(c *board.Course, pos board.Pos) bool {
	return c.Board.At(pos).Kind != board.Pit && c.FlagAt(pos) == 0
}

// AddFlag plants the next flag, if one is left and the square is solid and free.
func AddFlag(c *board.Course, pos board.Pos) {
	if len(c.Flags) < board.MaxFlags && takesFlag(c, pos) {
		c.Flags = append(c.Flags, pos)
	}
}

// MoveFlag moves the flag with this number, from 1, if the square is solid and free.
func MoveFlag(c *board.Course, number int, to board.Pos) {
	if number >= 1 && number <= len(c.Flags) && takesFlag(c, to) {
		c.Flags[number-1] = to
	}
}

// RemoveFlag takes away any flag on a square. The later ones move up.
func RemoveFlag(c *board.Course, pos board.Pos) {
	c.Flags = slices.DeleteFunc(c.Flags, func(flag board.Pos) bool { return flag == pos })
}
