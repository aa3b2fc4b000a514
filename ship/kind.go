package ship

// Kind is what a module is for.
type Kind uint8

// The kinds of module. Empty marks a grid cell without one.
const (
	Empty Kind = iota
	Helm
	Engine
	Cannon
	MissileBay
	ScienceBay
	Hyperdrive
	LifeSupport
	// Kinds counts the values above.
	Kinds
)

var kinds = [Kinds]struct {
	name, code string
	role       Role
}{
	Empty:       {"empty", "..", NoRole},
	Helm:        {"helm", "HE", Command},
	Engine:      {"engine", "EN", Engineering},
	Cannon:      {"cannon", "CA", Security},
	MissileBay:  {"missile-bay", "MI", Security},
	ScienceBay:  {"science-bay", "SC", Science},
	Hyperdrive:  {"hyperdrive", "HY", Science},
	LifeSupport: {"life-support", "LI", NoRole},
}

// String returns the kind's name in files and text keys, such as "missile-bay".
func (k Kind) String() string { return kinds[k].name }

// Code returns the two characters that stand for the kind in a hull file.
func (k Kind) Code() string { return kinds[k].code }

// Role returns who works at this kind of module, or NoRole.
func (k Kind) Role() Role { return kinds[k].role }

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

// String returns the role's name in files and text keys, such as "security".
func (r Role) String() string {
	return [...]string{"none", "command", "engineering", "science", "security"}[r+1]
}

// System returns the system for which the role asks for power, or NoSystem.
func (r Role) System() System {
	return [...]System{NoSystem, HelmPower, NoSystem, Shields, Guns}[r+1]
}

// Station returns the kind of module at which the role mostly works.
func (r Role) Station() Kind {
	return [...]Kind{Empty, Helm, Engine, ScienceBay, Cannon}[r+1]
}

// System is something that holds power.
type System int

// The systems. HelmPower is so named because Helm is a kind of module.
const (
	HelmPower System = iota
	Guns
	Shields
	// Systems counts the values above.
	Systems
	// NoSystem stands where no system is meant.
	NoSystem System = -1
)

// String returns the system's name in files and text keys, such as "helm".
func (s System) String() string { return [...]string{"none", "helm", "guns", "shields"}[s+1] }

// Face is a side of a ship.
type Face int

// The faces, clockwise from the bow.
const (
	Fore Face = iota
	Starboard
	Aft
	Port
	// Faces counts the values above.
	Faces
)

// String returns the face's name in files and text keys, such as "port".
func (f Face) String() string { return [...]string{"fore", "starboard", "aft", "port"}[f] }

// outward is the step on the deck that leads towards the face.
func (f Face) outward() (dx, dy int) {
	return [...]int{0, 1, 0, -1}[f], [...]int{-1, 0, 1, 0}[f]
}

// Arc is a set of faces.
type Arc uint8

// allRound is the arc of all four faces.
const allRound Arc = 1<<Faces - 1

// Has reports whether the arc includes the face.
func (a Arc) Has(f Face) bool { return a&(1<<f) != 0 }
