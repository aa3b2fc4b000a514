// Package scout looks ahead for a robot that has the floor to itself. It asks
// the rules rather than copying them, so it cannot disagree with a race.
//
// [Trace] follows one program and [Spoiler] says why a round went otherwise. An
// [Atlas] holds every move from every square, for those who ask millions of times.
package scout

import (
	"slices"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

// Plan is what a program would do if no other robot were about.
type Plan struct {
	// Start is the robot before the first phase, End after the last that was traced.
	Start, End factory.Robot
	// Path is every square that the robot enters, from the one it starts on.
	Path []board.Pos
	// After is the robot after each phase that was traced.
	After []factory.Robot
	// Death is the event that destroys the robot, or nil.
	Death *factory.Event
}

// Trace plays the robot's registers up to the first empty one. A robot that is
// shut down is traced through all phases.
func Trace(course *board.Course, robot factory.Robot) Plan {
	plan := Plan{Start: robot, Path: []board.Pos{robot.Pos}}
	alone := []factory.Robot{robot}
	for i, card := range robot.Registers {
		if card == 0 && !robot.Down || alone[0].Status != factory.Racing {
			break
		}
		for _, event := range factory.PlayPhase(course, alone, i+1, nil) {
			switch event.Kind {
			case factory.Moved:
				plan.Path = append(plan.Path, plan.Path[len(plan.Path)-1].Step(event.Dir))
			case factory.Destroyed:
				plan.Death = &event
			}
		}
		plan.After = append(plan.After, alone[0])
	}
	plan.End = alone[0]
	return plan
}

// Spoiler finds what made a seat's round end otherwise than planned: the index
// of the first event in which another robot pushed, blocked or destroyed it.
// A robot that is shut down has no plan to spoil.
func Spoiler(course *board.Course, round factory.Round, seat int) (index int, spoiled bool) {
	if round.Start[seat].Down {
		return 0, false
	}
	robots := slices.Clone(round.Start)
	index = -1
	for i, event := range round.Events {
		event.Apply(robots)
		interferes := event.Kind == factory.Moved || event.Kind == factory.Blocked || event.Kind == factory.Destroyed
		if index < 0 && interferes && event.Seat == seat && event.By != factory.Nobody {
			index = i
		}
	}
	planned, got := Trace(course, round.Start[seat]).End, robots[seat]
	same := planned.Status == got.Status && planned.Pos == got.Pos && planned.Facing == got.Facing &&
		planned.NextFlag == got.NextFlag
	return index, index >= 0 && !same
}
