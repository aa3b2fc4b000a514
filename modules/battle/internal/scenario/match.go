// Package scenario is a battle as the player sets it up: the engine's scenario, and the doctrine of each
// crew. Everything that plays whole battles starts here.
package scenario

import (
	"iter"
	"reflect"
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// Match is a scenario and how its crews think. Assignment copies it: its setters change no list that it shares.
type Match struct {
	battle.Scenario
	// Doctrines is indexed like Ships; nil means standard.
	Doctrines [battle.MaxShips]*doctrine.Doctrine
	// Captain is set if the player commands the left side only. Mission is the name of the one being played, if any.
	Captain bool
	Mission string
}

// New returns a duel by the standard rules and doctrine.
func New(left, right *ship.Hull, seed uint64) Match {
	return Match{Scenario: battle.Duel(left, right, seed)}
}

// flagship returns the index of a side's first ship.
func (m Match) flagship(side team.Side) int {
	return slices.IndexFunc(m.Ships, func(e battle.Entry) bool { return e.Team == side })
}

// Hull returns that of a side's first ship.
func (m Match) Hull(side team.Side) *ship.Hull { return m.Ships[m.flagship(side)].Hull }

// Hulls returns those of all of a side's ships.
func (m Match) Hulls(side team.Side) (hulls []*ship.Hull) {
	for _, e := range m.Fleet(side) {
		hulls = append(hulls, e.Hull)
	}
	return hulls
}

// HullNames returns the names of those hulls.
func (m Match) HullNames(side team.Side) (names []string) {
	for _, hull := range m.Hulls(side) {
		names = append(names, hull.Design.Name)
	}
	return names
}

// Doctrine returns that of a side's first ship, which is never nil.
func (m Match) Doctrine(side team.Side) *doctrine.Doctrine {
	if d := m.Doctrines[m.flagship(side)]; d != nil {
		return d
	}
	return doctrine.Standard()
}

// SetHull replaces the hull of a side's first ship.
func (m *Match) SetHull(side team.Side, hull *ship.Hull) {
	m.Ships = slices.Clone(m.Ships)
	m.Ships[m.flagship(side)].Hull = hull
}

// SetFleet gives a side from 1 to MaxFleet fresh ships, which follow its doctrine.
// It is for matches without objectives, since ships may change their IDs.
func (m *Match) SetFleet(side team.Side, hulls ...*ship.Hull) {
	was := *m
	m.Ships, m.Doctrines = nil, [battle.MaxShips]*doctrine.Doctrine{}
	for each := range team.Sides {
		if each != side {
			m.Ships = append(m.Ships, was.Fleet(each)...)
			continue
		}
		for _, hull := range hulls {
			m.Ships = append(m.Ships, battle.Entry{Team: side, Hull: hull})
		}
	}
	for each := range team.Sides {
		m.SetDoctrine(each, was.Doctrines[was.flagship(each)])
	}
}

// SetDoctrine has all of a side's ships follow a doctrine.
func (m *Match) SetDoctrine(side team.Side, d *doctrine.Doctrine) {
	for i, e := range m.Ships {
		if e.Team == side {
			m.Doctrines[i] = d
		}
	}
}

// SetOrders gives all of a side's ships their opening orders.
func (m *Match) SetOrders(side team.Side, orders crew.Orders) {
	m.Ships = slices.Clone(m.Ships)
	for i, e := range m.Ships {
		if e.Team == side {
			m.Ships[i].Orders = orders
		}
	}
}

// Equal reports whether two matches play the same.
func (m Match) Equal(other Match) bool {
	return m.Doctrines == other.Doctrines && reflect.DeepEqual(m.Scenario, other.Scenario)
}

// Thinker returns the minds of the crews.
func (m Match) Thinker() *battle.Thinker {
	t := &battle.Thinker{Between: background.Share}
	for i, d := range m.Doctrines {
		if d != nil && !d.Silent() {
			t.Doctrines[i] = d
		}
	}
	return t
}

// Run returns the match of a later run: its seed is so much higher.
func (m Match) Run(run int) Match {
	m.Seed += uint64(run)
	return m
}

// Pairings returns the match for each of the 16 duels of the classes, with the right ship changing faster.
func (m Match) Pairings() (all []Match) {
	for _, left := range ship.Classes() {
		for _, right := range ship.Classes() {
			m.SetFleet(team.Left, left)
			m.SetFleet(team.Right, right)
			all = append(all, m)
		}
	}
	return all
}

// Play plays the whole battle at full speed, and returns its final state.
func (m Match) Play() (*battle.State, error) {
	state, err := battle.New(m.Scenario)
	if err != nil {
		return nil, err
	}
	m.Thinker().PlayOut(state)
	return state, nil
}

// Frames plays the battle on from a state, and keeps no phase that it has yielded.
func (m Match) Frames(s *battle.State) iter.Seq[*battle.Frame] {
	return func(yield func(*battle.Frame) bool) {
		for thinker, s := m.Thinker(), s; !s.Result.Over(); {
			frame := s.Next(thinker.Think(s))
			if !yield(frame) {
				return
			}
			s = frame.After
		}
	}
}
