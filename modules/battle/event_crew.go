package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// SetOut is a bot leaving for a new place, in module To.
type SetOut struct {
	On
	Bot    ecs.ID        `json:"bot,omitzero"`
	Job    crew.Job      `json:"job,omitzero"`
	To     ship.ModuleID `json:"to,omitzero"`
	Reason crew.Reason   `json:"reason,omitzero"`
}

// Walked is the way that a bot went in this phase.
type Walked struct {
	On
	Bot ecs.ID `json:"bot,omitzero"`
	// Path begins with the square that it started from.
	Path []ship.Square `json:"path,omitzero"`
	// Ran is set if it gave up its action for the further squares.
	Ran bool `json:"ran,omitzero"`
}

// Checked is an action: a bot rolling for its job. What comes of it follows.
type Checked struct {
	On
	Bot    ecs.ID        `json:"bot,omitzero"`
	Job    crew.Job      `json:"job,omitzero"`
	Module ship.ModuleID `json:"module,omitzero"`
	// Check is what had to be rolled, and its Chance the odds before rolling. If
	// the action UsesMarkers, the module now has one more than Check.Markers.
	Check crew.Check `json:"check,omitzero"`
	// FirstDice are the two dice as first rolled, and Dice the final two.
	FirstDice [2]int `json:"first_dice,omitzero"`
	Dice      [2]int `json:"dice,omitzero"`
	// RoleReroll and ScanReroll tell which re-rolls were made. The latter spent a Scan.
	RoleReroll bool `json:"role_reroll,omitzero"`
	ScanReroll bool `json:"scan_reroll,omitzero"`
	Success    bool `json:"success,omitzero"`
}

// Hindered is a bot at its place that could not try its job in this phase.
type Hindered struct {
	On
	Bot ecs.ID     `json:"bot,omitzero"`
	Job crew.Job   `json:"job,omitzero"`
	Why crew.Cause `json:"why,omitzero"`
}

// BotBroke is a bot breaking, and sliding to where it will lie.
type BotBroke struct {
	On
	Bot  ecs.ID      `json:"bot,omitzero"`
	From ship.Square `json:"from,omitzero"`
	To   ship.Square `json:"to,omitzero"`
}

// BotRevived is a broken bot working again, thanks to another.
type BotRevived struct {
	On
	Bot ecs.ID `json:"bot,omitzero"`
	By  ecs.ID `json:"by,omitzero"`
	// Rebuilt is set if it was done in a Workshop, which makes the bot as good as new.
	Rebuilt bool `json:"rebuilt,omitzero"`
}

// MarkerCleared is a bot picking one used marker up.
type MarkerCleared struct {
	On
	Module ship.ModuleID `json:"module,omitzero"`
	Bot    ecs.ID        `json:"bot,omitzero"`
}

// MarkersRemoved is the end of a round taking all used markers off a ship.
type MarkersRemoved struct {
	On
	Count int `json:"count,omitzero"`
}

// ScanGained is a successful scan.
type ScanGained struct {
	On
	Bot ecs.ID `json:"bot,omitzero"`
}

// JumpProgrammed is one more of the successes that warping out needs.
type JumpProgrammed struct {
	On
	Done   int `json:"done,omitzero"`
	Needed int `json:"needed,omitzero"`
}

// BotLost is a bot that is past mending. It leaves the deck.
type BotLost struct {
	On
	Bot ecs.ID `json:"bot,omitzero"`
}

// Reloaded is a Point Defence getting all its rounds back.
type Reloaded struct {
	On
	Module ship.ModuleID `json:"module,omitzero"`
	Bot    ecs.ID        `json:"bot,omitzero"`
}

// Teleported is a bot going from one deck to another. It is on the bot's home.
type Teleported struct {
	On
	Bot  ecs.ID     `json:"bot,omitzero"`
	From crew.Place `json:"from,omitzero"`
	To   crew.Place `json:"to,omitzero"`
}

// Fought is a bot striking at an enemy. A hit is a wound, and if that breaks the enemy, a BotBroke follows.
type Fought struct {
	On
	Bot ecs.ID `json:"bot,omitzero"`
	Foe ecs.ID `json:"foe,omitzero"`
	Hit bool   `json:"hit,omitzero"`
}

// Sabotaged is a boarder putting a damage marker on a module, which now has Damage.
type Sabotaged struct {
	On
	Module ship.ModuleID `json:"module,omitzero"`
	Bot    ecs.ID        `json:"bot,omitzero"`
	Damage int           `json:"damage,omitzero"`
}
