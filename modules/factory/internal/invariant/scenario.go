package invariant

import (
	"errors"
	"fmt"
	"slices"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/recording"
)

// Try runs the race of a seed with all checks on: AutoBots of every level, and
// players who answer at random or too late, on a random course. At the end its
// recording must give the same race.
func Try(seed uint64) error {
	if err := try(seed); err != nil {
		return fmt.Errorf("%w\nRepeat it with: allhands factory soak --runs 1 --seed %d", err, seed)
	}
	return nil
}

func try(seed uint64) error {
	roll := dice.New(seed, 0, 0, 0)
	setup := factory.Setup{
		Course: RandomCourse(&roll), Players: autobot.Field(autobot.Best, 1+roll.IntN(factory.MaxSeats)),
	}
	match, err := factory.NewMatch(setup, factory.Seeded(seed))
	if err != nil {
		return err
	}
	chart, levels := autobot.Survey(&setup.Course), autobot.Levels()
	var checker Checker
	for !match.Over() {
		command := RandomCommand(match, &roll)
		if kind := (command.Seat + int(seed%8)) % (len(levels) + 2); kind < len(levels) {
			command.Answer, command.Late = new(chart.Answer(levels[kind], match.View(command.Seat))), false
		}
		if err := errors.Join(match.Apply(command), checker.Check(match)); err != nil {
			return err
		}
	}
	saved, err := recording.Of(match, seed)
	if err != nil {
		return err
	}
	again, err := recording.Restore(saved)
	if err == nil && !slices.Equal(again.View(0).Robots, match.View(0).Robots) {
		return errors.New("the recording gives another race")
	}
	return err
}

// RandomCourse is small, walled in and crowded with machinery.
func RandomCourse(roll *dice.Stream) board.Course {
	const size = 5
	c := board.Course{Board: board.New(size, size), Flags: []board.Pos{{X: 1, Y: 1}, {X: 3, Y: 3}, {X: 5, Y: 2}}}
	for pos := range c.Board.All() {
		dir, phases := board.Dir(roll.IntN(4)), board.Phases(roll.IntN(32))
		belt := board.Floor{
			Kind: board.Belt, Dir: dir, Express: roll.D6() > 3, FromLeft: roll.D6() > 3, FromRight: roll.D6() > 3,
		}
		if roll.IntN(20) == 0 {
			belt.Crusher = phases
		}
		floors := []board.Floor{{}, {}, belt, belt, belt, {Kind: board.Gear}, {Kind: board.Garage, Repair: 1}}
		c.Board.SetFloor(pos, floors[roll.IntN(len(floors))])
		if roll.IntN(40) == 0 && c.FlagAt(pos) == 0 {
			c.Board.SetFloor(pos, board.Floor{Kind: board.Pit})
		}
		for _, d := range board.Dirs() {
			sides := []board.Side{{Wall: true}, {Wall: true}, {Laser: 1}, {Pusher: true, Phases: phases}}
			if !c.Board.Contains(pos.Step(d)) || roll.IntN(20) == 0 {
				c.Board.SetSide(pos, d, sides[roll.IntN(len(sides))])
			}
		}
	}
	return c
}

// RandomCommand is a legal command for one of the seats that are awaited.
func RandomCommand(match *factory.Match, roll *dice.Stream) factory.Command {
	waiting := match.Waiting()
	view := match.View(waiting[roll.IntN(len(waiting))])
	question := view.Question
	if roll.IntN(50) == 0 || question.Kind == factory.AskUnlock && roll.D6() > 3 {
		return factory.Command{Seat: view.Seat, Late: true}
	}
	answer := factory.Answer{Step: question.Step, Facing: board.Dir(roll.IntN(4)), Down: roll.D6() == 1}
	switch question.Kind {
	case factory.AskProgram:
		hand := question.Hand
		roll.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
		answer.Cards = hand[:question.Count]
	case factory.AskUnlock:
		locked := view.Robots[view.Seat].LockedRegisters()
		slices.Reverse(locked)
		answer.Unlock = locked[:question.Count]
	}
	return factory.Command{Seat: view.Seat, Answer: &answer}
}
