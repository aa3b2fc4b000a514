package invariant

import (
	"cmp"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// Scenario plays a battle that a seed stands for. Even seeds go through the 16 pairings of the classes, left to
// themselves. Odd seeds have random fleets, crews, terrain, objectives, doctrines and orders. With nil for
// rules, the seed picks a built-in set too.
func Scenario(seed uint64, rules *ship.Rules, region crew.Choice[space.Region]) (*timeline.Timeline, error) {
	pairings := scenario.New(ship.Class("skiff"), ship.Class("skiff"), seed).Pairings()
	m, wild := pairings[seed/2%uint64(len(pairings))], seed%2 == 1
	r := &randomiser{dice.New(seed, 0, 0, 0)}
	if rules == nil && r.IntN(4) == 0 {
		rules = ship.RuleSet(ship.RuleSetNames[r.IntN(len(ship.RuleSetNames))])
	}
	m.UseRules(cmp.Or(rules, m.Rules))
	if wild {
		if err := r.scramble(&m); err != nil {
			return nil, err
		}
	}
	m.Region = region.Or(m.Region)
	return r.play(m)
}

// Play plays a match: with random orders if its seed is odd.
func Play(m scenario.Match) (*timeline.Timeline, error) {
	return (&randomiser{dice.New(m.Seed, 0, 0, 0)}).play(m)
}

func (r *randomiser) play(m scenario.Match) (*timeline.Timeline, error) {
	t, err := timeline.New(m)
	for err == nil && !t.Over() {
		if m.Seed%2 == 1 && r.IntN(5) == 0 {
			t.Advance(r.order(t.Latest()))
		} else {
			t.Advance()
		}
	}
	return t, err
}

type randomiser struct{ dice.Stream }

func (r *randomiser) coin() bool { return r.IntN(2) == 0 }

func (r *randomiser) hex() space.Hex { return space.Hex{Q: r.IntN(30) - 5, R: r.IntN(21) - 10} }

func (r *randomiser) scramble(m *scenario.Match) (err error) {
	m.Range, m.Region, m.Ships = battle.MinRange+r.IntN(30), space.Region(r.IntN(int(space.Regions))), nil
	for side := range team.Sides {
		for n := range 1 + r.IntN(1+r.IntN(1+r.IntN(battle.MaxFleet))) {
			e := battle.Entry{Team: side, Hull: r.hull()}
			if n > 0 && r.IntN(3) == 0 {
				e.Arrives = r.IntN(30)
			}
			m.Doctrines[len(m.Ships)], err = r.doctrine()
			if err != nil {
				return err
			}
			m.Ships = append(m.Ships, e)
		}
	}
	for r.IntN(3) == 0 && len(m.Objectives) < battle.MaxObjectives {
		m.Objectives = append(m.Objectives, r.objective(m))
	}
	return nil
}

// hull returns a built-in hull, as often as not the one that boards, or else a random one.
func (r *randomiser) hull() *ship.Hull {
	switch builtins := ship.Builtins(); r.IntN(4) {
	case 0:
		return ship.Class("boarder")
	case 1:
		return builtins[r.IntN(len(builtins))]
	}
	design := ship.RandomDesign(2+r.IntN(1+r.IntN(ship.MaxSize-1)), r.Uint64())
	design.Name = "Random"
	if r.coin() {
		for range design.Berths() {
			design.Crew[r.IntN(int(ship.Roles))]++
		}
	}
	return design.Sketch()
}

func (r *randomiser) objective(m *scenario.Match) crew.Objective {
	o := crew.Objective{Task: crew.Task(r.IntN(int(crew.Tasks))), Place: r.hex(), Radius: r.IntN(5)}
	o.Phases = 1 + r.IntN(90)
	left := len(m.Fleet(team.Left))
	switch o.Task {
	case crew.Destroy, crew.Disable, crew.Capture:
		o.Ship = crew.ShipID(left + r.IntN(len(m.Ships)-left))
	case crew.Escort, crew.Reach:
		o.Ship = crew.ShipID(r.IntN(left))
	}
	return o
}

func maybe[T comparable](r *randomiser, value T) crew.Choice[T] {
	if r.IntN(4) == 0 {
		return crew.Choose(value)
	}
	return crew.Choice[T]{}
}

func (r *randomiser) order(s *battle.State) battle.Command {
	own := &s.Ships[r.IntN(len(s.Ships))]
	for !own.Present() {
		own = &s.Ships[r.IntN(len(s.Ships))]
	}
	module := func(of *ship.Ship) ship.ModuleID { return ship.ModuleID(r.IntN(len(of.Hull.Modules))) }
	system := ship.System(r.IntN(int(ship.Systems)))
	switch bots := s.Crew(own.ID); r.IntN(5) {
	case 0:
		return battle.Command{Ship: own.ID, Request: &system}
	case 1, 2:
		errand := maybe(r, crew.Errand{Module: module(own), Stay: r.coin()})
		return battle.Command{Ship: own.ID, Dispatch: &battle.Dispatch{Bot: bots[r.IntN(len(bots))].ID, Errand: errand}}
	}
	target := maybe(r, s.NearestEnemy(own).ID)
	return battle.Command{Ship: own.ID, Orders: &crew.Orders{
		Range:        maybe(r, r.IntN(crew.MaxKeepRange+1)),
		SparePower:   maybe(r, system),
		FireAt:       maybe(r, 1+r.IntN(ship.MaxSize)),
		MissilesFree: maybe(r, r.coin()),
		Aim:          maybe(r, module(s.Ship(target.Or(own.Target)))),
		Flee:         maybe(r, r.coin()),
		Target:       target,
		Course:       maybe(r, r.hex()),
		Board:        maybe(r, r.coin()),
		HoldFire:     maybe(r, r.coin()),
	}}
}
