package crew

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

const (
	// MaxKeepRange is the greatest range that a crew can be told to keep.
	MaxKeepRange = 30
	// MaxReach is how far from the origin a hex may lie that a file or an order names.
	MaxReach = 2000
)

// Orders are what a captain wants of a crew. Whatever is left open, the bots
// judge for themselves, so the zero Orders change nothing.
type Orders struct {
	// Range is the distance to keep from the target, in hexes.
	Range Choice[int] `json:"range,omitzero"`
	// SparePower is the system that gets the power which nobody has asked for.
	SparePower Choice[ship.System] `json:"spare,omitzero"`
	// FireAt is the Guns level to hold fire for; the ship's Size is the most that counts.
	FireAt Choice[int] `json:"fire_at,omitzero"`
	// MissilesFree is true to launch at fair odds, and false never to launch.
	MissilesFree Choice[bool] `json:"missiles_free,omitzero"`
	// Aim is the module of the target to aim at, and to board. It lapses when the target changes.
	Aim Choice[ship.ModuleID] `json:"aim,omitzero"`
	// Flee is true to run and program the jump, and false to fight to the end.
	Flee Choice[bool] `json:"flee,omitzero"`
	// Target is the ship to fight. It lapses when that ship leaves the battle.
	Target Choice[ecs.ID] `json:"target,omitzero"`
	// Course is a place to fly to. It lapses on arrival.
	Course Choice[space.Hex] `json:"course,omitzero"`
	// Board is true to send all who can be spared, and false to send nobody and call boarders home.
	Board Choice[bool] `json:"board,omitzero"`
	// HoldFire is true to charge the Guns to the full and not fire, and false to fire with whatever there is.
	// False lapses with that volley.
	HoldFire Choice[bool] `json:"hold_fire,omitzero"`
}

// Legal reports whether the orders make sense for a ship.
func (o *Orders) Legal(w *World, own *ship.Ship) bool {
	enemy := w.Ship(o.Target.Or(own.Target))
	return enemy != nil && enemy.Team != own.Team && enemy.Hull.Has(o.Aim.Value) &&
		enum.Within(o.Range.Value, MaxKeepRange+1) && enum.Within(o.SparePower.Value, ship.Systems) &&
		o.FireAt.Or(1) >= 1 && OnMap(o.Course.Value)
}

// OnMap reports whether a hex lies within MaxReach.
func OnMap(hex space.Hex) bool {
	return max(hex.Q, hex.R) <= MaxReach && min(hex.Q, hex.R) >= -MaxReach
}

// Has reports whether an order of that kind is given.
func (o *Orders) Has(kind OrderKind) bool {
	return [OrderKinds]bool{
		RangeOrder: o.Range.Given, SparePowerOrder: o.SparePower.Given, FireAtOrder: o.FireAt.Given,
		MissilesOrder: o.MissilesFree.Given, AimOrder: o.Aim.Given, FleeOrder: o.Flee.Given,
		TargetOrder: o.Target.Given, CourseOrder: o.Course.Given, BoardOrder: o.Board.Given,
		HoldFireOrder: o.HoldFire.Given,
	}[kind]
}

// OrderKind names one of the Orders, or another way to tell a crew something.
type OrderKind int

// The kinds of order.
const (
	RangeOrder OrderKind = iota
	SparePowerOrder
	FireAtOrder
	MissilesOrder
	AimOrder
	FleeOrder
	TargetOrder
	CourseOrder
	BoardOrder
	HoldFireOrder
	ErrandOrder
	// WorthOrder is a doctrine's raising the worth of a job.
	WorthOrder
	// PowerOrder is the captain's own request in the power queue.
	PowerOrder
	// OrderKinds counts the values above.
	OrderKinds
)

var orderNames = enum.From(RangeOrder, "keep-range", "spare-power", "fire-at", "missiles", "aim", "stance",
	"target", "course", "board", "hold-fire", "errand", "worth", "power")

// String returns the order's name in files and text keys, such as "fire-at".
func (k OrderKind) String() string { return orderNames.Of(k) }

// MarshalText writes the name.
func (k OrderKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads the name.
func (k *OrderKind) UnmarshalText(text []byte) error { return orderNames.Parse(text, k) }

// Errand sends one bot to a module of its own ship. The bot mends whatever is wrong there.
// With Stay it then works there until told otherwise; without, the errand is over.
type Errand struct {
	Module ship.ModuleID `json:"module"`
	Stay   bool          `json:"stay,omitzero"`
}
