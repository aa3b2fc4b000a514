package factory

import "github.com/allhands/allhands/modules/factory/board"

// Card is a program card, known by its priority from 1 to [DeckSize]; its face
// shows ten times that. The zero Card is an empty register.
type Card uint8

// DeckSize is the number of cards in the deck.
const DeckSize = 84

// Program is the five registers of a robot, one for each phase.
type Program [board.PhaseCount]Card

// Action is what a card makes a robot do.
type Action uint8

// The actions, from the lowest priorities to the highest.
const (
	UTurn Action = iota
	TurnRight
	TurnLeft
	BackUp
	Move1
	Move2
	Move3
)

// ActionCount is the number of different actions.
const ActionCount = 7

var actions = [ActionCount]struct {
	name    string
	highest Card
}{{"uturn", 6}, {"right", 24}, {"left", 42}, {"back", 48}, {"move1", 65}, {"move2", 78}, {"move3", 84}}

// String is the action's name in case files, such as "move2".
func (a Action) String() string { return actions[a].name }

// Cards gives the lowest and the highest card with this action.
func (a Action) Cards() (lowest, highest Card) {
	if a > 0 {
		lowest = actions[a-1].highest
	}
	return lowest + 1, actions[a].highest
}

// Action is what the card does.
func (c Card) Action() Action {
	action := UTurn
	for action < Move3 && c > actions[action].highest {
		action++
	}
	return action
}
