package ship

import (
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/game/lang"
)

// Role is a bot's trade.
type Role int

// The roles, in the order in which a crew acts.
const (
	Command Role = iota
	Engineering
	Science
	Security
	// Roles counts the values above.
	Roles
	// NoRole is the role of a module at which nobody works.
	NoRole Role = -1
)

var roleNames = enum.From(NoRole, "none", "command", "engineering", "science", "security")

// String returns the role's name in files and text keys, such as "security".
func (r Role) String() string { return roleNames.Of(r) }

// MarshalText writes the name.
func (r Role) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads the name.
func (r *Role) UnmarshalText(text []byte) error { return roleNames.Parse(text, r) }

// System returns the system for which the role asks for power, or NoSystem.
func (r Role) System() System {
	switch r {
	case Command:
		return HelmPower
	case Science:
		return Shields
	case Security:
		return Guns
	}
	return NoSystem
}

// Station returns the kind of module at which a bot of the role mostly works.
func (r Role) Station() Kind {
	return [Roles]Kind{Command: Helm, Engineering: Engine, Science: ScienceBay, Security: Cannon}[r]
}

// Phrase returns the role's name for people.
func (r Role) Phrase() lang.Phrase { return lang.P("ship.role." + r.String()) }
