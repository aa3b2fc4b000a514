package scout

import (
	"fmt"
	"slices"
	"testing"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
)

func robotAt(x int, facing board.Dir, program factory.Program) factory.Robot {
	return factory.Robot{
		Status: factory.Racing, Lives: factory.Lives, NextFlag: 2, Pos: board.Pos{X: x, Y: 1}, Facing: facing,
		Registers: program,
	}
}

func TestTraceFollowsTheProgramSoFarAndWarnsOfDeath(t *testing.T) {
	course := factorytest.Strip(t, "_B_F(E,1,()())_D(R)_B_", 1, 4)
	plan := Trace(&course, robotAt(1, board.East, factory.Program{50, 0, 51}))
	got := fmt.Sprint(plan.Path, plan.End.Facing, len(plan.After))
	if got != "[(1,1) (2,1) (3,1)] s 1" || plan.Death != nil {
		t.Errorf("got %s, death %v", got, plan.Death)
	}
	plan = Trace(&course, robotAt(1, board.East, factory.Program{50, 51, 52}))
	if plan.Death == nil || plan.Death.Cause != factory.ByEdge || plan.Death.Phase != 2 {
		t.Errorf("got death %+v", plan.Death)
	}
}

func TestSpoilerNamesThePushThatMattered(t *testing.T) {
	course := factorytest.Strip(t, "#B_B_B_B_B_B#", 1, 6)
	round := factory.Round{Start: []factory.Robot{
		robotAt(2, board.North, factory.Program{1, 2, 3, 4, 5}),
		robotAt(1, board.East, factory.Program{7, 25, 50, 8, 26}),
	}}
	robots := slices.Clone(round.Start)
	for phase := 1; phase <= board.PhaseCount; phase++ {
		round.Events = factory.PlayPhase(&course, robots, phase, round.Events)
	}
	index, spoiled := Spoiler(&course, round, 0)
	if !spoiled || round.Events[index].Phase != 3 || round.Events[index].By != 1 ||
		round.Events[index].Cause != factory.ByPush {
		t.Errorf("got event %d, %t", index, spoiled)
	}
	if _, spoiled := Spoiler(&course, round, 1); spoiled {
		t.Error("the pusher's plan held")
	}
}

func TestGaps(t *testing.T) {
	const west = "F(W,1,()(1,2,3,4,5,))_"
	for row, want := range map[string]string{
		"_B_B_B_B_B_B_":                          "",
		"_B_B#B_B_B_B_":                          "flag 2, sealed true",
		"_B_B_G_B_B_B_":                          "flag 2, sealed true",
		"_B_" + west + west + west + west + "B_": "flag 2, sealed false",
	} {
		course, got := factorytest.Strip(t, row, 1, 6), ""
		for _, gap := range Gaps(&course) {
			got += fmt.Sprintf("flag %d, sealed %t", gap.Flag, gap.Sealed)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", row, got, want)
		}
	}
}
