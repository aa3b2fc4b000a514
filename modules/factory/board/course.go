package board

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
)

// The number of flags that a course may have.
const (
	MinFlags = 2
	MaxFlags = 6
)

// Course is a board with flags to race over.
type Course struct {
	Name  string `json:"name,omitempty"`
	Board *Board `json:"board"`
	// Flags is in racing order; the first is the start.
	Flags []Pos `json:"flags"`
}

// Clone is a copy that shares nothing with c.
func (c *Course) Clone() Course { return Course{c.Name, c.Board.Clone(), slices.Clone(c.Flags)} }

// FlagAt is the number of the flag at p, from 1, or 0 if there is none.
func (c *Course) FlagAt(p Pos) int { return slices.Index(c.Flags, p) + 1 }

// Check reports why the course cannot be raced on, or nil. It does not look
// for a way from flag to flag.
func (c *Course) Check() error {
	if c.Board == nil || len(c.Board.squares) == 0 {
		return lang.P("factory.course.no-board")
	}
	if len(c.Flags) < MinFlags || len(c.Flags) > MaxFlags {
		return lang.P("factory.course.flag-count", "found", lang.N(len(c.Flags)), "min", lang.N(MinFlags),
			"max", lang.N(MaxFlags))
	}
	for number := 1; number <= len(c.Flags); number++ {
		if err := c.CheckFlag(number); err != nil {
			return err
		}
	}
	return nil
}

// CheckFlag reports why the flag with this number, from 1, cannot stand where
// it does, or nil.
func (c *Course) CheckFlag(number int) error {
	p := c.Flags[number-1]
	args := []string{"flag", lang.N(number), "pos", p.String()}
	switch first := c.FlagAt(p); {
	case !c.Board.Contains(p):
		return lang.P("factory.course.flag-outside", args...)
	case c.Board.At(p).Kind == Pit:
		return lang.P("factory.course.flag-on-pit", args...)
	case first != number:
		return lang.P("factory.course.flag-on-flag", append(args, "other", lang.N(first))...)
	}
	return nil
}
