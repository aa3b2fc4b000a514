package battle_test

import (
	"slices"
	"testing"

	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

func newBattle(tb testing.TB, left, right string, seed uint64) *battle.State {
	tb.Helper()
	state, err := battle.New(battle.Duel(ship.Class(left), ship.Class(right), seed))
	if err != nil {
		tb.Fatal(err)
	}
	return state
}

// BenchmarkBattle plays Frigate against Frigate, where the target is 10,000 times real time.
func BenchmarkBattle(b *testing.B) {
	const secondsPerPhase = 2
	var seed uint64
	phases := 0
	for b.Loop() {
		seed++
		state := newBattle(b, "frigate", "frigate", seed)
		new(battle.Thinker).PlayOut(state)
		phases += state.Played
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(phases), "µs/phase")
	b.ReportMetric(float64(phases*secondsPerPhase)/b.Elapsed().Seconds(), "x-real-time")
}

func BenchmarkClone(b *testing.B) {
	state := newBattle(b, "destroyer", "destroyer", 1)
	for b.Loop() {
		state.Clone()
	}
}

// BenchmarkFleets plays six Frigates against six, where a phase may cost eight of a duel's.
func BenchmarkFleets(b *testing.B) {
	fleet := slices.Repeat([]*ship.Hull{ship.Class("frigate")}, battle.MaxFleet)
	var seed uint64
	phases := 0
	for b.Loop() {
		seed++
		state, err := battle.New(battle.Fleets(fleet, fleet, seed))
		if err != nil {
			b.Fatal(err)
		}
		new(battle.Thinker).PlayOut(state)
		phases += state.Played
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(phases), "µs/phase")
}
