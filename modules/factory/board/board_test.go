package board_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
)

// sample has every element.
const sample = `_#S()]_
#L(1)]D(L)_R(2)[L(2)#S(1,5,)]G_
___
_F(E,1,((S,D(R))(N,D(L)))())_F(N,2,((W,D(L)))(2,4,))_B#
_[S(3,)#_
.
`

func parse(data string) (*board.Board, error) {
	text, err := textfile.Decode("t.rra", []byte(data))
	if err != nil {
		return nil, err
	}
	return board.Parse(text)
}

func TestParseReadsEveryElement(t *testing.T) {
	b := factorytest.Board(t, sample)
	for pos, want := range map[board.Pos]board.Square{
		{X: 1, Y: 2}: {Floor: board.Floor{Kind: board.Gear}, Sides: [4]board.Side{board.West: {Wall: true, Laser: 1}}},
		{X: 2, Y: 2}: {
			Floor: board.Floor{Kind: board.Garage, Repair: 2},
			Sides: [4]board.Side{board.North: {Wall: true, Pusher: true}, board.East: {Wall: true, Laser: 2}},
		},
		{X: 3, Y: 2}: {
			Floor: board.Floor{Kind: board.Pit}, Sides: [4]board.Side{
				board.West: {Wall: true, Pusher: true, Phases: board.PhasesOf(1, 5)},
			},
		},
		{X: 1, Y: 1}: {Floor: board.Floor{Kind: board.Belt, Dir: board.East, FromLeft: true, FromRight: true}},
		{X: 2, Y: 1}: {
			Floor: board.Floor{Kind: board.Belt, Express: true, FromLeft: true, Crusher: board.PhasesOf(2, 4)},
			Sides: [4]board.Side{board.South: {Wall: true, Pusher: true, Phases: board.PhasesOf(3)}},
		},
		{X: 4, Y: 1}: {Floor: board.Floor{Kind: board.Pit}},
	} {
		if got := b.At(pos); got != want {
			t.Errorf("%v: got %+v, want %+v", pos, got, want)
		}
	}
}

func TestFilesAsPeopleSaveThemReadTheSame(t *testing.T) {
	for name, text := range map[string]string{
		"clean":           sample,
		"CRLF":            strings.ReplaceAll(sample, "\n", "\r\n"),
		"byte order mark": "\ufeff" + sample,
		"blank lines":     "\n" + strings.ReplaceAll(sample, "\n", "\n\n"),
		"spaces":          strings.ReplaceAll(sample, "\n", " \t\n  "),
		"no dot":          strings.TrimSuffix(sample, "\n.\n"),
		"dot on the row":  strings.TrimSuffix(sample, "\n.\n") + ".",
		"entries swapped": strings.Replace(sample, "(S,D(R))(N,D(L))", "(N,D(R))(S,D(L))", 1),
	} {
		if b, err := parse(text); err != nil || b.String() != sample {
			t.Errorf("%s: got %v, %v", name, b, err)
		}
	}
}

func TestMistakesAreLocated(t *testing.T) {
	for text, want := range map[string]string{
		"\n\n":                          "t.rra:1:1: There is no board",
		"___\n_B_B_\n___":               "t.rra:2:6: This row ends after 2 of 3",
		"__\n_B_B_B_\n__":               "t.rra:2:6: This row is longer",
		"__\n\n_B_B_\n_":                "t.rra:4:2: This row ends after 1 of 2",
		"__\n_B_ä_\n__":                 `t.rra:2:4: Unknown floor: "ä"`,
		"__\n_BB_\n__":                  "t.rra:2:3: Expected an edge",
		"_\n#L(4)]B_\n_":                `t.rra:2:4: Found "4" where one of these belongs: 1 2 3`,
		"_\n_F(N,1,((S,D(L)))())_\n_":   `t.rra:2:10: Found "S" where one of these belongs: W E`,
		"_\n_F(N,1,()(2":                "t.rra:2:12: Found the end of the row",
		"_\n_B_\n":                      "t.rra:2:4: The board ends too soon",
		strings.Repeat("_", 61):         "t.rra:1:1: The board is too large",
		strings.Repeat("_\n_B_\n", 100): "t.rra:122:1: The board is too large",
	} {
		if _, err := parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestRotated(t *testing.T) {
	b := factorytest.Board(t, "__", "#L(1)]F(E,1,((S,D(R)))())_D(R)_", "__")
	if got, want := b.Rotated(1).String(), "_\n_D(R)_\n_\n_F(N,1,((E,D(R)))())_\n[L(1)#\n.\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if b := factorytest.Board(t, sample); b.Rotated(3).Rotated(1).String() != sample {
		t.Error("four quarter turns changed the board")
	}
}

func TestPlaceJoinsWallsOnASeamAndKeepsDevices(t *testing.T) {
	b := board.New(3, 1)
	b.Place(factorytest.Board(t, "_", "_G[L(2)#", "_"), board.Pos{X: 1, Y: 1})
	b.Place(factorytest.Board(t, "___", "_B#B#G_", "___"), board.Pos{X: 2, Y: 1})
	if got, want := b.String(), "___\n_G[L(2)#B#B#\n___\n.\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	b.SetSide(board.Pos{X: 2, Y: 1}, board.West, board.Side{})
	if side := b.At(board.Pos{X: 1, Y: 1}).Sides[board.East]; side != (board.Side{}) {
		t.Errorf("a wall was removed, but its other face is %+v", side)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("[L(1)#\n[S(1,)#B#L(3)]\n#S()].")
	f.Fuzz(func(t *testing.T, text string) {
		b, err := parse(text)
		if err != nil {
			if problem, ok := errors.AsType[*textfile.Problem](err); !ok || problem.What.Error() == problem.What.Key {
				t.Fatalf("no proper message: %v", err)
			}
			return
		}
		if again, err := parse(b.String()); err != nil || !reflect.DeepEqual(b, again) {
			t.Fatalf("written and read again, it differs (%v):\n%v", err, b)
		}
	})
}
