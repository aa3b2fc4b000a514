package pilot

import (
	"testing"

	"github.com/allhands/allhands/modules/rover"
)

func TestTheKeptScoresAreThoseOfTheBuiltInRules(t *testing.T) {
	const seeds, stride = 200, 9
	for _, name := range BuiltIns() {
		set, _ := Review(Asset(name))
		kept := BuiltInScores(name)
		if len(kept) != seeds {
			t.Fatalf("%s has %d scores", name, len(kept))
		}
		for i := 0; i < seeds; i += stride {
			run := NewRun(set, uint64(i+1), rover.StandardTuning())
			run.Finish()
			if run.World.Score != kept[i] {
				t.Errorf("`rover run %s --seed %d` scores %d, but built-in-scores.json says %d", name, i+1,
					run.World.Score, kept[i])
			}
		}
	}
}
