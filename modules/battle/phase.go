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
	leakAir,
	regainControl,
	endErrands,
	endRound,
	judgeObjectives,
	bringReinforcements,
	callTime,
}

// phase is the world that the systems work on: the state, and what lasts for one phase.
type phase struct {
	*State
	commands []Command
	dice     roller

	// quiet drops the events, which a play-out has no use for.
	quiet  bool
	events []Event

	// present lists the ships that were in the battle when the running system began. What happens within
	// one system happens at once, so a ship that has just met its end still takes part.
	present []*ship.Ship
	// unsettled is set when a ship has met its end, or an objective is decided, and nothing has followed yet.
	unsettled bool
	// decks holds the bots aboard each ship, by its index.
	decks   [MaxShips]crew.Deck
	strolls [crew.MaxAboard]crew.Stroll
	act     act
	// ran marks, by ID, the bots that gave up their action to walk further.
	ran [MaxShips*crew.IDsPerShip + 1]bool
}

// Step plays one phase with the given commands and returns what happened. Once
// the battle is over it does nothing.
func (s *State) Step(commands []Command) []Event {
	p := newPhase(s)
	p.play(commands)
	return p.events
}

func newPhase(s *State) *phase {
	p := &phase{State: s, dice: &keyedRoller{state: s}}
	p.callRoll()
	return p
}

func (p *phase) play(commands []Command) {
	if p.Result.Over() {
		return
	}
	p.commands = commands
	systems.Run(p, (*phase).settle)
	p.Played++
}

// callRoll notes which ships are there, and who is aboard. Call it whenever either has changed.
func (p *phase) callRoll() {
	p.present = p.present[:0]
	for i := range p.Ships {
		if s := &p.Ships[i]; s.Present() {
			p.present = append(p.present, s)
			p.recount(s)
		}
	}
}

func (p *phase) recount(s *ship.Ship) {
	deck := &p.decks[crew.ShipIndex(s.ID)]
	*deck = p.Aboard(s.ID, (*deck)[:0])
}

func (p *phase) deck(s *ship.Ship) crew.Deck { return p.decks[crew.ShipIndex(s.ID)] }

func (p *phase) situation(s *ship.Ship) crew.Situation {
	return crew.Situation{World: &p.World, Own: s, Enemy: p.Ship(s.Target), Deck: p.deck(s)}
}

// alert gives a ship's crew cause to think again.
func (p *phase) alert(id ecs.ID) { p.Bridge(id).News = true }

// emit is generic so that a quiet phase never boxes an event.
func emit[E Event](p *phase, event E) {
	if !p.quiet {
		p.events = append(p.events, event)
	}
}
