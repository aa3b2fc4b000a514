package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship"
)

// Thinker is the minds of both crews. It remembers nothing between phases, so one
// thinker can serve many battles at once. The zero Thinker follows no doctrine.
type Thinker struct {
	// Doctrines holds each side's standing orders, or nil for none.
	Doctrines [Sides]crew.Doctrine
}

// Think returns the commands for the next phase of s, which it leaves as it is:
// first the player's orders, if any are given, and then the decision of every
// unbroken bot, made in the light of those orders, with the options it weighed.
func (t Thinker) Think(s *State, orders ...Command) []Command {
	if s.Result.Over() {
		return nil
	}
	if len(orders) > 0 {
		ordered := newPhase(s.Clone())
		ordered.commands = orders
		takeCommands(ordered)
		s = ordered.State
	}
	c := council{Thinker: t, commands: append([]Command(nil), orders...)}
	c.huddle.Explain = true
	return c.sit(s)
}

// PlayOut plays s to its end, just as Think and Step would, but faster: it keeps
// no events and no options.
func (t Thinker) PlayOut(s *State) {
	c, p := council{Thinker: t}, newPhase(s)
	p.quiet = true
	for !s.Result.Over() {
		c.commands = c.commands[:0]
		p.play(c.sit(s))
	}
}

// council is the working memory for thinking about one phase.
type council struct {
	Thinker
	commands  []Command
	decisions [Sides][crew.MaxBots]crew.Decision

	huddle   crew.Huddle
	ships    [Sides]ship.Ship
	bots     crew.Crew
	missiles ecs.Store[ship.Missile]
}

func (c *council) sit(s *State) []Command {
	for side := range Sides {
		doctrine := c.Doctrines[side]
		if s.DoctrineFailed[side] {
			doctrine = nil
		}
		before := len(c.commands)
		if err := c.decide(s, side, doctrine); err != nil {
			fault := lang.Of(err)
			c.commands = append(c.commands[:before], Command{Side: side, DoctrineFault: &fault})
			_ = c.decide(s, side, nil) // only a doctrine can fail
		}
	}
	return c.commands
}

func (c *council) decide(s *State, side Side, doctrine crew.Doctrine) error {
	c.forecast(s, side)
	var advice crew.Advice
	for i := range c.bots {
		if c.bots[i].State == crew.Broken {
			continue
		}
		if doctrine != nil {
			var err error
			if advice, err = doctrine.Advise(&c.huddle.Situation, i); err != nil {
				return err
			}
		}
		c.decisions[side][i] = c.huddle.Decide(i, &advice)
		c.commands = append(c.commands, Command{Side: side, Decision: &c.decisions[side][i]})
	}
	return nil
}

// forecast sets the huddle up with the battle as it will be when the bots act,
// so far as that is certain: power restarted, and ships and missiles moved.
func (c *council) forecast(s *State, side Side) {
	_, phase := s.Clock(s.Played)
	for i := range c.ships {
		c.ships[i] = s.Ships[i]
		c.ships[i].Sail()
		for system := range ship.Systems {
			if phase == 1 {
				c.ships[i].Restart(system)
			}
		}
	}
	own := &c.ships[side]
	c.missiles = c.missiles[:0]
	for _, missile := range s.Missiles[side.Other()] {
		missile.Fly(own.Hex, own.Rules)
		const sureStrike = 6 // or at least likely enough not to waste ECM on
		if missile.Fuel > 0 && (missile.Hex != own.Hex || own.Evasion() > sureStrike) {
			c.missiles.Add(missile)
		}
	}
	c.bots = append(c.bots[:0], s.Crews[side]...)
	c.huddle.Situation = crew.Situation{
		Own: own, Enemy: &c.ships[side.Other()], Crew: c.bots, EnemyCrew: s.Crews[side.Other()],
		Incoming: c.missiles, Played: s.Played,
	}
	c.huddle.Orders, c.huddle.News = &s.Orders[side], s.News[side]
	c.huddle.Begin()
}
