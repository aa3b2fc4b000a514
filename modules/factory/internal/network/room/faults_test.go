package room

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

var (
	faultRaces = flag.Int("races", 25, "how many races TestRacesSurviveFaults runs")
	firstSeed  = flag.Uint64("seed", 1, "the seed of the first")
)

// gauntlet is small, and so full of lasers and garages that every question comes up.
func gauntlet(t *testing.T) board.Course {
	return board.Course{Name: "gauntlet", Flags: []board.Pos{{X: 1, Y: 1}, {X: 4, Y: 3}, {X: 1, Y: 3}},
		Board: factorytest.Board(t,
			"####", "#B_R(1)_B_B#", "____", "#L(2)]B_B_B_B#", "____", "#B_R(1)_B_R(1)_", "####")}
}

func TestRacesSurviveFaults(t *testing.T) {
	course, faults, rounds := gauntlet(t), map[[2]string]int{}, 0
	chart := autobot.Survey(&course)
	for seed := *firstSeed; seed < *firstSeed+uint64(*faultRaces); seed++ {
		n := badNetwork(seed, course, chart, faults)
		if err := n.race(); err != nil {
			t.Fatalf("%v\nrepeat with: go test ./modules/factory/internal/network/room -run Faults -races 1 -seed %d",
				err, seed)
		}
		rounds += len(n.room.Match().Rounds())
	}
	total := 0
	for _, count := range faults {
		total += count
	}
	t.Logf("%d races, %d rounds, %d faults", *faultRaces, rounds, total)

	// A sample reaches the common stages; the whole run must reach them all.
	stages := []string{"facing", "program", "reentry"}
	if *faultRaces >= 1000 {
		stages = append(stages, "power", "unlock")
	}
	for _, stage := range stages {
		for _, fault := range []string{"drop", "half open", "delay", "repeat", "deadline"} {
			if *faultRaces >= 25 && faults[[2]string{fault, stage}] == 0 {
				t.Errorf("no %s struck at the question %q", fault, stage)
			}
		}
	}
}

func badNetwork(seed uint64, course board.Course, chart *autobot.Chart, faults map[[2]string]int) *network {
	n := &network{dice: rand.New(rand.NewPCG(seed, 0)), now: time.Unix(1e9, 0), chart: chart, faults: faults}
	people := 1 + n.dice.IntN(factory.MaxSeats)
	n.config = Config{Course: course, Seed: seed, Save: n.save, Chart: func() *autobot.Chart { return chart }}
	if people < factory.MaxSeats && n.dice.IntN(2) == 0 {
		n.config.Bots = []autobot.Level{autobot.Easy}
	}
	n.config.Terms = protocol.Terms{TimeLimit: 60, FillLate: n.dice.IntN(2) == 0, StartsAt: people + len(n.config.Bots)}
	n.config.StandInAfter = time.Duration(n.dice.IntN(2)) * 10 * time.Second
	n.room = New(n.config)
	for i := range people + 1 {
		hello := protocol.Hello{Name: "Robot", Watch: i == people, Token: fmt.Sprint("the token of caller ", i)}
		n.callers = append(n.callers, &caller{hello: hello, session: client.NewSession(hello)})
	}
	return n
}

// race runs to the end, and checks that every caller agrees with the room.
func (n *network) race() error {
	for turn := 0; !n.finished(); turn++ {
		if turn > 1_000_000 {
			return errors.New("the race does not end")
		}
		if err := n.misbehave(); err != nil {
			return err
		}
	}
	match := n.room.Match()
	for i, c := range n.callers {
		state, played := c.session.State(), match.Rounds()
		if !reflect.DeepEqual(*state.View, match.View(n.seatOf(c))) {
			return fmt.Errorf("caller %d ends with %+v, the room with %+v", i, state.View, match.View(n.seatOf(c)))
		}
		if !reflect.DeepEqual(state.Rounds, played[len(played)-len(state.Rounds):]) {
			return fmt.Errorf("caller %d saw other rounds", i)
		}
		if recording, err := state.Recording(); err != nil || recording.Seed != n.config.Seed {
			return fmt.Errorf("caller %d has no good recording: %w", i, err)
		}
	}
	return nil
}
