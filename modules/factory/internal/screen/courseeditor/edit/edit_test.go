package edit

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
)

func at(x, y int) board.Pos { return board.Pos{X: x, Y: y} }

func TestADraggedBeltFormsCurvesAndJunctions(t *testing.T) {
	b := board.New(3, 2)
	RunBelt(b, at(1, 1), board.North, false)
	RunBelt(b, at(1, 2), board.East, false)
	RunBelt(b, at(2, 2), board.East, false)
	RunBelt(b, at(2, 1), board.North, true)
	want := factorytest.Board(t,
		"___", "_F(E,1,((S,D(R)))())_F(E,1,((S,D(R)))())_F(E,1,()())_",
		"___", "_F(N,1,()())_F(N,2,()())_B_", "___")
	if b.String() != want.String() {
		t.Errorf("got\n%v", b)
	}
	Lay(b, at(2, 1), board.Floor{})
	if b.At(at(2, 2)).FromRight {
		t.Error("the junction outlasted its feeder")
	}
}

func TestACurveCyclesThroughAllFourShapes(t *testing.T) {
	b := board.New(1, 1)
	Lay(b, at(1, 1), board.Floor{Kind: board.Belt})
	for _, want := range [][2]bool{{true, false}, {false, true}, {true, true}, {false, false}} {
		CycleCurve(b, at(1, 1))
		if square := b.At(at(1, 1)); [2]bool{square.FromLeft, square.FromRight} != want {
			t.Errorf("got %+v, want %v", square.Floor, want)
		}
	}
}

func TestTheBoardGrowsAndShrinksWithItsTiles(t *testing.T) {
	start, err := course.Load("first-shift")
	if err != nil {
		t.Fatal(err)
	}
	c := start.Clone()
	origin := PlaceTile(&c, start.Board, Corner(at(0, 13)))
	if origin != at(-11, 1) || c.Board.Width() != 24 || c.Board.Height() != 24 {
		t.Fatalf("origin %v, board\n%v", origin, c.Board)
	}
	if c.Flags[0] != at(start.Flags[0].X+12, start.Flags[0].Y) || c.Board.At(at(1, 1)).Kind != board.Pit {
		t.Errorf("flags %v, board\n%v", c.Flags, c.Board)
	}
	if origin := RemoveTile(&c, at(1, 13)); origin != at(13, 1) || !Equal(&c, &start) {
		t.Errorf("origin %v, flags %v, board\n%v", origin, c.Flags, c.Board)
	}
	PlaceTile(&c, start.Board, at(board.MaxSize+1, 1))
	if !Equal(&c, &start) {
		t.Error("the board grew beyond its limit")
	}
}

func TestATurnedTileTakesItsFlagsAlong(t *testing.T) {
	start, _ := course.Load("first-shift")
	start.Flags = []board.Pos{at(2, 3)}
	c := start.Clone()
	TurnTile(&c, at(1, 1), 1)
	if c.Board.String() != start.Board.Rotated(1).String() || c.Flags[0] != at(10, 2) {
		t.Errorf("flags %v, board\n%v", c.Flags, c.Board)
	}
	TurnTile(&c, at(1, 1), 3)
	if !Equal(&c, &start) {
		t.Error("four quarter turns changed the tile")
	}
}

func TestAnyEditsCanBeSavedAndUndone(t *testing.T) {
	tile, _ := course.Load("pinball")
	for seed := range uint64(100) {
		dice := rand.New(rand.NewPCG(seed, 0))
		b := New(board.Course{Board: board.New(12, 12)})
		steps := []*board.Course{b.Course()}
		for range 12 {
			pos, d := at(dice.IntN(18)-2, dice.IntN(18)-2), board.Dir(dice.IntN(4))
			edits := []func(*board.Course){
				func(c *board.Course) {
					RunBelt(c.Board, pos, d, false)
					CycleCurve(c.Board, pos)
					SetCrusher(c.Board, pos, 5)
				},
				func(c *board.Course) { c.Board.SetSide(pos, d, board.Side{Laser: 2}) },
				func(c *board.Course) { AddFlag(c, pos) },
				func(c *board.Course) { Clear(c, pos) },
				func(c *board.Course) { PlaceTile(c, tile.Board, Corner(pos)) },
				func(c *board.Course) { TurnTile(c, Corner(pos), int(d)) },
				func(c *board.Course) { RemoveTile(c, Corner(pos)) },
				func(c *board.Course) { Resize(c, pos.X+3, pos.Y+3) },
			}
			b.EndStep()
			if b.Change(edits[dice.IntN(len(edits))]) {
				steps = append(steps, b.Course())
			}
		}
		c := b.Course()
		read, err := board.Parse(textfile.New("", c.Board.String()))
		if err != nil || !Equal(&board.Course{Board: read}, &board.Course{Board: c.Board}) ||
			slices.ContainsFunc(c.Flags, func(p board.Pos) bool { return !read.Contains(p) }) {
			t.Fatalf("seed %d: %v: flags %v on\n%v", seed, err, c.Flags, c.Board)
		}
		for _, want := range slices.Backward(steps) {
			if b.Course() != want {
				t.Fatalf("seed %d: undo skipped a step", seed)
			}
			b.Undo()
		}
		for b.CanRedo() {
			b.Redo()
		}
		if b.Course() != c {
			t.Fatalf("seed %d: redo did not get back", seed)
		}
	}
}
