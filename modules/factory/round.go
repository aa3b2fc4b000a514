package factory

import (
	"slices"

	"github.com/allhands/allhands/modules/factory/board"
)

// stage is the part of a round that the match is waiting in.
type stage uint8

const (
	entering stage = iota
	programming
	unlocking
	over
)

// advance acts on the answers of the step that has ended, and asks the
// questions of the next, of which there may be none.
func (m *Match) advance() {
	answered := m.seats
	m.seats = [MaxSeats]seatState{}
	m.step++
	switch m.stage {
	case entering:
		m.enter(&answered)
		m.deal()
		m.stage = programming
	case programming:
		m.playRound(&answered)
		if m.decided() {
			m.end()
			return
		}
		m.askUnlocks()
		m.stage = unlocking
	case unlocking:
		for seat := range m.robots {
			m.robots[seat].unlock(answered[seat].answer.Unlock)
		}
		m.round++
		m.askEntries()
		m.stage = entering
	}
}

func (m *Match) askEntries() {
	for seat, robot := range m.robots {
		switch {
		case robot.Status == Wrecked:
			m.ask(seat, Question{Kind: AskReentry})
		case robot.Down:
			m.ask(seat, Question{Kind: AskPower})
		}
	}
}

// enter puts wrecked robots back, and shuts robots down or powers them up.
func (m *Match) enter(answered *[MaxSeats]seatState) {
	for seat := range m.robots {
		robot, answer := &m.robots[seat], answered[seat].answer
		switch answered[seat].question.Kind {
		case AskFacing:
			robot.Facing = answer.Facing
		case AskReentry:
			robot.Status, robot.Pos, robot.Facing, robot.Damage = Racing, robot.Archive, answer.Facing, ReentryDamage
		}
		robot.Down, robot.Announced = robot.Announced || answer.Down, false
		if robot.Down {
			robot.Damage = 0
			robot.unlockAll()
		}
	}
	for seat := range m.robots {
		if answered[seat].question.Kind == AskReentry {
			m.robots[seat].Virtual = sharesSquare(m.robots, seat)
		}
	}
}

func (m *Match) playRound(answered *[MaxSeats]seatState) {
	for seat := range m.robots {
		m.robots[seat].load(answered[seat].answer)
	}
	start := slices.Clone(m.robots)
	p := phase{course: &m.setup.Course, robots: m.robots, deck: m.deck}
	for seat := range m.robots {
		if answered[seat].late {
			p.emit(Event{Kind: Destroyed, Seat: seat, Cause: ByClock, By: Nobody})
		}
	}
	for p.number = 1; p.number <= board.PhaseCount; p.number++ {
		p.beat = 0
		p.play()
	}
	m.rounds, m.deck = append(m.rounds, Round{m.round, start, p.events}), nil
	for seat := range m.robots {
		m.robots[seat].clearUnlocked()
		if m.wonIn == 0 && m.robots[seat].Status == Finished {
			m.wonIn = m.round
		}
	}
}

// load fills the unlocked registers from a program answer.
func (r *Robot) load(answer Answer) {
	r.Registers = r.Filled(answer.Cards)
	r.Announced = answer.Down
	if answer.Advised {
		r.Stats.Advice++
	}
}

func (r *Robot) unlock(registers []int) {
	for _, register := range registers {
		r.Locked[register-1], r.Registers[register-1] = false, 0
	}
}

// askUnlocks asks only where the choice matters: not if all locks open, and not
// of a robot whose shutdown is about to open them.
func (m *Match) askUnlocks() {
	for seat := range m.robots {
		robot := &m.robots[seat]
		switch surplus := robot.Locks() - robot.LocksDue(); {
		case surplus <= 0:
		case robot.LocksDue() == 0 || robot.Announced:
			robot.unlock(robot.LockedRegisters()[:surplus])
		default:
			m.ask(seat, Question{Kind: AskUnlock, Count: surplus})
		}
	}
}

// decided reports whether the round just played was the last.
func (m *Match) decided() bool {
	last := RoundLimit
	if m.wonIn > 0 {
		last = m.wonIn + RoundsForPlaces
	}
	stillIn := func(r Robot) bool { return r.Status == Racing || r.Status == Wrecked }
	return m.round >= last || !slices.ContainsFunc(m.robots, stillIn)
}

func (m *Match) end() {
	m.stage, m.seats, m.deck = over, [MaxSeats]seatState{}, nil
	m.step++
}
