package battle_test

import (
	"testing"

	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

func newBattle(tb testing.TB, left, right string, seed uint64) *battle.State {
	tb.Helper()
	state, err := battle.New(battle.NewSetup(ship.Class(left), ship.Class(right), seed))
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
		battle.Thinker{}.PlayOut(state)
		phases += state.Played
	}
	b.ReportMetric(float64(phases*secondsPerPhase)/b.Elapsed().Seconds(), "x-real-time")
}

func BenchmarkClone(b *testing.B) {
	state := newBattle(b, "destroyer", "destroyer", 1)
	for b.Loop() {
		state.Clone()
	}
}
