package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// Sailed is a ship moving straight ahead. Terrain may change its heading and Speed at the end of the way.
// A ship at Speed 0 has no such event.
type Sailed struct {
	On
	From space.Course `json:"from,omitzero"`
	To   space.Course `json:"to,omitzero"`
	// Bent is set if a planet's pull has turned it.
	Bent bool `json:"bent,omitzero"`
}

// Crashed is a ship running into something at some Speed. The Blow follows.
type Crashed struct {
	On
	Into  space.Matter `json:"into,omitzero"`
	Speed int          `json:"speed,omitzero"`
}

// CourseFlown is a ship reaching the place that it was ordered to.
type CourseFlown struct {
	On
	Place space.Hex `json:"place,omitzero"`
}

// Targeted is a crew turning to another enemy.
type Targeted struct {
	On
	Target ecs.ID      `json:"target,omitzero"`
	Why    crew.Reason `json:"why,omitzero"`
}

// Steered is a change of Speed or heading: by a manoeuvre, or, with Bot at
// 0, by the end of the round.
type Steered struct {
	On
	Bot    ecs.ID       `json:"bot,omitzero"`
	Before space.Course `json:"before,omitzero"`
	After  space.Course `json:"after,omitzero"`
}

// Jinked is a ship becoming harder to hit.
type Jinked struct{ On }

// OOCChanged is a ship losing or regaining control.
type OOCChanged struct {
	On
	Before int `json:"before,omitzero"`
	After  int `json:"after,omitzero"`
}

// PowerRequested is a request joining the queue.
type PowerRequested struct {
	On
	ship.Request
}

// PowerWithdrawn is a request leaving the queue unserved, because its bot broke or left.
// None is ever withdrawn from a full system: the point that fills one closes its request.
type PowerWithdrawn struct {
	On
	ship.Request
}

// PowerMoved is one point of power reaching a system through an engineer's work.
type PowerMoved struct {
	On
	Bot    ecs.ID        `json:"bot,omitzero"`
	Engine ship.ModuleID `json:"engine,omitzero"`
	// From is the system that a transfer took the point from, or NoSystem if it was pumped.
	From ship.System `json:"from,omitzero"`
	To   ship.System `json:"to,omitzero"`
	// Granted is set if the point closed a request, which Request then holds.
	Granted bool         `json:"granted,omitzero"`
	Request ship.Request `json:"request,omitzero"`
}

// PowerChanged is a system gaining or losing one point without an engineer.
type PowerChanged struct {
	On
	System ship.System `json:"system,omitzero"`
	Why    PowerChange `json:"why,omitzero"`
}

// PowerChange is why a PowerChanged happened.
type PowerChange int

// The reasons. Only Restarted adds a point.
const (
	Restarted PowerChange = iota // from 0, at the start of a round
	Spent                        // on an action
	Drained                      // at the end of a round
	Smothered                    // by a nebula
	Shorted                      // by an Ion Cannon
)

var powerChangeNames = enum.From(Restarted, "restarted", "spent", "drained", "smothered", "shorted")

// String returns the reason's name in files.
func (c PowerChange) String() string { return powerChangeNames.Of(c) }

// MarshalText writes the name.
func (c PowerChange) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the name.
func (c *PowerChange) UnmarshalText(text []byte) error { return powerChangeNames.Parse(text, c) }
