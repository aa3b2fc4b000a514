// Package plan holds a known way to win each built-in mission. A plan commands through the captain's chair,
// and goes only by what the battle screen shows.
package plan

import (
	"slices"

	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/ship"
)

// The percentages of a mission's battles that its plan must win, and that the crew alone may win after the tutorial.
const (
	LeastByPlan = 70
	MostAlone   = 35
)

// Plan is what a captain does before each phase. It serves one battle. The nil Plan leaves the crew alone.
type Plan []move

// move looks at the battle and perhaps gives an order.
type move func(c *captain.Chair)

// Play plays a mission by a plan, and returns the final state.
func Play(m *mission.Mission, seed uint64, plan Plan) (*battle.State, error) {
	match := m.Match(seed)
	state, err := battle.New(match.Scenario)
	if err != nil {
		return nil, err
	}
	chair := captain.Chair{Limits: m.Limits, Thinker: match.Thinker(), State: state}
	for len(plan) > 0 && !chair.State.Result.Over() {
		plan.follow(&chair)
		chair.Next(chair.State.Next(chair.Thinker.Think(chair.State, chair.Commands...)))
	}
	chair.Thinker.PlayOut(chair.State)
	return chair.State, nil
}

func (p Plan) follow(c *captain.Chair) {
	for _, move := range p {
		move(c)
	}
}

// sign is something that a captain can see.
type sign func(s *battle.State) bool

// once makes some moves from the first phase on in which a sign is seen.
func once(seen sign, moves ...move) move {
	begun := false
	return func(c *captain.Chair) {
		begun = begun || seen(c.State)
		if begun {
			Plan(moves).follow(c)
		}
	}
}

func never(*battle.State) bool { return false }

func beaten(name string) sign {
	return func(s *battle.State) bool { return named(s, name).Fate.Out() }
}

func arrived(name string) sign {
	return func(s *battle.State) bool { return named(s, name).Fate != ship.Awaited }
}

func named(s *battle.State, name string) *ship.Ship {
	return &s.Ships[slices.IndexFunc(s.Ships, func(own ship.Ship) bool { return own.Name == name })]
}
