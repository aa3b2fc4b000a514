package crew

import (
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/ship"
)

// Action is what a bot does with its turn.
type Action int

// The actions. StandBy is the absence of one.
const (
	StandBy Action = iota
	Accelerate
	Decelerate
	Turn
	Jink
	Steady
	Pump
	Transfer
	Scan
	ECM
	ProgramJump
	FireCannon
	LaunchMissile
	ClearMarker
	Repair
	Revive
	Douse
	FireLance
	FireIon
	Reload
	Seal
	Rebuild
	Teleport
	Fight
	Sabotage
	// Actions counts the values above.
	Actions
)

var actionNames = enum.From(StandBy,
	"stand-by", "accelerate", "decelerate", "turn", "jink", "steady", "pump", "transfer", "scan", "ecm",
	"program-jump", "cannon", "missile", "clear-marker", "repair", "revive", "douse",
	"lance", "ion", "reload", "seal", "rebuild", "teleport", "fight", "sabotage")

var actions = [Actions]struct {
	role    ship.Role
	station ship.Kind
	cost    ship.System
	marks   bool
}{
	StandBy:       {ship.NoRole, ship.Empty, ship.NoSystem, false},
	Accelerate:    {ship.Command, ship.Helm, ship.HelmPower, false},
	Decelerate:    {ship.Command, ship.Helm, ship.HelmPower, false},
	Turn:          {ship.Command, ship.Helm, ship.HelmPower, false},
	Jink:          {ship.Command, ship.Helm, ship.HelmPower, false},
	Steady:        {ship.Command, ship.Helm, ship.NoSystem, false},
	Pump:          {ship.Engineering, ship.Engine, ship.NoSystem, true},
	Transfer:      {ship.Engineering, ship.Engine, ship.NoSystem, false},
	Scan:          {ship.Science, ship.ScienceBay, ship.NoSystem, true},
	ECM:           {ship.Science, ship.ScienceBay, ship.NoSystem, true},
	ProgramJump:   {ship.Science, ship.Hyperdrive, ship.NoSystem, true},
	FireCannon:    {ship.Security, ship.Cannon, ship.Guns, true},
	LaunchMissile: {ship.Security, ship.MissileBay, ship.Guns, true},
	ClearMarker:   {ship.NoRole, ship.Empty, ship.NoSystem, false},
	Repair:        {ship.Engineering, ship.Empty, ship.NoSystem, false},
	Revive:        {ship.Engineering, ship.Empty, ship.NoSystem, false},
	Douse:         {ship.Engineering, ship.Empty, ship.NoSystem, false},
	FireLance:     {ship.Security, ship.Lance, ship.Guns, true},
	FireIon:       {ship.Security, ship.IonCannon, ship.Guns, true},
	Reload:        {ship.Security, ship.PointDefence, ship.NoSystem, false},
	Seal:          {ship.Engineering, ship.Empty, ship.NoSystem, false},
	Rebuild:       {ship.Engineering, ship.Workshop, ship.NoSystem, true},
	Teleport:      {ship.Security, ship.Teleporter, ship.NoSystem, false},
	Fight:         {ship.Security, ship.Empty, ship.NoSystem, false},
	Sabotage:      {ship.Security, ship.Empty, ship.NoSystem, false},
}

// String returns the action's name in files and text keys, such as "program-jump".
func (a Action) String() string { return actionNames.Of(a) }

// MarshalText writes the name.
func (a Action) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads the name.
func (a *Action) UnmarshalText(text []byte) error { return actionNames.Parse(text, a) }

// Role returns whose trade the action is, or NoRole.
func (a Action) Role() ship.Role { return actions[a].role }

// Station returns the kind of module at whose terminal the action is taken, or Empty if it is tied
// to no one kind. A boarder's Teleport home needs no terminal.
func (a Action) Station() ship.Kind { return actions[a].station }

// Cost returns the system that pays for an attempt, or NoSystem.
func (a Action) Cost() ship.System { return actions[a].cost }

// UsesMarkers reports whether used markers make the action harder, and an attempt adds one.
func (a Action) UsesMarkers() bool { return actions[a].marks }

// Mends reports whether the action is damage control.
func (a Action) Mends() bool {
	return a == Repair || a == Revive || a == Douse || a == Seal || a == Rebuild
}

// Shoots reports whether the action fires a weapon that has an arc.
func (a Action) Shoots() bool { return a == FireCannon || a == FireLance || a == FireIon }

// Manoeuvres reports whether the action steers or jinks.
func (a Action) Manoeuvres() bool { return a >= Accelerate && a <= Jink }

// BelongsTo reports whether the action, in a module of that kind, is a role's own work.
func (a Action) BelongsTo(role ship.Role, in ship.Kind) bool {
	if a == ClearMarker {
		return role == in.Role()
	}
	return role == actions[a].role || a == Revive && role == ship.Science
}
