package protocol

import (
	"slices"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

// maxEvents is several times what eight robots can go through in a round.
const maxEvents = 5000

// maxHit is the strength of the strongest laser.
const maxHit = 3

func checkRobots(setup factory.Setup, robots []factory.Robot) error {
	if len(robots) != len(setup.Players) {
		return Nonsense("the wrong number of robots")
	}
	for i := range robots {
		if !possible(&setup.Course, &robots[i]) {
			return Nonsense("an impossible robot")
		}
	}
	return nil
}

// possible reports whether a robot can be so between two phases.
func possible(course *board.Course, robot *factory.Robot) bool {
	solid := func(pos board.Pos) bool { return course.Board.At(pos).Kind != board.Pit }
	flags := len(course.Flags)
	for i, card := range robot.Registers {
		if card > factory.DeckSize || robot.Locked[i] && card == 0 {
			return false
		}
	}
	if !solid(robot.Archive) || !within(robot.Damage, 0, factory.FatalDamage) ||
		!within(robot.Lives, 0, factory.Lives) ||
		!within(robot.Pos.X, 0, course.Board.Width()+1) || !within(robot.Pos.Y, 0, course.Board.Height()+1) {
		return false
	}
	switch robot.Status {
	case factory.Racing:
		return solid(robot.Pos) && robot.Damage < factory.FatalDamage && within(robot.NextFlag, 2, flags) &&
			robot.Place == 0
	case factory.Wrecked, factory.Out:
		return within(robot.NextFlag, 2, flags) && robot.Place == 0
	case factory.Finished:
		return robot.NextFlag == flags+1 && within(robot.Place, 1, factory.MaxSeats)
	}
	return false
}

// checkRound plays the round's events, and looks at the robots after each phase.
func checkRound(setup factory.Setup, round factory.Round) error {
	if len(round.Events) > maxEvents {
		return Nonsense("an endless round")
	}
	robots, phase := slices.Clone(round.Start), -1
	for _, event := range round.Events {
		if event.Phase != phase {
			if err := checkRobots(setup, robots); err != nil {
				return err
			}
		}
		if !within(event.Phase, max(phase, 0), board.PhaseCount) || !canHappen(&setup.Course, event, robots) {
			return Nonsense("an impossible event")
		}
		event.Apply(robots)
		phase = event.Phase
	}
	return checkRobots(setup, robots)
}

func canHappen(course *board.Course, e factory.Event, robots []factory.Robot) bool {
	if !within(e.Seat, 0, len(robots)-1) || !within(e.By, factory.Nobody, len(robots)-1) || e.Card > factory.DeckSize ||
		len(e.Cause) > maxCodeLength || string(e.Cause) != PlainText(string(e.Cause), maxCodeLength) {
		return false
	}
	robot := &robots[e.Seat]
	if robot.Status != factory.Racing ||
		e.By == factory.Nobody && (e.Cause == factory.ByPush || e.Cause == factory.ByShot) {
		return false
	}
	switch e.Kind {
	case factory.Destroyed:
		return robot.Lives > 0
	case factory.Played:
		return e.Phase > 0 && e.Card > 0
	case factory.Moved:
		return e.Phase > 0 && course.Board.Contains(robot.Pos)
	case factory.Blocked, factory.Turned, factory.Archived, factory.BecameReal:
		return e.Phase > 0
	case factory.Hit:
		return within(e.Number, 1, maxHit)
	case factory.Locked:
		return within(e.Number, 1, board.PhaseCount)
	case factory.Touched:
		return e.Number == robot.NextFlag && e.Number <= len(course.Flags)
	case factory.Repaired:
		return within(e.Number, 1, robot.Damage)
	case factory.Placed:
		return within(e.Number, 1, len(robots))
	}
	return false
}
