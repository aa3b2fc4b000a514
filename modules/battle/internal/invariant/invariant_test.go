package invariant

import (
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// TestInvariantsHold plays each of the 16 pairings five times as it comes, and five
// times with random hulls, doctrines and orders.
func TestInvariantsHold(t *testing.T) {
	seeds := []uint64{
		14945, // a boarder with no way home must not turn back and forth
		73409, // crews that run at each other through a row of rooms must not lock up
	}
	for seed := range uint64(5 * 2 * 16) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		played, err := Scenario(seed, nil, crew.Choice[space.Region]{})
		if err == nil {
			err = Check(played)
		}
		if err != nil {
			t.Errorf("%v\nTo repeat it: allhands battle soak --runs 1 --seed %d", err, seed)
		}
	}
}

// spoilFirst changes the first event of a type on the left side for which spoil returns true.
func spoilFirst[E battle.Event](t *timeline.Timeline, spoil func(*E) bool) {
	for _, frame := range t.Frames() {
		for i, event := range frame.Events {
			if e, ok := event.(E); ok && e.Where() == 1 && spoil(&e) {
				frame.Events[i] = e
				return
			}
		}
	}
}

func TestEachInvariantCanFail(t *testing.T) {
	const frigates = 20
	for want, spoil := range map[string]func(*timeline.Timeline){
		"both stop on": func(t *timeline.Timeline) { t.State(3).Bots[1].At = t.State(3).Bots[0].At },
		"still claims": func(t *timeline.Timeline) {
			bot := &t.State(3).Bots[0]
			bot.State, bot.Job.At = crew.Idle, ship.Square{X: 10, Y: 0}
		},
		"crosses a wall": func(t *timeline.Timeline) {
			spoilFirst(t, func(e *battle.Walked) bool { e.Path[1].X += 2; e.Path[1].Y += 2; return true })
		},
		"while the queue is": func(t *timeline.Timeline) {
			spoilFirst(t, func(e *battle.PowerMoved) bool { e.To = (e.To + 1) % ship.Systems; return e.Granted })
		},
		"out of range":     func(t *timeline.Timeline) { t.State(3).Ships[0].Scans = 9 },
		"has no reason":    func(t *timeline.Timeline) { t.Frames()[2].Decision(2).Reason.Cause = crew.NoCause },
		"without a target": func(t *timeline.Timeline) { t.State(3).Ships[1].Fate = ship.Disabled },
		"another future":   func(t *timeline.Timeline) { t.Latest().Ships[0].HullDamage++ },
	} {
		played, err := Scenario(frigates, ship.StandardRules(), crew.Choice[space.Region]{})
		if err != nil {
			t.Fatal(err)
		}
		spoil(played)
		if err := Check(played); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDitheringAndBlockedBotsAreCaught(t *testing.T) {
	here, there := ship.Square{X: 1}, ship.Square{X: 2}
	for want, goals := range map[string][]ship.Square{
		"dithers": {here, there, here},
		"stuck":   slices.Repeat([]ship.Square{here}, mostBlocked+2),
	} {
		h := habits{map[ecs.ID][]ship.Square{}, map[ecs.ID]int{}}
		var err error
		for i := 1; i < len(goals) && err == nil; i++ {
			state := &battle.State{}
			state.Bots.Add(crew.Bot{State: crew.Walking, Job: crew.Job{At: goals[i-1]}})
			decision := &crew.Decision{Job: crew.Job{At: goals[i]}}
			err = h.check(&battle.Frame{Before: state, After: state, Commands: []battle.Command{{Decision: decision}}})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
