package battle

import (
	"encoding/json"
	"hash/fnv"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// State is a battle between two phases. Use [State.Clone] to copy one.
type State struct {
	// Setup is shared by all copies, and never changes.
	Setup *Setup
	// Seed keys the dice from here on. It begins as the set-up's.
	Seed uint64
	// Played counts the phases so far.
	Played int
	// First is the side whose bots act first in this round.
	First Side

	// Ships is indexed by Side.
	Ships ecs.Store[ship.Ship]
	Crews [Sides]crew.Crew
	// Missiles holds each side's own missiles in flight.
	Missiles [Sides]ecs.Store[ship.Missile]
	// Orders are the player's standing orders to each side.
	Orders [Sides]crew.Orders
	// News marks a side whose crew got cause to think again in the last phase:
	// damage, a mending, an enemy launch, the end of a round, an order.
	News [Sides]bool
	// DoctrineFailed marks a side whose crew carry on without their doctrine.
	DoctrineFailed [Sides]bool

	Result Result
}

// Entity IDs are worked out, not counted up, so that an entity has the same
// dice in every branch of a battle.
const (
	idsPerSide  = 1 + crew.MaxBots
	idsPerPhase = int(Sides) * idsPerSide
)

func shipID(side Side) ecs.ID { return ecs.ID(1 + int(side)*idsPerSide) }

func missileID(launcher ecs.ID, played int) ecs.ID { return launcher + ecs.ID((played+1)*idsPerPhase) }

// New returns a battle that is ready for its first phase.
func New(setup Setup) (*State, error) {
	if err := setup.Validate(); err != nil {
		return nil, err
	}
	s := &State{Setup: &setup, Seed: setup.Seed, Result: Result{Winner: Nobody}}
	for side := range Sides {
		rolls := dice.New(s.Seed, 0, int(shipID(side)), int(forHeading))
		towardsEnemy := ship.Heading(int(side) * ship.Headings / 2)
		hex := ship.Hex{Q: int(side) * setup.Range}
		vessel := ship.New(setup.Hulls[side], &setup.Rules, hex, towardsEnemy.Turned(rolls.IntN(3)-1))
		vessel.ID = shipID(side)
		s.Ships.Add(vessel)
		s.Crews[side] = crew.Muster(&vessel)
	}
	s.christen()
	return s, nil
}

// Clone returns a copy with the same future, which shares nothing that changes.
func (s *State) Clone() *State {
	c := *s
	c.Ships = s.Ships.Clone()
	for side := range Sides {
		c.Crews[side] = append(crew.Crew(nil), s.Crews[side]...)
		c.Missiles[side] = s.Missiles[side].Clone()
	}
	return &c
}

// Hash sums up the whole state. It may differ between releases.
func (s *State) Hash() uint64 {
	sum := fnv.New64a()
	// Cloning makes all empty stores alike.
	if err := json.NewEncoder(sum).Encode(s.Clone()); err != nil {
		panic(err) // the state is only numbers and names
	}
	return sum.Sum64()
}

// Clock returns the round and the phase in it, both from 1, that comes after
// some phases have been played. Clock(s.Played) is the next phase.
func (s *State) Clock(played int) (round, phase int) {
	perRound := s.Setup.Rules.PhasesPerRound
	return played/perRound + 1, played%perRound + 1
}

// Range returns the distance between the ships, in hexes.
func (s *State) Range() int { return s.Ships[Left].Hex.Distance(s.Ships[Right].Hex) }

// Situation returns the battle as one side sees it. It points into s.
func (s *State) Situation(side Side) crew.Situation {
	enemy := side.Other()
	return crew.Situation{
		Own: &s.Ships[side], Enemy: &s.Ships[enemy],
		Crew: s.Crews[side], EnemyCrew: s.Crews[enemy],
		Incoming: s.Missiles[enemy], Played: s.Played,
	}
}
