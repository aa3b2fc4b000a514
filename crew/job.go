package crew

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// Job is an action and the place for it. A bot keeps its job, and with it the
// claim on that place, until it decides on another. Fields that an action does
// not use are zero.
type Job struct {
	Action Action `json:"action,omitzero"`
	// At is the square to stand on. The job's module is the one that it lies in.
	At ship.Square `json:"at"`
	// Points is the power that a Pump tries to make, or the Guns level that a weapon waits for.
	Points int `json:"points,omitzero"`
	// Turns is +1 for a Turn to starboard and -1 for one to port.
	Turns int `json:"turns,omitzero"`
	// Spare is the system that gets the power of a Pump or Transfer which nobody
	// has asked for; if not Given, the emptiest does.
	Spare Choice[ship.System] `json:"spare,omitzero"`
	// Aim is the enemy module whose line a shot takes, or in which a boarder lands.
	Aim Choice[ship.ModuleID] `json:"aim,omitzero"`
	// Target is the missile for ECM, and the other bot for Revive, Rebuild and Fight. For a weapon or
	// a Teleport it is a ship, and 0 means the ship's own target.
	Target ecs.ID `json:"target,omitzero"`
}

// Steer returns the course that the job's manoeuvre leads to.
func (j *Job) Steer(c space.Course) space.Course {
	switch j.Action {
	case Accelerate:
		c.Speed++
	case Decelerate:
		c.Speed--
	case Turn:
		c.Heading = c.Heading.Turned(j.Turns)
	}
	return c
}

// Spends returns the power that an attempt at the job takes from the system that pays for it.
func (j *Job) Spends(s *ship.Ship) int { return s.Rules.ShotCost(j.Action.Station(), s.Hull.Size) }

// PowerNeeded returns the level that the paying system must have for the job.
func (j *Job) PowerNeeded(s *ship.Ship) int {
	if j.Action.Cost() == ship.Guns {
		return max(j.Spends(s), j.Points)
	}
	return 1
}

// Need is a standing wish for power: while System is below Level, the bot keeps
// a request in the queue. The zero Need asks for nothing.
type Need struct {
	System ship.System `json:"system"`
	Level  int         `json:"level"`
}

// NeedOf returns the power that a role asks for when nothing else is ordered.
func NeedOf(role ship.Role, rules *ship.Rules) Need {
	if system := role.System(); system != ship.NoSystem {
		return Need{system, rules.ShortBelow[system]}
	}
	return Need{}
}

// Unmet reports whether the system is short, and has room for more.
func (n Need) Unmet(s *ship.Ship) bool { return s.Power[n.System] < n.Level && !s.Full(n.System) }

// Decision is what one bot has resolved to do in a phase, and why.
type Decision struct {
	Bot    ecs.ID `json:"bot"`
	Job    Job    `json:"job"`
	Need   Need   `json:"need,omitzero"`
	Reason Reason `json:"reason,omitzero"`
}

// PlanPhases is how far ahead a pilot plans.
const PlanPhases = 4

// Plan is what a crew as a whole mean to do: whom to fight, and how to fly.
type Plan struct {
	Target ecs.ID `json:"target"`
	// Why is the reason for the target.
	Why Reason `json:"why,omitzero"`
	// Hexes is where the ship is to be after each of the next phases.
	Hexes [PlanPhases]space.Hex `json:"hexes"`
	// Chance is that of flying it without a failed manoeuvre.
	Chance ship.Chance `json:"chance"`
	// Lull counts the phases since the crew last meant to fire.
	Lull int `json:"lull,omitzero"`
}
