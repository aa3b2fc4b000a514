package battle

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// Fired is a shot from a cannon, Lance or Ion Cannon, on the ship that fires it. If it hits, a Blow
// follows, or for an Ion Cannon an Ionised.
type Fired struct {
	On
	Bot    ecs.ID        `json:"bot,omitzero"`
	Weapon ship.ModuleID `json:"weapon,omitzero"`
	Target ecs.ID        `json:"target,omitzero"`
	// Guns is the power behind the shot.
	Guns int `json:"guns,omitzero"`
	// Face is the enemy's face that the shot strikes or flies past.
	Face ship.Face `json:"face,omitzero"`
	Hit  bool      `json:"hit,omitzero"`
}

// MissileLaunched is a missile leaving its bay. Like the other missile events it
// is on the ship that launched it.
type MissileLaunched struct {
	On
	Missile ecs.ID        `json:"missile,omitzero"`
	Bot     ecs.ID        `json:"bot,omitzero"`
	Bay     ship.ModuleID `json:"bay,omitzero"`
	Target  ecs.ID        `json:"target,omitzero"`
	Hex     space.Hex     `json:"hex,omitzero"`
}

// MissileMoved is a missile's flight in one phase.
type MissileMoved struct {
	On
	Missile ecs.ID    `json:"missile,omitzero"`
	From    space.Hex `json:"from,omitzero"`
	To      space.Hex `json:"to,omitzero"`
}

// MissileAttacked is a missile rolling to strike. If it hits, it is gone and a
// Blow follows; if not, it chases on.
type MissileAttacked struct {
	On
	Missile ecs.ID `json:"missile,omitzero"`
	Target  ecs.ID `json:"target,omitzero"`
	Dice    [2]int `json:"dice,omitzero"`
	Need    int    `json:"need,omitzero"`
	Hit     bool   `json:"hit,omitzero"`
}

// MissileExpired is a missile running out of fuel, losing its target, or, if Crashed, flying into terrain.
type MissileExpired struct {
	On
	Missile ecs.ID    `json:"missile,omitzero"`
	Hex     space.Hex `json:"hex,omitzero"`
	Crashed bool      `json:"crashed,omitzero"`
}

// MissileJammed is ECM knocking a missile out. Bot is of the other side.
type MissileJammed struct {
	On
	Missile ecs.ID    `json:"missile,omitzero"`
	Hex     space.Hex `json:"hex,omitzero"`
	Bot     ecs.ID    `json:"bot,omitzero"`
}

// FlakFired is a Point Defence firing a round. If it hits, the missile is gone.
type FlakFired struct {
	On
	Module  ship.ModuleID `json:"module,omitzero"`
	Missile ecs.ID        `json:"missile,omitzero"`
	Hex     space.Hex     `json:"hex,omitzero"`
	Hit     bool          `json:"hit,omitzero"`
}

// Ionised is an Ion Cannon's hit, on the ship that takes it. The modules of Line have gained used
// markers, and the loss of power follows.
type Ionised struct {
	On
	By   ecs.ID          `json:"by,omitzero"`
	Face ship.Face       `json:"face,omitzero"`
	Line []ship.ModuleID `json:"line,omitzero"`
}

// Source is what dealt a blow.
type Source int

// The sources of damage.
const (
	ByCannon Source = iota
	ByMissile
	ByBayExplosion
	ByFire
	ByOOC
	ByLance
	ByCrash
	ByLeak
	// Sources counts the values above.
	Sources
)

var sourceNames = enum.From(ByCannon, "cannon", "missile", "bay-explosion", "fire", "ooc", "lance", "crash", "leak")

// String returns the source's name in files and text keys, such as "bay-explosion".
func (s Source) String() string { return sourceNames.Of(s) }

// MarshalText writes the name.
func (s Source) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the name.
func (s *Source) UnmarshalText(text []byte) error { return sourceNames.Parse(text, s) }

func (s Source) explodes() bool { return s == ByMissile || s == ByBayExplosion }

// Blow is damage, on the ship that takes it. The bots that it breaks and the hull
// check follow as events of their own.
type Blow struct {
	On
	// By is the ship that dealt it, or 0.
	By     ecs.ID `json:"by,omitzero"`
	Source Source `json:"source,omitzero"`
	// Face and Line are where a shot, missile or crash came in: Line holds the
	// modules of that row or column, outermost first.
	Face ship.Face       `json:"face,omitzero"`
	Line []ship.ModuleID `json:"line,omitzero"`
	// Kept are the dice that count, highest first. Shields took those Dropped, and Armour those Soaked.
	Kept    []int `json:"kept,omitzero"`
	Dropped []int `json:"dropped,omitzero"`
	Soaked  []int `json:"soaked,omitzero"`
	// Hits are the dice that met a module, each with Bonus more damage. Each other kept die did 1 hull damage.
	// Armour that a soaked die has dented comes last, with no Die.
	Hits  []Hit `json:"hits,omitzero"`
	Bonus int   `json:"bonus,omitzero"`
	// Locked is set if the attacker spent a Scan on part of the Bonus.
	Locked bool `json:"locked,omitzero"`
	// HullDamage is the damage of the whole blow.
	HullDamage int `json:"hull_damage,omitzero"`
}

// Hit is one die of a blow meeting a module.
type Hit struct {
	Module ship.ModuleID `json:"module,omitzero"`
	Die    int           `json:"die,omitzero"`
	// Damage is the module's damage markers afterwards; Damaged tells whether it gained one.
	Damage  int  `json:"damage,omitzero"`
	Damaged bool `json:"damaged,omitzero"`
	// Ignited is set if the die started a fire, and Breached if it opened the module to space.
	Ignited  bool `json:"ignited,omitzero"`
	Breached bool `json:"breached,omitzero"`
}

// HullChecked is the roll that follows each blow.
type HullChecked struct {
	On
	Dice [2]int `json:"dice,omitzero"`
	// Need is the roll that the hull needed, and Risk the chance that it would fail.
	Need     int         `json:"need,omitzero"`
	Risk     ship.Chance `json:"risk,omitzero"`
	Exploded bool        `json:"exploded,omitzero"`
}

// FireSpread is a fire reaching a neighbouring module.
type FireSpread struct {
	On
	From ship.ModuleID `json:"from,omitzero"`
	To   ship.ModuleID `json:"to,omitzero"`
}

// FireOut is a fire ending: doused by Bot, or by itself if that is 0.
type FireOut struct {
	On
	Module ship.ModuleID `json:"module,omitzero"`
	Bot    ecs.ID        `json:"bot,omitzero"`
}

// Repaired is a damage marker coming off a module, which has Damage left.
type Repaired struct {
	On
	Module ship.ModuleID `json:"module,omitzero"`
	Bot    ecs.ID        `json:"bot,omitzero"`
	Damage int           `json:"damage,omitzero"`
}

// Sealed is a breach being closed.
type Sealed struct {
	On
	Module ship.ModuleID `json:"module,omitzero"`
	Bot    ecs.ID        `json:"bot,omitzero"`
}
