package campaign

import (
	"slices"
	"testing"

	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func frigate(seed uint64) *Voyage { return New(seed, content.Normal, "frigate") }

func (v *Voyage) must(t *testing.T, verb Verb, n int) {
	t.Helper()
	if err := v.Do(Action{verb, n}); err != nil {
		t.Fatalf("verb %d, %d while %s: %v", verb, n, v.Stage, err)
	}
}

// goTo moves the ship straight to the sector's first stop of a kind.
func (v *Voyage) goTo(kind Kind) {
	v.Dock = nil
	v.arrive(1 + slices.IndexFunc(v.Map[1:], func(s Stop) bool { return s.Kind == kind }))
}

// face puts an event to the player.
func (v *Voyage) face(event string) {
	v.Stage, v.Meeting = Choosing, &Meeting{event, v.Crew[0].Name}
}

// conclude ends the battle that waits in a state that is made to order. The player wins, unless that is changed.
func (v *Voyage) conclude(t *testing.T, change func(*battle.State)) {
	t.Helper()
	state, err := battle.New(v.Scenario())
	if err != nil {
		t.Fatal(err)
	}
	state.Result = battle.Result{Winner: team.Left, Ending: battle.Destroyed}
	change(state)
	var tally Tally
	tally.Watch(nil, state)
	v.Conclude(&tally)
}

func win(*battle.State) {}

func warpOut(s *battle.State) {
	s.Ships[0].Fate, s.Result = ship.WarpedOut, battle.Result{Winner: team.Right, Ending: battle.WarpedOut}
}

func capture(s *battle.State) { s.Fleet(team.Right)[0].Fate = ship.Captured }
