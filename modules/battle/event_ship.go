package battle

import "github.com/allhands/allhands/ship"

// Sailed is a ship moving straight ahead. A ship at Speed 0 has no such event.
type Sailed struct {
	On
	From, To ship.Hex
}

// Steered is a change of Speed or heading: by a manoeuvre, or, with Bot at
// crew.NoBot, by the end of the round.
type Steered struct {
	On
	Bot           int
	Before, After ship.Course
}

// Jinked is a ship becoming harder to hit.
type Jinked struct{ On }

// OOCChanged is a ship losing or regaining control.
type OOCChanged struct {
	On
	Before, After int
}

// PowerRequested is a request joining the queue.
type PowerRequested struct {
	On
	ship.Request
}

// PowerWithdrawn is a request leaving the queue unserved, because its bot broke.
// None is ever withdrawn from a full system: the point that fills one closes its request.
type PowerWithdrawn struct {
	On
	ship.Request
}

// PowerMoved is one point of power reaching a system through an engineer's work.
type PowerMoved struct {
	On
	Bot    int
	Engine ship.ModuleID
	// From is the system that a transfer took the point from, or NoSystem if it was pumped.
	From, To ship.System
	// Granted is set if the point closed a request, which Request then holds.
	Granted bool
	Request ship.Request
}

// PowerChanged is a system gaining or losing one point without an engineer.
type PowerChanged struct {
	On
	System ship.System
	Why    PowerChange
}

// PowerChange is why a PowerChanged happened.
type PowerChange int

// The reasons. Only Restarted adds a point.
const (
	Restarted PowerChange = iota // from 0, at the start of a round
	Spent                        // on an action
	Drained                      // at the end of a round
)
