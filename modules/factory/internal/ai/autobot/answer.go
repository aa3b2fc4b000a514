package autobot

import (
	"slices"

	"github.com/allhands/allhands/modules/factory"
)

// Answer answers the question of a view, which must have one, and must come
// from a match on the charted course.
func (c *Chart) Answer(level Level, view factory.View) factory.Answer {
	j := c.newJudge(level, &view)
	robot, question := j.robot, view.Question
	answer := factory.Answer{Step: question.Step}
	switch question.Kind {
	case factory.AskFacing, factory.AskReentry:
		answer.Facing, _ = c.bestFacing(j.costs[robot.NextFlag-1], robot.Archive)
	case factory.AskPower:
		_, answer.Down = j.settle(c.spotOf(robot))
	case factory.AskProgram:
		var program factory.Program
		program, answer.Down = c.choose(level, &view, robot.Registers)
		answer.Cards = robot.Unlocked(program)
	case factory.AskUnlock:
		answer.Unlock = worstLocks(robot, question.Count)
	}
	return answer
}

// Suggest is the Weisenheimer: it completes a program for a view that asks for
// one. Placed holds the locked cards and those of the hand that are to stay in
// their registers.
func (c *Chart) Suggest(view factory.View, placed factory.Program) factory.Program {
	program, _ := c.choose(Best, &view, placed)
	return program
}

// worstLocks lists the locked registers whose cards are hardest to plan around:
// the longest moves.
func worstLocks(robot *factory.Robot, count int) []int {
	registers := robot.LockedRegisters()
	slices.SortStableFunc(registers, func(a, b int) int {
		return int(robot.Registers[b-1]) - int(robot.Registers[a-1])
	})
	return registers[:count]
}

// answerAll has the AutoBots of a match, the players with a Bot level, answer
// until only people are awaited or the race is over.
func (c *Chart) answerAll(match *factory.Match) error {
	players := match.Setup().Players
	for {
		waiting := match.Waiting()
		next := slices.IndexFunc(waiting, func(seat int) bool { return players[seat].Bot != "" })
		if next < 0 {
			return nil
		}
		seat := waiting[next]
		answer := c.Answer(Level(players[seat].Bot), match.View(seat))
		if err := match.Apply(factory.Command{Seat: seat, Answer: &answer}); err != nil {
			return err
		}
	}
}

// Field is a field of count AutoBots of one level.
func Field(level Level, count int) []factory.Player {
	players := make([]factory.Player, count)
	for seat := range players {
		players[seat] = factory.Player{Name: Name(seat), Colour: seat, Bot: string(level)}
	}
	return players
}

// Race runs a match among AutoBots to its end.
func (c *Chart) Race(setup factory.Setup, seed uint64) (*factory.Match, error) {
	match, err := factory.NewMatch(setup, factory.Seeded(seed))
	if err != nil {
		return nil, err
	}
	return match, c.answerAll(match)
}
