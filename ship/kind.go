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
	Lance
	IonCannon
	PointDefence
	Armour
	Workshop
	Teleporter
	// Kinds counts the values above.
	Kinds
)

var kinds = [Kinds]struct {
	name, code string
	role       Role
	price      int
}{
	Empty:        {"empty", "..", NoRole, 0},
	Helm:         {"helm", "HE", Command, 10},
	Engine:       {"engine", "EN", Engineering, 45},
	Cannon:       {"cannon", "CA", Security, 35},
	MissileBay:   {"missile-bay", "MI", Security, 40},
	ScienceBay:   {"science-bay", "SC", Science, 25},
	Hyperdrive:   {"hyperdrive", "HY", Science, 5},
	LifeSupport:  {"life-support", "LI", NoRole, 10},
	Lance:        {"lance", "LA", Security, 70},
	IonCannon:    {"ion-cannon", "IO", Security, 35},
	PointDefence: {"point-defence", "PD", Security, 55},
	Armour:       {"armour", "AR", NoRole, 25},
	Workshop:     {"workshop", "WO", Engineering, 25},
	Teleporter:   {"teleporter", "TE", Security, 25},
}

// Weapons lists the kinds of module that attack a ship.
var Weapons = [...]Kind{Cannon, Lance, IonCannon, MissileBay}

// String returns the kind's name in files and text keys, such as "missile-bay".
func (k Kind) String() string { return kinds[k].name }

// Code returns the two characters that stand for the kind in a hull file.
func (k Kind) Code() string { return kinds[k].code }

// Role returns who works at this kind of module, or NoRole.
func (k Kind) Role() Role { return kinds[k].role }

// Price returns what one module of the kind costs.
func (k Kind) Price() int { return kinds[k].price }

// Shoots reports whether the kind is a weapon with an arc, which needs a clear line to its target.
func (k Kind) Shoots() bool { return k == Cannon || k == Lance || k == IonCannon }
