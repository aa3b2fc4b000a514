package factory

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
)

// Match is one race, from the first question to the ranking. It is not safe for
// use by several goroutines at once.
type Match struct {
	setup   Setup
	shuffle Shuffle
	robots  []Robot
	round   int
	stage   stage
	step    int
	seats   [MaxSeats]seatState
	// deck is what this round's deal has left over.
	deck []Card
	// wonIn is the round of the first finish, or 0.
	wonIn    int
	rounds   []Round
	commands []Command
}

// seatState is a seat's part in the current step. Answers take effect together
// when the step ends, so that none can be seen before.
type seatState struct {
	question Question
	answer   Answer
	answered bool
	late     bool
}

func (s *seatState) open() bool { return s.question.Kind != "" && !s.answered }

// NewMatch starts a race, which then waits for each seat's facing. The set-up
// must not be changed afterwards.
func NewMatch(setup Setup, shuffle Shuffle) (*Match, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	m := &Match{setup: setup, shuffle: shuffle, round: 1, step: 1}
	start := setup.Course.Flags[0]
	for seat := range setup.Players {
		m.robots = append(m.robots,
			Robot{Status: Racing, Pos: start, Archive: start, Lives: Lives, NextFlag: 2, Virtual: true})
		m.ask(seat, Question{Kind: AskFacing})
	}
	return m, nil
}

// Apply carries out a command, and plays on if it was the last one awaited. A
// command that is illegal, stale or out of turn changes nothing, and the error,
// a [lang.Phrase], gives the reason.
func (m *Match) Apply(c Command) error {
	switch {
	case m.Over():
		return lang.P("factory.refused.over")
	case c.End && !c.Late && c.Answer == nil:
		m.commands = append(m.commands, Command{End: true})
		m.end()
		return nil
	case c.End || c.Late == (c.Answer != nil):
		return lang.P("factory.refused.command")
	case c.Seat < 0 || c.Seat >= len(m.robots):
		return lang.P("factory.refused.seat", "seat", lang.N(c.Seat))
	}
	if err := m.take(&c); err != nil {
		return err
	}
	m.commands = append(m.commands, c)
	for !m.Over() && len(m.Waiting()) == 0 {
		m.advance()
	}
	return nil
}

// take notes a seat's answer, and leaves in c a copy that the caller cannot change.
func (m *Match) take(c *Command) error {
	seat := &m.seats[c.Seat]
	switch {
	case seat.answered:
		return lang.P("factory.refused.answered")
	case !seat.open():
		return lang.P("factory.refused.not-asked")
	case c.Late:
		seat.late = true
		seat.answer = Answer{Step: m.step}
		if seat.question.Kind == AskUnlock {
			seat.answer.Unlock = m.robots[c.Seat].LockedRegisters()[:seat.question.Count]
		}
	default:
		if err := seat.question.Check(m.robots[c.Seat], *c.Answer); err != nil {
			return err
		}
		answer := seat.question.relevant(*c.Answer)
		seat.answer, c.Answer = answer, &answer
	}
	seat.answered = true
	return nil
}

func (m *Match) ask(seat int, question Question) {
	question.Step = m.step
	m.seats[seat] = seatState{question: question}
}

// Setup is the set-up that the match was started with.
func (m *Match) Setup() Setup { return m.setup }

// Over reports whether the race has ended.
func (m *Match) Over() bool { return m.stage == over }

// Waiting lists the seats whose answers are still missing.
func (m *Match) Waiting() []int {
	var seats []int
	for seat := range m.robots {
		if m.seats[seat].open() {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Rounds gives the rounds played so far, to be read only. One command can add
// several: a round in which nobody is dealt cards needs no answer.
func (m *Match) Rounds() []Round { return slices.Clip(m.rounds) }

// Commands gives the commands accepted so far, to be read only. Applied to a
// new match with the same set-up and shuffle, they rebuild this one.
func (m *Match) Commands() []Command { return slices.Clip(m.commands) }

// Clone is a copy with the same future, which shares nothing that changes.
func (m *Match) Clone() *Match {
	clone := *m
	clone.robots, clone.rounds, clone.commands = slices.Clone(m.robots), m.Rounds(), m.Commands()
	return &clone
}

// TakeBack opens a seat's question for a program again, as if it had never been
// answered: the answer also leaves the commands.
func (m *Match) TakeBack(seat, step int) error {
	if seat < 0 || seat >= len(m.robots) {
		return lang.P("factory.refused.seat", "seat", lang.N(seat))
	}
	own := &m.seats[seat]
	if step != m.step || !own.answered || own.late || own.question.Kind != AskProgram {
		return lang.P("factory.refused.too-late")
	}
	own.answered, own.answer = false, Answer{}
	m.commands = slices.DeleteFunc(slices.Clone(m.commands), func(c Command) bool {
		return c.Seat == seat && c.Answer != nil && c.Answer.Step == step
	})
	return nil
}
