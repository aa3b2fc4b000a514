package crew

import "github.com/allhands/allhands/ship"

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
	// Actions counts the values above.
	Actions
)

var actions = [Actions]struct {
	name    string
	role    ship.Role
	station ship.Kind
	cost    ship.System
	marks   bool
}{
	StandBy:       {"stand-by", ship.NoRole, ship.Empty, ship.NoSystem, false},
	Accelerate:    {"accelerate", ship.Command, ship.Helm, ship.HelmPower, false},
	Decelerate:    {"decelerate", ship.Command, ship.Helm, ship.HelmPower, false},
	Turn:          {"turn", ship.Command, ship.Helm, ship.HelmPower, false},
	Jink:          {"jink", ship.Command, ship.Helm, ship.HelmPower, false},
	Steady:        {"steady", ship.Command, ship.Helm, ship.NoSystem, false},
	Pump:          {"pump", ship.Engineering, ship.Engine, ship.NoSystem, true},
	Transfer:      {"transfer", ship.Engineering, ship.Engine, ship.NoSystem, false},
	Scan:          {"scan", ship.Science, ship.ScienceBay, ship.NoSystem, true},
	ECM:           {"ecm", ship.Science, ship.ScienceBay, ship.NoSystem, true},
	ProgramJump:   {"program-jump", ship.Science, ship.Hyperdrive, ship.NoSystem, true},
	FireCannon:    {"cannon", ship.Security, ship.Cannon, ship.Guns, true},
	LaunchMissile: {"missile", ship.Security, ship.MissileBay, ship.Guns, true},
	ClearMarker:   {"clear-marker", ship.NoRole, ship.Empty, ship.NoSystem, false},
	Repair:        {"repair", ship.Engineering, ship.Empty, ship.NoSystem, false},
	Revive:        {"revive", ship.Engineering, ship.Empty, ship.NoSystem, false},
	Douse:         {"douse", ship.Engineering, ship.Empty, ship.NoSystem, false},
}

// String returns the action's name in files and text keys, such as "program-jump".
func (a Action) String() string { return actions[a].name }

// Station returns the kind of module at whose terminal the action is taken, or
// Empty if it is tied to no one kind.
func (a Action) Station() ship.Kind { return actions[a].station }

// Cost returns the system that pays one power for an attempt, or NoSystem.
func (a Action) Cost() ship.System { return actions[a].cost }

// UsesMarkers reports whether used markers make the action harder, and an attempt adds one.
func (a Action) UsesMarkers() bool { return actions[a].marks }

// Mends reports whether the action is damage control.
func (a Action) Mends() bool { return a == Repair || a == Revive || a == Douse }

// belongsTo reports whether the action, in a module of that kind, is a role's own work.
func (a Action) belongsTo(role ship.Role, in ship.Kind) bool {
	if a == ClearMarker {
		return role == in.Role()
	}
	return role == actions[a].role || a == Revive && role == ship.Science
}
