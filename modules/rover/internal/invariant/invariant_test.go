package invariant

import (
	"testing"

	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

func TestBuiltInRulesKeepTheInvariants(t *testing.T) {
	for _, name := range pilot.BuiltIns() {
		text, _ := pilot.BuiltIn(name)
		set, _ := pilot.Review(text)
		for seed := range uint64(6) {
			if _, err := Play(set, seed); err != nil {
				t.Errorf("%v\nrepeat with: allhands rover run %s --seed %d --log", err, name, seed)
			}
		}
	}
}

func TestMapsOfEveryLevel(t *testing.T) {
	for i := range 5 * rover.LastLevel {
		seed, level := uint64(i), 1+i%rover.LastLevel
		if m := rover.NewMap(seed, level); Map(&m, level) != nil {
			t.Errorf("NewMap(%d, %d): %v", seed, level, Map(&m, level))
		}
	}
}

func TestTamperingIsNoticed(t *testing.T) {
	for name, tamper := range map[string]func(*rover.World){
		"free power": func(w *rover.World) { w.Power += 2 },
		"a leap":     func(w *rover.World) { w.Rover.X++ },
		"a gift":     func(w *rover.World) { w.Score++ },
		"new fog":    func(w *rover.World) { w.Revealed.Set(rover.Point{X: 9, Y: 9}, false) },
	} {
		before := rover.NewWorld(1, rover.StandardTuning())
		after := before
		outcome := after.Step(rover.Scan)
		tamper(&after)
		if Turn(&before, outcome, &after) == nil {
			t.Errorf("%s went unnoticed", name)
		}
	}
}
