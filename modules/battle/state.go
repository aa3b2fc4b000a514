package battle

import (
	"encoding/json"
	"hash/fnv"
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// State is a battle between two phases. Use [State.Clone] to copy one.
type State struct {
	// Scenario is shared by all copies, and never changes.
	Scenario *Scenario `json:"-"`
	// Seed keys the dice from here on. It begins as the scenario's.
	Seed uint64 `json:"-"`
	crew.World
	// First is the side whose bots act first in this round.
	First  team.Side `json:"first"`
	Result Result    `json:"result,omitzero"`
}

// Clone returns a copy with the same future, which shares nothing that changes.
func (s *State) Clone() *State {
	c := *s
	c.Ships, c.Bridges, c.Bots, c.Missiles = s.Ships.Clone(), s.Bridges.Clone(), s.Bots.Clone(), s.Missiles.Clone()
	c.Objectives = slices.Clone(s.Objectives)
	return &c
}

// Hash sums up the whole state. It may differ between releases.
func (s *State) Hash() uint64 {
	sum := fnv.New64a()
	if err := json.NewEncoder(sum).Encode(s); err != nil {
		panic(err) // the state is only numbers and names
	}
	return sum.Sum64()
}

// Flagship returns the ID of a side's first ship.
func (s *State) Flagship(side team.Side) ecs.ID { return s.Fleet(side)[0].ID }

// Whose returns the ship that an event befell, or nil. What befalls a boarder befalls its home, and not the deck
// under it.
func (s *State) Whose(event Event) *ship.Ship {
	var bot ecs.ID
	switch e := event.(type) {
	case Checked:
		bot = e.Bot
	case Fought:
		bot = e.Bot
	case BotBroke:
		bot = e.Bot
	case BotLost:
		bot = e.Bot
	case BotRevived:
		bot = e.Bot
	default:
		return s.Ship(event.Where())
	}
	return s.Ship(s.Bot(bot).Home)
}

// SideOf returns the side that an event befell, or Nobody.
func (s *State) SideOf(event Event) team.Side {
	if whose := s.Whose(event); whose != nil {
		return whose.Team
	}
	return team.Nobody
}

// Frame is one played phase. Nothing in it ever changes, so branches and goroutines share frames.
type Frame struct {
	Before, After *State
	Commands      []Command
	Events        []Event
}

// Next plays one phase on a copy of s, and returns it as a frame.
func (s *State) Next(commands []Command) *Frame {
	frame := &Frame{Before: s, After: s.Clone(), Commands: commands}
	frame.Events = frame.After.Step(commands)
	return frame
}

// Decision returns what a bot resolved to do in this phase, or nil if it could not think.
func (f *Frame) Decision(bot ecs.ID) *crew.Decision {
	for _, c := range f.Commands {
		if c.Decision != nil && c.Decision.Bot == bot {
			return c.Decision
		}
	}
	return nil
}

// Orders returns the commands of the phase that came from the player.
func (f *Frame) Orders() []Command {
	return slices.DeleteFunc(slices.Clone(f.Commands), func(c Command) bool { return !c.FromPlayer() })
}
