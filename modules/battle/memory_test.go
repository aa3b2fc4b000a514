package battle

import (
	"reflect"
	"testing"

	"github.com/allhands/allhands/ship"
)

func TestThinkingKeepsNothingFromEarlierPhases(t *testing.T) {
	used, thinker := &memory{}, &Thinker{}
	for seed := range uint64(12) {
		s, err := New(Duel(ship.Class("frigate"), ship.Class("skiff"), seed))
		if err != nil {
			t.Fatal(err)
		}
		for !s.Result.Over() {
			fresh := (&memory{}).think(thinker, s)
			if !reflect.DeepEqual(fresh, used.think(thinker, s)) {
				t.Fatalf("seed %d, phase %d: a used memory decides otherwise than a fresh one", seed, s.Played)
			}
			s.Step(fresh)
		}
	}
}
