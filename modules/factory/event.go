package factory

import "github.com/allhands/allhands/modules/factory/board"

// EventKind says what happened to a robot.
type EventKind string

// The kinds of event, each with the fields of [Event] that it uses.
const (
	Played     EventKind = "played"      // Card
	Moved      EventKind = "moved"       // Dir, Cause, By
	Blocked    EventKind = "blocked"     // Dir, Cause, By
	Turned     EventKind = "turned"      // Dir is the new facing; Cause
	Hit        EventKind = "hit"         // Number is the damage, Dir the way the beam runs; Cause, By
	Locked     EventKind = "locked"      // Number is the register, from 1; Card
	Destroyed  EventKind = "destroyed"   // Cause, By
	Archived   EventKind = "archived"    //
	Touched    EventKind = "touched"     // Number is the flag
	Repaired   EventKind = "repaired"    // Number is the damage mended; Cause
	BecameReal EventKind = "became-real" //
	Placed     EventKind = "placed"      // Number is the place; the robot has finished
)

// Cause says what brought an event about.
type Cause string

// The causes.
const (
	ByCard    Cause = "card"
	ByPush    Cause = "push" // another robot, named in By
	ByExpress Cause = "express"
	ByBelt    Cause = "belt"
	ByPusher  Cause = "pusher"
	ByGear    Cause = "gear"
	ByCrusher Cause = "crusher"
	ByLaser   Cause = "laser" // a board laser
	ByShot    Cause = "shot"  // a robot's laser
	ByPit     Cause = "pit"
	ByEdge    Cause = "edge"
	ByGarage  Cause = "garage"
	ByFlag    Cause = "flag"
	ByClock   Cause = "clock" // the program came too late
)

// Nobody stands for a seat where there is none: in [Event.By], and to ask for
// a watcher's view.
const Nobody = -1

// Event is one change to one robot.
type Event struct {
	// Phase is 1 to 5, or 0 for what happens before the first.
	Phase int `json:"phase"`
	// Beat rises through a phase. Events of one beat happen at the same time.
	Beat  int       `json:"beat"`
	Kind  EventKind `json:"kind"`
	Seat  int       `json:"seat"`
	Cause Cause     `json:"cause,omitempty"`
	// By is the seat of the other robot that is to blame, or [Nobody].
	By     int       `json:"by"`
	Dir    board.Dir `json:"dir"`
	Number int       `json:"number,omitempty"`
	Card   Card      `json:"card,omitempty"`
}

// Apply makes the event's change. The rules change robots in no other way
// during a round, so a screen that applies a round's events one by one sees
// every state that there was. Seats and registers must be in range.
func (e Event) Apply(robots []Robot) {
	robot := &robots[e.Seat]
	switch e.Kind {
	case Moved:
		robot.Pos = robot.Pos.Step(e.Dir)
	case Turned:
		robot.Facing = e.Dir
	case Hit:
		robot.Damage += e.Number
		robot.Stats.HitsTaken++
		if e.By != Nobody {
			robots[e.By].Stats.ShotsLanded++
		}
	case Locked:
		robot.Locked[e.Number-1], robot.Registers[e.Number-1] = true, e.Card
	case Destroyed:
		robot.Lives--
		robot.Stats.Deaths++
		if robot.Lives > 0 {
			robot.leave(Wrecked)
		} else {
			robot.leave(Out)
		}
		if e.By != Nobody {
			robots[e.By].Stats.Kills++
		}
	case Archived:
		robot.Archive = robot.Pos
	case Touched:
		robot.NextFlag++
	case Repaired:
		robot.Damage -= e.Number
	case BecameReal:
		robot.Virtual = false
	case Placed:
		robot.Place = e.Number
		robot.leave(Finished)
	}
}

func (r *Robot) leave(status Status) {
	r.Status, r.Down, r.Announced = status, false, false
	r.Damage = min(r.Damage, FatalDamage)
	r.unlockAll()
}

// Round is what a screen needs to play a round back.
type Round struct {
	Number int `json:"number"`
	// Start is the robots before the first phase, with their programs revealed.
	Start  []Robot `json:"start"`
	Events []Event `json:"events"`
}
