package factory

import (
	"encoding/json"
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/board"
)

// QuestionKind says what a seat is asked.
type QuestionKind string

// The kinds of question, each with the fields of [Answer] that it needs.
const (
	AskFacing  QuestionKind = "facing"  // Facing, before the first deal
	AskReentry QuestionKind = "reentry" // Facing; Down spends the round shut down
	AskPower   QuestionKind = "power"   // Down stays shut down
	AskProgram QuestionKind = "program" // Cards; Down announces a shutdown; Advised
	AskUnlock  QuestionKind = "unlock"  // Unlock
)

// Cards is a list of cards. In JSON it is a list of numbers.
type Cards []Card

// MarshalJSON writes numbers, where a plain slice of bytes would give base64.
func (c Cards) MarshalJSON() ([]byte, error) {
	numbers := make([]int, len(c))
	for i, card := range c {
		numbers[i] = int(card)
	}
	return json.Marshal(numbers)
}

// Question is what the match wants to know of one seat.
type Question struct {
	// Step rises through the race. All questions open at one time share it.
	Step int          `json:"step"`
	Kind QuestionKind `json:"kind"`
	// Hand is the cards dealt, by priority.
	Hand Cards `json:"hand,omitempty"`
	// Count is how many registers to fill, or to unlock.
	Count int `json:"count"`
}

// Answer is a seat's reply to a question.
type Answer struct {
	// Step repeats the question's.
	Step   int       `json:"step"`
	Facing board.Dir `json:"facing,omitempty"`
	Down   bool      `json:"down,omitempty"`
	// Cards fills the unlocked registers, in order.
	Cards Cards `json:"cards,omitempty"`
	// Advised says that the Weisenheimer helped, for the statistics.
	Advised bool `json:"advised,omitempty"`
	// Unlock lists registers, from 1.
	Unlock []int `json:"unlock,omitempty"`
}

// Command is the one way to change a match. It holds exactly one of Answer,
// Late and End. Late and End are the host's to give, never a player's.
type Command struct {
	Seat   int     `json:"seat"`
	Answer *Answer `json:"answer,omitempty"`
	// Late says that the seat's time is up. A late program destroys the robot;
	// other questions are answered with: face north, power up, unlock the
	// lowest registers.
	Late bool `json:"late,omitempty"`
	// End ends the race as it stands.
	End bool `json:"end,omitempty"`
}

// Check reports why an answer does not fit the question put to this robot, or nil.
func (q Question) Check(robot Robot, answer Answer) error {
	switch {
	case answer.Step != q.Step:
		return lang.P("factory.refused.stale", "step", lang.N(answer.Step), "current", lang.N(q.Step))
	case answer.Facing > board.West:
		return lang.P("factory.refused.facing")
	case q.Kind == AskProgram:
		return q.checkProgram(answer.Cards)
	case q.Kind == AskUnlock:
		return q.checkUnlock(robot, answer.Unlock)
	}
	return nil
}

func (q Question) checkProgram(cards Cards) error {
	if len(cards) != q.Count {
		return lang.P("factory.refused.card-count", "given", lang.N(len(cards)), "wanted", lang.N(q.Count))
	}
	for i, card := range cards {
		if !slices.Contains(q.Hand, card) {
			return lang.P("factory.refused.not-in-hand", "card", lang.N(int(card)))
		}
		if slices.Contains(cards[:i], card) {
			return lang.P("factory.refused.card-twice", "card", lang.N(int(card)))
		}
	}
	return nil
}

func (q Question) checkUnlock(robot Robot, registers []int) error {
	if len(registers) != q.Count {
		return lang.P("factory.refused.unlock-count", "given", lang.N(len(registers)), "wanted", lang.N(q.Count))
	}
	for i, register := range registers {
		if register < 1 || register > board.PhaseCount || !robot.Locked[register-1] ||
			slices.Contains(registers[:i], register) {
			return lang.P("factory.refused.not-locked", "register", lang.N(register))
		}
	}
	return nil
}

// relevant is a copy of the answer without the fields that the question ignores.
func (q Question) relevant(answer Answer) Answer {
	kept := Answer{Step: answer.Step}
	switch q.Kind {
	case AskFacing:
		kept.Facing = answer.Facing
	case AskReentry:
		kept.Facing, kept.Down = answer.Facing, answer.Down
	case AskPower:
		kept.Down = answer.Down
	case AskProgram:
		kept.Cards, kept.Down, kept.Advised = slices.Clone(answer.Cards), answer.Down, answer.Advised
	case AskUnlock:
		kept.Unlock = slices.Clone(answer.Unlock)
	}
	return kept
}
