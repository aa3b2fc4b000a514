package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// Event is something that happened in a phase. It is a value of one of the types
// in this package that embed [On]; tell them apart with a type switch. Events come
// in the order in which they happened, each effect after its cause.
type Event interface {
	// Where returns the ship that the event happened on, or 0 if it concerns the whole battle.
	Where() ecs.ID
}

// On is the ship that an event happened on. A module or square that the event names is one of that ship's.
type On struct {
	Ship ecs.ID `json:"ship,omitzero"`
}

// Where returns the ship.
func (o On) Where() ecs.ID { return o.Ship }

// RoundBegan opens phase 1.
type RoundBegan struct {
	On
	Round int `json:"round,omitzero"`
	// First is the side that acts first in the round.
	First team.Side `json:"first,omitzero"`
}

// Ended is the last event of a battle.
type Ended struct {
	On
	Result Result `json:"result,omitzero"`
}

// Arrived is a reinforcement joining the battle.
type Arrived struct{ On }

// Retired is a ship leaving the battle for good.
type Retired struct {
	On
	Fate ship.Fate `json:"fate,omitzero"`
}

// ObjectiveDecided is the objective with an index being met, or failing.
type ObjectiveDecided struct {
	On
	Objective int  `json:"objective,omitzero"`
	Met       bool `json:"met,omitzero"`
}

// OrdersGiven is a change of the player's standing orders.
type OrdersGiven struct {
	On
	Before crew.Orders `json:"before,omitzero"`
	After  crew.Orders `json:"after,omitzero"`
}

// Dispatched is the player sending a bot somewhere, or freeing it.
type Dispatched struct {
	On
	Dispatch
}

// DoctrineFailed tells why a crew go on without their doctrine.
type DoctrineFailed struct {
	On
	Why lang.Phrase `json:"why,omitzero"`
}

// Refused is a command that was not legal and changed nothing. Its ship is the command's, which may not exist.
type Refused struct {
	On
	// Command is its index among the phase's commands.
	Command int `json:"command,omitzero"`
}
