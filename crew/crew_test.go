package crew

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/looplab/fsm"

	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

var update = flag.Bool("update", false, "rewrite the state diagram in the docs")

func TestTheStateDiagramInTheDocsIsCurrent(t *testing.T) {
	const page, fence = "../docs/crew-states.md", "```"
	diagram, err := fsm.VisualizeForMermaidWithGraphType(newMachine().FSM, fsm.StateDiagram)
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(string(got), fence)
	_, after, _ := strings.Cut(rest, fence)
	want := before + fence + "mermaid\n" + diagram + fence + after
	if *update {
		err = os.WriteFile(page, []byte(want), 0o644)
	}
	if err != nil || !*update && string(got) != want {
		t.Errorf("%s is out of date (%v): run go test ./crew -update", page, err)
	}
}

func TestTheMachineChoosesTheState(t *testing.T) {
	bot := Bot{Job: Job{Action: Pump}}
	for _, step := range []struct {
		report Report
		want   State
	}{
		{SetOut, Walking}, {LacksPower, WaitingForPower}, {CanWork, Working}, {Struck, Broken},
		{CanWork, Broken}, {Mended, Idle}, {MetEnemy, Fighting}, {HurtAbroad, Retreating}, {SetOut, Retreating},
		{Teleported, Idle}, {PastMending, Lost}, {Mended, Lost},
	} {
		if bot.Tell(step.report); bot.State != step.want {
			t.Fatalf("after %s it is %s, want %s", step.report, bot.State, step.want)
		}
	}
	if bot.Job.Action != StandBy {
		t.Error("it kept its job through breaking")
	}
}

// TestChanceIsExact counts all the ways in which four dice can fall.
func TestChanceIsExact(t *testing.T) {
	for difficulty := range 18 {
		for rerolls := range 3 {
			check := Check{Difficulty: difficulty, Skill: 3, RoleReroll: rerolls > 0, ScanReroll: rerolls > 1}
			var ways ship.Chance
			for n := range int(ship.Certain) {
				dice, spare := []int{n%6 + 1, n/6%6 + 1}, []int{n/36%6 + 1, n/216 + 1}
				passes := func() bool { return dice[0]+dice[1]+3 >= difficulty && dice[0]+dice[1] != 2 }
				for _, die := range spare[:rerolls] {
					if !passes() {
						dice = []int{slices.Max(dice), die}
					}
				}
				if passes() {
					ways++
				}
			}
			if check.Chance() != ways {
				t.Errorf("%+v: chance %d, counted %d", check, check.Chance(), ways)
			}
		}
	}
}

// TestWalkersNeverShareASquare plays along the corridor through a Frigate's
// Science Bays, where y is 12 and the terminals are at x 6, 8, 11, 13, 16 and 18.
func TestWalkersNeverShareASquare(t *testing.T) {
	type walker struct{ from, to, stops int }
	for name, walkers := range map[string][]walker{
		"they pass through each other":                 {{7, 12, 12}, {12, 7, 7}},
		"the earlier bot gets the square":              {{7, 18, 15}, {10, 15, 14}},
		"whoever stands still keeps theirs":            {{7, 18, 14}, {15, 15, 15}},
		"nobody stops on another's terminal":           {{5, 18, 12}},
		"one that is pushed back pushes the next back": {{15, 15, 15}, {7, 18, 14}, {6, 16, 12}},
	} {
		vessel := ship.New(ship.Class("frigate"), ship.RuleSet("classic"), space.Course{})
		bots := make(Deck, len(walkers))
		for i, w := range walkers {
			bots[i] = &Bot{Place: Place{At: ship.Square{X: w.from, Y: 12}}}
			bots[i].Take(&Decision{Job: Job{At: ship.Square{X: w.to, Y: 12}}})
			bots[i].Tell(SetOut)
		}
		bots.Walk(&vessel, make([]Stroll, len(bots)))
		for i, w := range walkers {
			if want := (ship.Square{X: w.stops, Y: 12}); bots[i].At != want {
				t.Errorf("%s: bot %d stops on %v, want %v", name, i, bots[i].At, want)
			}
		}
	}
}

func TestEveryCauseHasItsOwnName(t *testing.T) {
	for cause := range Causes {
		var read Cause
		if err := read.UnmarshalText([]byte(cause.String())); err != nil || read != cause {
			t.Errorf("cause %d reads back as %d (%v)", cause, read, err)
		}
	}
}

func TestBotsOfOneRoleGetBerthsOfTheirOwn(t *testing.T) {
	var deck Deck
	taken := map[ship.Square]bool{}
	for range 8 {
		bot := &Bot{Role: ship.Engineering}
		deck.Berth(ship.Class("skiff"), bot)
		taken[bot.At] = true
	}
	if len(taken) != 8 || len(deck) != 8 {
		t.Errorf("%d bots stand on %d squares", len(deck), len(taken))
	}
}
