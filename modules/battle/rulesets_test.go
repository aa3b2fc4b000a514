package battle

import (
	"reflect"
	"testing"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// TestNoRuleNumbersHangOrCrashABattle plays by rules whose numbers are drawn from the ends of their ranges.
func TestNoRuleNumbersHangOrCrashABattle(t *testing.T) {
	for seed := range uint64(60) {
		rolls, rules := dice.New(seed, 0, 0, 0), *ship.StandardRules()
		for _, field := range reflect.ValueOf(&rules).Elem().Fields() {
			if field.Kind() != reflect.Int || field.Type() != reflect.TypeFor[int]() || rolls.IntN(3) > 0 {
				continue
			}
			before := rules
			field.SetInt([]int64{0, 0, 1, 6, 8, 100}[rolls.IntN(6)])
			if key, _ := rules.Problem(); key != "" {
				rules = before
			}
		}
		rules.RoundLimit = min(rules.RoundLimit, 8)
		hulls := ship.Builtins()
		pick := func() *ship.Hull { return hulls[rolls.IntN(len(hulls))] }
		scenario := Fleets([]*ship.Hull{pick(), ship.Class("boarder")}, []*ship.Hull{pick()}, seed)
		scenario.Rules, scenario.Range, scenario.Region = &rules, 6, space.Region(seed)%space.Regions
		state, err := New(scenario)
		if err != nil {
			t.Fatal(err)
		}
		new(Thinker).PlayOut(state)
		if state.Played > rules.RoundLimit*rules.PhasesPerRound {
			t.Errorf("seed %d took %d phases", seed, state.Played)
		}
	}
}
