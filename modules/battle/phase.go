package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// systems is a phase, in order.
var systems = ecs.Schedule[*phase]{
	takeCommands,
	forgetNews,
	beginRound,
	moveShips,
	flyMissiles,
	requestPower,
	walkBots,
	takeActions,
	burnFires,
	regainControl,
	endErrands,
	endRound,
	callTime,
}

// phase is the world that the systems work on: the state, and what lasts for one phase.
type phase struct {
	*State
	rules    *ship.Rules
	commands []Command
	dice     cup

	// quiet drops the events, which a play-out has no use for.
	quiet  bool
	events []Event

	strolls [Sides][crew.MaxBots]crew.Stroll
	// ran marks the bots that gave up their action to walk further.
	ran [Sides][crew.MaxBots]bool
}

// Step plays one phase with the given commands and returns what happened. Once
// the battle is over it does nothing.
func (s *State) Step(commands []Command) []Event {
	p := newPhase(s)
	p.play(commands)
	return p.events
}

func newPhase(s *State) *phase {
	return &phase{State: s, rules: &s.Setup.Rules, dice: &keyedCup{state: s}}
}

func (p *phase) play(commands []Command) {
	if p.Result.Over() {
		return
	}
	p.commands = commands
	systems.Run(p, (*phase).conclude)
	p.Played++
}

// emit is generic so that a quiet phase never boxes an event.
func emit[E Event](p *phase, event E) {
	if !p.quiet {
		p.events = append(p.events, event)
	}
}

// inTurn returns the sides, the round's first side first.
func (p *phase) inTurn() [Sides]Side { return [Sides]Side{p.First, p.First.Other()} }
