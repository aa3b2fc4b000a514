package crew

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// Job is an action and the place for it. A bot keeps its job, and with it the
// claim on that place, until it decides on another. Fields that an action does
// not use are zero.
type Job struct {
	Action Action
	// At is the square to stand on. The job's module is the one that it lies in.
	At ship.Square
	// Points is the power that a Pump tries to make, or the Guns level that a
	// weapon waits for.
	Points int
	// Turns is +1 for a Turn to starboard and -1 for one to port.
	Turns int
	// Spare is the system that gets the power of a Pump or Transfer which nobody
	// has asked for; if not Given, the emptiest does.
	Spare Choice[ship.System]
	// Aim is the enemy module whose line a cannon shot takes.
	Aim Choice[ship.ModuleID]
	// Target is the missile for ECM, or the broken bot for Revive.
	Target ecs.ID
}

// Choice is a value that may be left open. The zero Choice is open.
type Choice[T comparable] struct {
	Value T
	Given bool
}

// Choose returns the Choice that is made for value.
func Choose[T comparable](value T) Choice[T] { return Choice[T]{value, true} }

// Or returns the chosen value, or else the given default.
func (c Choice[T]) Or(fallback T) T {
	if c.Given {
		return c.Value
	}
	return fallback
}

// Need is a standing wish for power: while System is below Level, the bot keeps
// a request in the queue. The zero Need asks for nothing.
type Need struct {
	System ship.System
	Level  int
}

// Unmet reports whether the system is short, and has room for more.
func (n Need) Unmet(s *ship.Ship) bool { return s.Power[n.System] < n.Level && !s.Full(n.System) }

// Decision is what one bot has resolved to do in a phase, and why.
type Decision struct {
	// Bot is the bot's index in its crew.
	Bot    int
	Job    Job
	Need   Need
	Reason Reason
	// Options are the jobs that it weighed, best first. The rules ignore them.
	Options []Option
}

// Option is a job as a bot weighed it.
type Option struct {
	Job Job
	// Difficulty and Chance are those of the check, as they will be on arrival.
	Difficulty int
	Chance     ship.Chance
	// Delay is the number of phases that walking there takes from the job.
	Delay int
	// Score is the job's worth after chance, cost and delay; 100 is about one
	// needed point of power, now and for certain. No job is taken at 0 or less.
	Score int
	// Hindrance is why the job cannot or may not be done, or NoCause.
	Hindrance Cause
	Chosen    bool
}
