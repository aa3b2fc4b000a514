// Package invariant checks what must hold in every race, whatever is played.
package invariant

import (
	"errors"
	"fmt"
	"slices"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

// Checker follows one match. The zero value is ready to use.
type Checker struct {
	roundsChecked int
}

// Check reports the first invariant that the match breaks, as it stands or at
// any moment of the rounds played since the last call. Call it after each command.
func (c *Checker) Check(match *factory.Match) error {
	course, view := match.Setup().Course, match.View(factory.Nobody)
	for _, round := range match.Rounds()[c.roundsChecked:] {
		if err := Round(&course, round); err != nil {
			return fmt.Errorf("round %d: %w", round.Number, err)
		}
		c.roundsChecked++
	}
	views := make([]factory.View, len(view.Robots))
	for seat := range views {
		views[seat] = match.View(seat)
	}
	if err := checkViews(&course, view, views); err != nil {
		return fmt.Errorf("step %d: %w", view.Step, err)
	}
	return nil
}

// Round checks a round after each of its beats.
func Round(course *board.Course, round factory.Round) error {
	robots := slices.Clone(round.Start)
	if err := cardsOnce(robots, nil); err != nil {
		return err
	}
	for i, event := range round.Events {
		if robots[event.Seat].Status != factory.Racing {
			return fmt.Errorf("seat %d is %s, yet %s", event.Seat, robots[event.Seat].Status, event.Kind)
		}
		if event.Kind == factory.Moved && course.Board.Wall(robots[event.Seat].Pos, event.Dir) {
			return fmt.Errorf("seat %d goes through a wall at %v", event.Seat, robots[event.Seat].Pos)
		}
		event.Apply(robots)
		phaseEnds := i+1 == len(round.Events) || round.Events[i+1].Phase != event.Phase
		var err error
		if phaseEnds {
			err = atRest(course, robots)
		} else if round.Events[i+1].Beat != event.Beat {
			err = apart(robots)
		}
		if err != nil {
			return fmt.Errorf("phase %d: %w", event.Phase, err)
		}
	}
	return nil
}

// checkViews checks a watcher's view and the views of all seats against each other.
func checkViews(course *board.Course, watcher factory.View, seats []factory.View) error {
	switch {
	case watcher.Question != nil || watcher.Answer != nil:
		return errors.New("a watcher sees a question or an answer")
	case watcher.Over == slices.Contains(watcher.Waiting, true):
		return fmt.Errorf("over is %t, and waiting is %v", watcher.Over, watcher.Waiting)
	case watcher.Played > factory.RoundLimit+factory.RoundsForPlaces:
		return fmt.Errorf("%d rounds were played", watcher.Played)
	}
	var dealt []factory.Card
	for seat, view := range seats {
		robot := watcher.Robots[seat]
		for i, card := range robot.Registers {
			if (card != 0) != robot.Locked[i] {
				return fmt.Errorf("seat %d has card %d in register %d, and locked is %t", seat, card, i+1,
					robot.Locked[i])
			}
		}
		if view.Question == nil || view.Question.Kind != factory.AskProgram {
			continue
		}
		if len(view.Question.Hand) != factory.FullHand-robot.Damage || robot.Locks() != robot.LocksDue() {
			return fmt.Errorf("seat %d has %d cards and %d locks at damage %d", seat, len(view.Question.Hand),
				robot.Locks(), robot.Damage)
		}
		dealt = append(dealt, view.Question.Hand...)
	}
	if err := cardsOnce(watcher.Robots, dealt); err != nil {
		return err
	}
	return atRest(course, watcher.Robots)
}

// cardsOnce checks that no card is in two places. All others are in the deck.
func cardsOnce(robots []factory.Robot, dealt []factory.Card) error {
	cards := slices.Clone(dealt)
	for _, robot := range robots {
		cards = append(cards, robot.Registers[:]...)
	}
	slices.Sort(cards)
	for i, card := range cards {
		if card > factory.DeckSize || card != 0 && i > 0 && cards[i-1] == card {
			return fmt.Errorf("card %d is in two places, or is no card", card)
		}
	}
	return nil
}

func apart(robots []factory.Robot) error {
	var taken []board.Pos
	for _, robot := range robots {
		if robot.Status != factory.Racing || robot.Virtual {
			continue
		}
		if slices.Contains(taken, robot.Pos) {
			return fmt.Errorf("two real robots share %v", robot.Pos)
		}
		taken = append(taken, robot.Pos)
	}
	return nil
}

// atRest checks what holds between phases.
func atRest(course *board.Course, robots []factory.Robot) error {
	for seat, r := range robots {
		var wrong string
		switch racing := r.Status == factory.Racing; {
		case racing && course.Board.At(r.Pos).Kind == board.Pit:
			wrong = "is over a pit"
		case racing && (r.Damage < 0 || r.Damage >= factory.FatalDamage || r.Locks() < r.LocksDue()):
			wrong = "has impossible damage, or too few locks for it"
		case r.Lives+r.Stats.Deaths != factory.Lives || (r.Lives == 0) != (r.Status == factory.Out):
			wrong = "has the wrong number of lives"
		case (r.NextFlag > len(course.Flags)) != (r.Status == factory.Finished) ||
			(r.Place > 0) != (r.Status == factory.Finished):
			wrong = "has flags or a place that do not fit its status"
		case course.FlagAt(r.Archive) == 0 && course.Board.At(r.Archive).Kind != board.Garage:
			wrong = "has its archive on neither flag nor garage"
		case !racing && r.Registers != factory.Program{}:
			wrong = "holds cards off the board"
		default:
			continue
		}
		return fmt.Errorf("seat %d %s: %+v", seat, wrong, r)
	}
	if err := cardsOnce(robots, nil); err != nil {
		return err
	}
	return apart(robots)
}
