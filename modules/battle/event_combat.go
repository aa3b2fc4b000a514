package battle

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// CannonFired is a shot, on the side that fires it. If it hits, a Blow follows.
type CannonFired struct {
	On
	Bot    int
	Cannon ship.ModuleID
	// Guns is the power behind the shot.
	Guns int
	// Face is the enemy's face that the shot strikes or flies past.
	Face ship.Face
	Hit  bool
}

// MissileLaunched is a missile leaving its bay. Like the other missile events it
// is on the side that launched it.
type MissileLaunched struct {
	On
	Missile ecs.ID
	Bot     int
	Bay     ship.ModuleID
	Hex     ship.Hex
}

// MissileMoved is a missile's flight in one phase.
type MissileMoved struct {
	On
	Missile  ecs.ID
	From, To ship.Hex
}

// MissileAttacked is a missile rolling to strike. If it hits, it is gone and a
// Blow follows; if not, it chases on.
type MissileAttacked struct {
	On
	Missile ecs.ID
	Dice    [2]int
	Need    int
	Hit     bool
}

// MissileExpired is a missile running out of fuel.
type MissileExpired struct {
	On
	Missile ecs.ID
	Hex     ship.Hex
}

// MissileJammed is ECM knocking a missile out. Bot is of the other side.
type MissileJammed struct {
	On
	Missile ecs.ID
	Hex     ship.Hex
	Bot     int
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
	// Sources counts the values above.
	Sources
)

// String returns the source's name in files and text keys, such as "bay-explosion".
func (s Source) String() string {
	return [...]string{"cannon", "missile", "bay-explosion", "fire", "ooc"}[s]
}

// Blow is damage, on the side that takes it. The bots that it breaks and the hull
// check follow as events of their own.
type Blow struct {
	On
	Source Source
	// Face and Line are where a cannon shot or missile came in: Line holds the
	// modules of that row or column, outermost first.
	Face ship.Face
	Line []ship.ModuleID
	// Kept are the dice that count, highest first, and Dropped those that the
	// Shields took, one for each point.
	Kept, Dropped []int
	// Hits are the dice that met a module. Each other kept die did 1 hull damage.
	Hits []Hit
	// HullDamage is the damage of the whole blow.
	HullDamage int
}

// Hit is one die of a blow meeting a module.
type Hit struct {
	Module ship.ModuleID
	Die    int
	// Damage is the module's damage markers afterwards; Damaged tells whether it gained one.
	Damage  int
	Damaged bool
	// Ignited is set if the die started a fire.
	Ignited bool
}

// HullChecked is the roll that follows each blow.
type HullChecked struct {
	On
	Dice [2]int
	// Need is the roll that the hull needed, and Risk the chance that it would fail.
	Need     int
	Risk     ship.Chance
	Exploded bool
}

// FireSpread is a fire reaching a neighbouring module.
type FireSpread struct {
	On
	From, To ship.ModuleID
}

// FireOut is a fire ending: doused by Bot, or by itself if that is crew.NoBot.
type FireOut struct {
	On
	Module ship.ModuleID
	Bot    int
}

// Repaired is a damage marker coming off a module, which has Damage left.
type Repaired struct {
	On
	Module ship.ModuleID
	Bot    int
	Damage int
}
