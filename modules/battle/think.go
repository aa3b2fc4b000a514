package battle

import (
	"slices"
	"sync"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/crew/ai"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
)

// Thinker is the minds of all crews. It remembers nothing between phases, so one
// thinker can serve many battles at once. The zero Thinker follows no doctrine.
type Thinker struct {
	// Doctrines holds each ship's standing orders, indexed like the scenario's ships; nil for none.
	Doctrines [MaxShips]ai.Doctrine
	// Between, if set, is called before each phase of a play-out, so that other work can have a turn.
	Between func()
}

// Think returns the commands for the next phase of s, which it leaves as it is: first the player's
// orders, if any are given, and then each ship's plan and its bots' decisions, made in the light of those.
func (t *Thinker) Think(s *State, orders ...Command) []Command {
	if s.Result.Over() {
		return nil
	}
	m := memories.Get().(*memory)
	defer memories.Put(m)
	commands := slices.Concat(orders, m.think(t, s.After(orders)))
	// The commands still point into the memory.
	for i := len(orders); i < len(commands); i++ {
		switch c := &commands[i]; {
		case c.Decision != nil:
			c.Decision = new(*c.Decision)
		case c.Plan != nil:
			c.Plan = new(*c.Plan)
		}
	}
	return commands
}

// Options returns the jobs that a bot weighs for the next phase of s, best first, and the one that it takes.
func (t *Thinker) Options(s *State, bot ecs.ID, orders ...Command) []ai.Option {
	m := &memory{}
	m.huddle.Explain = bot
	m.think(t, s.After(orders))
	return m.huddle.Options
}

// PlayOut plays s to its end, just as Think and Step would, but faster: it keeps no events.
func (t *Thinker) PlayOut(s *State) {
	m := memories.Get().(*memory)
	defer memories.Put(m)
	p := newPhase(s)
	p.quiet = true
	for !s.Result.Over() {
		if t.Between != nil {
			t.Between()
		}
		p.play(m.think(t, s))
	}
}

// memory is the room that thinking about one phase takes.
type memory struct {
	huddle    ai.Huddle
	commands  []Command
	plans     [MaxShips]crew.Plan
	decisions [MaxShips][crew.MaxAboard]crew.Decision
}

var memories = sync.Pool{New: func() any { return &memory{} }}

func (m *memory) think(t *Thinker, s *State) []Command {
	m.commands = m.commands[:0]
	doctrines := t.Doctrines
	for i := range s.Ships {
		if s.Bridges[i].DoctrineFailed || !s.Ships[i].Present() {
			doctrines[i] = nil
		}
	}
	m.huddle.Foresee(&s.World)
	for i := range s.Ships {
		id := s.Ships[i].ID
		if !s.Ships[i].Present() {
			continue
		}
		decisions, fault := m.huddle.Hold(id, doctrines[:], m.decisions[i][:0])
		for fault != nil {
			m.commands = append(m.commands, Command{Ship: fault.Ship, DoctrineFault: new(lang.Of(fault.Cause))})
			doctrines[crew.ShipIndex(fault.Ship)] = nil
			decisions, fault = m.huddle.Hold(id, doctrines[:], m.decisions[i][:0])
		}
		m.plans[i] = m.huddle.Plan()
		m.commands = append(m.commands, Command{Ship: id, Plan: &m.plans[i]})
		for n := range decisions {
			m.commands = append(m.commands, Command{Ship: id, Decision: &decisions[n]})
		}
	}
	return m.commands
}
