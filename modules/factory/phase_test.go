package factory_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
)

// robotOf reads a robot on a strip, such as "3e 2 virtual": column and facing,
// damage, then any of virtual, down and a card's priority for every register.
func robotOf(t *testing.T, text string) factory.Robot {
	t.Helper()
	r := factory.Robot{Status: factory.Racing, Lives: factory.Lives, NextFlag: 2, Pos: board.Pos{Y: 1}}
	words := strings.Fields(text)
	r.Pos.X, r.Damage = int(words[0][0]-'0'), int(words[1][0]-'0')
	if err := r.Facing.UnmarshalText([]byte(words[0][1:])); err != nil {
		t.Fatal(err)
	}
	for _, word := range words[2:] {
		var card factory.Card
		if _, err := fmt.Sscan(word, &card); err == nil {
			r.Registers = factory.Program{card, card, card, card, card}
		}
		r.Virtual, r.Down = r.Virtual || word == "virtual", r.Down || word == "down"
	}
	return r
}

func describe(r factory.Robot) string {
	switch r.Status {
	case factory.Racing:
		return fmt.Sprintf("%d%v %d", r.Pos.X, r.Facing, r.Damage)
	case factory.Finished:
		return fmt.Sprint("place ", r.Place)
	}
	return string(r.Status)
}

func TestFirstPhase(t *testing.T) {
	const east, west = "F(E,1,()())", "F(W,1,()())"
	for _, tc := range []struct{ name, row, before, after string }{
		{"garages repair in every phase", "_R(1)_R(2)_R(2)_", "1n 3, 2n 3, 3n 1", "1n 2, 2n 1, 3n 0"},
		{"a shut-down robot fires but plays no card", "_B_B_B_", "1e 0 down 50, 3n 0", "1e 0, 3n 1"},
		{"a virtual robot does not block a belt", "_" + east + "_B_", "1n 0, 2n 0 virtual", "2n 0, 2n 0"},
		{
			"a virtual robot is not blocked on a belt", "_" + east + "_B_" + west + "_", "1n 0 virtual, 3n 0",
			"2n 0, 2n 0",
		},
		{"only a real robot is shielded from a beam", "#L(2)]B_B_B_", "1n 0, 2n 0 virtual, 3n 0", "1n 2, 2n 2, 3n 0"},
		{
			"a queue behind a cancelled move stays", "_" + east + "_" + east + "_B_" + west + "_", "1n 0, 2n 0, 4n 0",
			"1n 0, 2n 0, 4n 0",
		},
		{
			"a queue behind a wall stays", "_" + east + "_" + east + "_" + east + "#", "1n 0, 2n 0, 3n 0",
			"1n 0, 2n 0, 3n 0",
		},
		{"a pusher pushes off the board", "_B[S(1,)#B_", "1n 0", "wrecked"},
		{"opposed pushers act in seat order", "#S(1,)]B_B_B[S(1,)#", "3n 0, 1n 0", "3n 0, 2n 0"},
		{"a robot pushed off its pusher is skipped", "#S(1,)]B_B_B_", "1n 0, 2n 0", "2n 0, 3n 0"},
		{"a pusher with no phases never acts", "#S()]B_B_", "1n 0", "1n 0"},
		{
			"the higher card finishes first", "_B_B_B_B_B_B_B_B_B_", "8e 0 virtual 50, 8e 0 virtual 60",
			"place 2, place 1",
		},
		{
			"without cards, the lower seat finishes first", "_B_B_B_B_B_B_B_" + east + "_B_",
			"8e 0 virtual down, 8e 0 virtual down", "place 1, place 2",
		},
		{"a robot shot dead on the last flag does not finish", "_B_B_B_B_B_B_B_B_B_", "8e 9 50, 1e 0", "wrecked, 1e 0"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			course := factorytest.Strip(t, tc.row, 0, 9)
			var robots []factory.Robot
			for text := range strings.SplitSeq(tc.before, ",") {
				robots = append(robots, robotOf(t, text))
			}
			factory.PlayPhase(&course, robots, 1, nil)
			var after []string
			for _, robot := range robots {
				after = append(after, describe(robot))
			}
			if got := strings.Join(after, ", "); got != tc.after {
				t.Errorf("got %s, want %s", got, tc.after)
			}
		})
	}
}

func TestPushersThatInterfere(t *testing.T) {
	course := board.Course{Board: factorytest.Board(t,
		"_#S(1,)]_",
		"#S(1,)]B_B_B_",
		"___",
		"_B_B_B_",
		"___",
	), Flags: []board.Pos{{X: 1, Y: 1}, {X: 3, Y: 1}}}
	first, second := robotOf(t, "1n 0"), robotOf(t, "2n 0")
	first.Pos.Y, second.Pos.Y = 2, 2
	robots := []factory.Robot{first, second}
	factory.PlayPhase(&course, robots, 1, nil)
	// The second has left its pusher, and the first arrives under it too late.
	if got := fmt.Sprint(robots[0].Pos, robots[1].Pos); got != "(2,2) (3,2)" {
		t.Errorf("got %s", got)
	}

	course.Board.SetSide(board.Pos{X: 1, Y: 2}, board.North, board.Side{Pusher: true, Phases: board.PhasesOf(1)})
	robots = []factory.Robot{first}
	factory.PlayPhase(&course, robots, 1, nil)
	if robots[0].Pos != (board.Pos{X: 1, Y: 1}) {
		t.Errorf("of two pushers, the north one should act; got %v", robots[0].Pos)
	}
}

func TestDamageLocksFromTheLastRegisterAndOnlyAsDue(t *testing.T) {
	course := factorytest.Strip(t, "#L(2)]B_R(2)_", 0, 9)
	robots := []factory.Robot{robotOf(t, "1n 4 1")}
	factory.PlayPhase(&course, robots, 1, nil)
	if want := [5]bool{3: true, 4: true}; robots[0].Locked != want {
		t.Fatalf("at damage 6, locked is %v", robots[0].Locked)
	}
	robots[0].Damage = 4 // as if repaired within the round
	factory.PlayPhase(&course, robots, 2, nil)
	if robots[0].Damage != 6 || robots[0].Locks() != 2 {
		t.Errorf("hit again, it has %d locks at damage %d", robots[0].Locks(), robots[0].Damage)
	}
}

func TestStatisticsCreditShotsAndPushes(t *testing.T) {
	course := factorytest.Strip(t, "_B_B_G_B_", 0, 9)
	robots := []factory.Robot{robotOf(t, "1e 0 50"), robotOf(t, "2n 0"), robotOf(t, "4n 9")}
	factory.PlayPhase(&course, robots, 1, nil)
	for seat, want := range []factory.Stats{{ShotsLanded: 1, Kills: 2}, {Deaths: 1}, {HitsTaken: 1, Deaths: 1}} {
		if robots[seat].Stats != want {
			t.Errorf("seat %d: got %+v, want %+v", seat, robots[seat].Stats, want)
		}
	}
}
