package balance

import (
	"testing"

	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

// TestFrigateBattlesAreGoodOnes is a quick look. Fairness takes the thousands of
// battles of "allhands battle balance" to judge.
func TestFrigateBattlesAreGoodOnes(t *testing.T) {
	m := scenario.New(ship.Class("frigate"), ship.Class("frigate"), 1)
	samples := make([]Sample, 40)
	for run := range samples {
		var err error
		if samples[run], err = Play(m.Run(run)); err != nil {
			t.Fatal(err)
		}
	}
	for _, measure := range Judge(m, samples)[1:] {
		if !measure.Met {
			t.Errorf("%+v", measure)
		}
	}
	for _, measure := range Judge(m, make([]Sample, 1)) {
		if measure.Met && measure.Name != "round limit, %" {
			t.Errorf("a battle in which nothing happens meets %+v", measure)
		}
	}
}
