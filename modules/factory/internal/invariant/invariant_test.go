package invariant

import (
	"strings"
	"testing"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
)

func TestBrokenRoundsAreCaught(t *testing.T) {
	course := factorytest.Strip(t, "_G_B_B#B_", 2, 4)
	robot := func(x int) factory.Robot {
		return factory.Robot{
			Status: factory.Racing, Lives: factory.Lives, NextFlag: 2,
			Pos: board.Pos{X: x, Y: 1}, Archive: course.Flags[0], Registers: factory.Program{factory.Card(x)},
		}
	}
	for want, event := range map[string]factory.Event{
		"share":          {Kind: factory.Moved, Dir: board.East},
		"over a pit":     {Kind: factory.Moved, Dir: board.West},
		"through a wall": {Kind: factory.Moved, Dir: board.East, Seat: 1},
		"too few locks":  {Kind: factory.Hit, Number: 5},
		"in two places":  {Kind: factory.Locked, Number: 5, Card: 3},
		"do not fit":     {Kind: factory.Touched},
		"its archive":    {Kind: factory.Archived, Seat: 1},
	} {
		err := Round(&course, factory.Round{Start: []factory.Robot{robot(2), robot(3)}, Events: []factory.Event{event}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASampleOfTheSoak(t *testing.T) {
	for seed := range uint64(25) {
		if err := Try(seed); err != nil {
			t.Fatal(err)
		}
	}
}
