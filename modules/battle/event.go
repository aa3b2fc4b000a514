package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship"
)

// Event is something that happened in a phase. It is a value of one of the types
// in this package that embed [On]; tell them apart with a type switch. Events come
// in the order in which they happened, each effect after its cause. Bots are
// named by their index in the side's crew.
type Event interface {
	// Whose returns the side that the event happened on.
	Whose() Side
}

// On is the side that an event happened on.
type On struct{ Side Side }

// Whose returns the side.
func (o On) Whose() Side { return o.Side }

// RoundBegan opens phase 1. Its side acts first in the round.
type RoundBegan struct {
	On
	Round int
}

// Ended is the last event of a battle. Its side is the winner, or Nobody.
type Ended struct {
	On
	Result Result
}

// OrdersGiven is a change of the player's standing orders.
type OrdersGiven struct {
	On
	Before, After crew.Orders
}

// Dispatched is the player sending a bot somewhere, or freeing it.
type Dispatched struct {
	On
	Dispatch
}

// DoctrineFailed tells why a crew go on without their doctrine.
type DoctrineFailed struct {
	On
	Why lang.Phrase
}

// Refused is a command that was not legal and changed nothing. Its side is the
// command's, which may be no side at all.
type Refused struct {
	On
	// Command is its index among the phase's commands.
	Command int
}

// SetOut is a bot leaving for a new place, in module To.
type SetOut struct {
	On
	Bot    int
	Job    crew.Job
	To     ship.ModuleID
	Reason crew.Reason
}

// Walked is the way that a bot went in this phase.
type Walked struct {
	On
	Bot int
	// Path begins with the square that it started from.
	Path []ship.Square
	// Ran is set if it gave up its action for the further squares.
	Ran bool
}

// Checked is an action: a bot rolling for its job. What comes of it follows.
type Checked struct {
	On
	Bot    int
	Job    crew.Job
	Module ship.ModuleID
	// Check is what had to be rolled, and its Chance the odds before rolling. If
	// the action UsesMarkers, the module now has one more than Check.Markers.
	Check crew.Check
	// FirstDice are the two dice as first rolled, and Dice the final two.
	FirstDice, Dice [2]int
	// RoleReroll and ScanReroll tell which re-rolls were made. The latter spent a Scan.
	RoleReroll, ScanReroll bool
	Success                bool
}

// Hindered is a bot at its place that could not try its job in this phase.
type Hindered struct {
	On
	Bot int
	Job crew.Job
	Why crew.Cause
}

// BotBroke is a bot breaking, and sliding to where it will lie.
type BotBroke struct {
	On
	Bot      int
	From, To ship.Square
}

// BotRevived is a broken bot working again, thanks to another.
type BotRevived struct {
	On
	Bot, By int
}

// MarkerCleared is a bot picking one used marker up.
type MarkerCleared struct {
	On
	Module ship.ModuleID
	Bot    int
}

// MarkersRemoved is the end of a round taking all used markers off a ship.
type MarkersRemoved struct {
	On
	Count int
}

// ScanGained is a successful scan.
type ScanGained struct {
	On
	Bot int
}

// JumpProgrammed is one more of the successes that warping out needs.
type JumpProgrammed struct {
	On
	Done, Needed int
}
