package invariant

import (
	"fmt"
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

// Try plays the Scenario of a seed and checks it. The error says how to repeat it.
func Try(seed uint64) error {
	t, err := Scenario(seed)
	if err == nil {
		err = Check(t)
	}
	if err != nil {
		return fmt.Errorf("%w\nTo repeat it: allhands battle soak --runs 1 --seed %d", err, seed)
	}
	return nil
}

// Scenario plays a battle that a seed stands for. Even seeds go through the 16
// pairings of the classes, left to themselves. Odd seeds have random hulls, crews,
// ranges, doctrines and orders.
func Scenario(seed uint64) (*timeline.Timeline, error) {
	pairings := scenario.New(nil, nil, seed).Pairings()
	m, wild := pairings[seed/2%uint64(len(pairings))], seed%2 == 1
	r := &randomiser{dice.New(seed, 0, 0, 0)}
	if wild {
		if err := r.scramble(&m); err != nil {
			return nil, err
		}
	}
	t, err := timeline.New(m)
	for err == nil && !t.Over() {
		if wild && r.IntN(5) == 0 {
			t.Advance(r.order(t.Latest()))
		} else {
			t.Advance()
		}
	}
	return t, err
}

type randomiser struct{ dice.Stream }

func (r *randomiser) coin() bool { return r.IntN(2) == 0 }

func (r *randomiser) scramble(m *scenario.Match) (err error) {
	m.Range = battle.MinRange + r.IntN(30)
	for side, class := range m.Hulls {
		design := ship.RandomDesign(class.Size, r.Uint64())
		design.Name = "Random"
		if r.coin() {
			for range design.Berths() {
				design.Crew[r.IntN(int(ship.Roles))]++
			}
		}
		if m.Hulls[side], err = design.Build(); err != nil {
			return err
		}
		if m.Doctrines[side], err = r.doctrine(); err != nil {
			return err
		}
	}
	return nil
}

func maybe[T comparable](r *randomiser, value T) crew.Choice[T] {
	if r.IntN(3) == 0 {
		return crew.Choose(value)
	}
	return crew.Choice[T]{}
}

func (r *randomiser) order(s *battle.State) battle.Command {
	side := battle.Side(r.IntN(int(battle.Sides)))
	module := func(of battle.Side) ship.ModuleID { return ship.ModuleID(r.IntN(len(s.Ships[of].Hull.Modules))) }
	if r.coin() {
		errand := maybe(r, crew.Errand{Module: module(side), Stay: r.coin()})
		return battle.Command{Side: side, Dispatch: &battle.Dispatch{Bot: r.IntN(len(s.Crews[side])), Errand: errand}}
	}
	return battle.Command{Side: side, Orders: &crew.Orders{
		Range:        maybe(r, r.IntN(crew.MaxKeepRange+1)),
		SparePower:   maybe(r, ship.System(r.IntN(int(ship.Systems)))),
		FireAt:       maybe(r, 1+r.IntN(5)),
		MissilesFree: maybe(r, r.coin()),
		Aim:          maybe(r, module(side.Other())),
		Flee:         maybe(r, r.coin()),
	}}
}

// doctrine returns a built-in doctrine, or makes rules up from the schema.
func (r *randomiser) doctrine() (*doctrine.Doctrine, error) {
	if builtins := doctrine.Builtins(); r.IntN(3) == 0 {
		return builtins[r.IntN(len(builtins))], nil
	}
	schema := doctrine.Schema()
	list := make([]string, 1+r.IntN(8))
	for i := range list {
		fact, event := schema.Facts[r.IntN(len(schema.Facts))], schema.Events[r.IntN(len(schema.Events))]
		operators := []string{"equal", "notEqual", "lessThan", "greaterThan"}
		operator := operators[r.IntN(len(operators))]
		if r.IntN(40) == 0 {
			operator = "in" // fails in mid-battle, unless its value is text
		}
		list[i] = fmt.Sprintf(`{"conditions": {"all": [{"fact": %q, "params": %s, "operator": %q, "value": %s}]}, "event": {"type": %q, "params": %s}}`,
			fact.Name, r.params(fact.Params), operator, r.value(fact.Type), event.Name, r.params(event.Params))
	}
	set, err := rules.Load(textfile.New("random", "["+strings.Join(list, ",\n")+"]"))
	if err != nil {
		return nil, err
	}
	return doctrine.Of("random", set), nil
}

func (r *randomiser) params(params []rules.Param) string {
	members := make([]string, len(params))
	for i, p := range params {
		members[i] = fmt.Sprintf("%q: %s", p.Name, r.value(p.Type))
	}
	return "{" + strings.Join(members, ", ") + "}"
}

func (r *randomiser) value(t rules.Type) []byte {
	switch {
	case len(t.Choices) > 0:
		return []byte(value.Text(t.Choices[r.IntN(len(t.Choices))]).String())
	case t.Min == t.Max:
		return []byte(value.Int(r.IntN(10)).String())
	}
	return []byte(value.Int(t.Min + r.IntN(t.Max-t.Min+1)).String())
}
