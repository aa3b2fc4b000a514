package battle

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// The limits of a scenario.
const (
	// MinRange, DefaultRange and MaxRange are the distances at which the sides can start, in hexes.
	MinRange     = 1
	DefaultRange = 20
	MaxRange     = 60

	MaxFleet      = 6
	MaxShips      = MaxFleet * int(team.Sides)
	MaxBodies     = 60
	MaxRadius     = 12
	MaxObjectives = 8
)

// Scenario is all that a battle starts from. Copies share their lists, so replace a list and never change one.
type Scenario struct {
	Seed  uint64      `json:"-"`
	Rules *ship.Rules `json:"rules"`
	// Range is how far apart the sides start: the left at the origin, and the right to the east of it.
	Range int `json:"range"`
	// Region is the terrain that the seed makes, and Bodies is more of it, placed by hand.
	Region space.Region  `json:"terrain,omitzero"`
	Bodies space.Terrain `json:"bodies,omitempty"`
	// Sky is the seed of the backdrop, if that is not the battle's own. No rule reads it.
	Sky uint64 `json:"sky,omitzero"`
	// Ships has the ship with ID crew.ShipID(n) at index n.
	Ships      []Entry          `json:"ships"`
	Objectives []crew.Objective `json:"objectives,omitempty"`
}

// Entry is one ship of a scenario. It needs only a Team and a Hull.
type Entry struct {
	Team team.Side  `json:"team"`
	Hull *ship.Hull `json:"hull"`
	// Name is drawn by lot if it is empty.
	Name string `json:"name,omitzero"`
	// Start is left open for a place in the side's formation.
	Start crew.Choice[space.Course] `json:"start,omitzero"`
	// Arrives is the number of phases before it joins the battle. It comes early if its side has no other ship left.
	Arrives int `json:"arrives,omitzero"`
	// Vital ends the battle for its whole side when it leaves it, in whatever way.
	Vital bool `json:"vital,omitzero"`
	// HullDamage and Damage, the damage markers by ModuleID, are what it brings from earlier battles.
	HullDamage int   `json:"hull_damage,omitzero"`
	Damage     []int `json:"damage,omitempty"`
	// Crew replaces the hull's own, if it is not empty. Its bots get their IDs in the order of their roles.
	Crew []Recruit `json:"crew,omitempty"`
	// Orders stand from the first phase.
	Orders crew.Orders `json:"orders,omitzero"`
}

// Recruit is one bot of an Entry.
type Recruit struct {
	// Name is drawn by lot if it is empty.
	Name      string          `json:"name,omitzero"`
	Role      ship.Role       `json:"role"`
	Character *crew.Character `json:"character,omitempty"`
}

// Duel returns the scenario of two ships, at the usual range and by the standard rules.
func Duel(left, right *ship.Hull, seed uint64) Scenario {
	return Fleets([]*ship.Hull{left}, []*ship.Hull{right}, seed)
}

// Fleets is [Duel] for any number of ships.
func Fleets(left, right []*ship.Hull, seed uint64) Scenario {
	s := Scenario{Seed: seed, Range: DefaultRange}
	s.UseRules(ship.StandardRules())
	for side, hulls := range [][]*ship.Hull{left, right} {
		for _, hull := range hulls {
			s.Ships = append(s.Ships, Entry{Team: team.Side(side), Hull: hull})
		}
	}
	return s
}

// UseRules sets the rules, and with them the terrain that they are usually played in.
func (s *Scenario) UseRules(rules *ship.Rules) { s.Rules, s.Region = rules, rules.Terrain }

// Fleet returns the entries of one side.
func (s *Scenario) Fleet(side team.Side) []Entry {
	return slices.DeleteFunc(slices.Clone(s.Ships), func(e Entry) bool { return e.Team != side })
}

// Price returns what the hulls of one side cost.
func (s *Scenario) Price(side team.Side) (price int) {
	for _, e := range s.Fleet(side) {
		price += e.Hull.Price
	}
	return price
}

// Recruits returns the entry's bots in the order in which they act, which is that of their IDs.
func (e *Entry) Recruits() []Recruit {
	if len(e.Crew) == 0 {
		return RecruitsFor(e.Hull.Design.Roster(), nil)
	}
	return slices.SortedStableFunc(slices.Values(e.Crew), func(a, b Recruit) int { return int(a.Role - b.Role) })
}

// RecruitsFor returns so many bots of each role, all of one character.
func RecruitsFor(roster [ship.Roles]int, character *crew.Character) (recruits []Recruit) {
	for role, count := range roster {
		recruits = append(recruits, slices.Repeat([]Recruit{{Role: ship.Role(role), Character: character}}, count)...)
	}
	return recruits
}
