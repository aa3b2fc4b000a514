package ship

import (
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/game/lang"
)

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

var kindNames = enum.From(Empty, "empty", "helm", "engine", "cannon", "missile-bay", "science-bay", "hyperdrive",
	"life-support", "lance", "ion-cannon", "point-defence", "armour", "workshop", "teleporter")

var kinds = [Kinds]struct {
	code  string
	role  Role
	price int
}{
	Empty:        {"..", NoRole, 0},
	Helm:         {"HE", Command, 10},
	Engine:       {"EN", Engineering, 45},
	Cannon:       {"CA", Security, 35},
	MissileBay:   {"MI", Security, 40},
	ScienceBay:   {"SC", Science, 25},
	Hyperdrive:   {"HY", Science, 5},
	LifeSupport:  {"LI", NoRole, 10},
	Lance:        {"LA", Security, 70},
	IonCannon:    {"IO", Security, 35},
	PointDefence: {"PD", Security, 55},
	Armour:       {"AR", NoRole, 25},
	Workshop:     {"WO", Engineering, 25},
	Teleporter:   {"TE", Security, 25},
}

// Weapons lists the kinds of module that attack a ship.
var Weapons = [...]Kind{Cannon, Lance, IonCannon, MissileBay}

// String returns the kind's name in files and text keys, such as "missile-bay".
func (k Kind) String() string { return kindNames.Of(k) }

// MarshalText writes the name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads the name.
func (k *Kind) UnmarshalText(text []byte) error { return kindNames.Parse(text, k) }

// Phrase returns the kind's name for people.
func (k Kind) Phrase() lang.Phrase { return lang.P("ship.kind." + k.String()) }

// Code returns the two characters that stand for the kind in a hull file.
func (k Kind) Code() string { return kinds[k].code }

// Role returns who works at this kind of module, or NoRole.
func (k Kind) Role() Role { return kinds[k].role }

// Price returns what one module of the kind costs.
func (k Kind) Price() int { return kinds[k].price }

// Shoots reports whether the kind is a weapon with an arc, which needs a clear line to its target.
func (k Kind) Shoots() bool { return k == Cannon || k == Lance || k == IonCannon }
