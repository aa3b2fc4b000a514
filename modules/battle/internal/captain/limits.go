package captain

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship/team"
)

// Ability is a kind of thing that the player can change.
type Ability int

// The abilities. Those from Doctrine on are used before a battle.
const (
	Course Ability = iota
	Target
	Board
	Power
	Send
	Volley
	// Standing is the form of standing orders, and with it warping out.
	Standing
	Doctrine
	Roles
	// Abilities counts the values above.
	Abilities
)

var abilityNames = enum.From(Course,
	"course", "target", "board", "power", "send", "volley", "orders", "doctrine", "crew")

// String returns the ability's name in files and text keys, such as "volley".
func (a Ability) String() string { return abilityNames.Of(a) }

// UnmarshalText reads the name.
func (a *Ability) UnmarshalText(text []byte) error { return abilityNames.Parse(text, a) }

// Limits say what the player may not do. The zero Limits allow every order to either side.
type Limits struct {
	Barred [Abilities]bool
	// Deaf lists the ships that take no orders.
	Deaf []ecs.ID
}

// LeftOnly returns the limits of one who commands the left side of a scenario.
func LeftOnly(s *battle.Scenario) (l Limits) {
	for i, e := range s.Ships {
		if e.Team != team.Left {
			l.Deaf = append(l.Deaf, crew.ShipID(i))
		}
	}
	return l
}
