package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// Command is one input to a phase, for one ship. Exactly one of the fields after Ship is set.
type Command struct {
	Ship ecs.ID `json:"ship"`

	// Decision is the choice of job of a bot aboard. A bot that gets none keeps the job it has.
	Decision *crew.Decision `json:"decision,omitempty"`
	// Plan is the crew's choice of target and course.
	Plan *crew.Plan `json:"plan,omitempty"`
	// DoctrineFault says why the ship's doctrine failed. The crew go on without it.
	DoctrineFault *lang.Phrase `json:"fault,omitempty"`

	// Orders replace all of the player's standing orders to the ship.
	Orders *crew.Orders `json:"orders,omitempty"`
	// Dispatch sends a bot of its crew on an errand, or calls it back.
	Dispatch *Dispatch `json:"send,omitempty"`
	// Request puts the captain into the queue for one point of power, unless that system is full or in it.
	Request *ship.System `json:"request,omitempty"`
	// Wishes replace the captain's earlier ones. No rule reads them: they are here to be recorded.
	Wishes *Wishes `json:"wishes,omitempty"`
}

// FromPlayer reports whether the command is one that a player gives.
func (c *Command) FromPlayer() bool {
	return c.Orders != nil || c.Dispatch != nil || c.Request != nil || c.Wishes != nil
}

// Wishes are what a captain goes on giving orders for, phase after phase.
type Wishes struct {
	// Station is a place to keep near.
	Station crew.Choice[space.Hex] `json:"station,omitzero"`
	// Power is the level that each system is being raised to, or 0.
	Power [ship.Systems]int `json:"power,omitzero"`
}

// Dispatch is the player's order to one bot. An open Errand frees it again.
type Dispatch struct {
	Bot    ecs.ID                   `json:"bot"`
	Errand crew.Choice[crew.Errand] `json:"errand,omitzero"`
}

// After returns s as it will be once some of the player's commands are taken. It plays no phase.
func (s *State) After(orders []Command) *State {
	if len(orders) == 0 {
		return s
	}
	p := newPhase(s.Clone())
	p.commands, p.quiet = orders, true
	takeCommands(p)
	return p.State
}

// takeCommands applies the phase's commands in order.
func takeCommands(p *phase) {
	for i := range p.commands {
		c := &p.commands[i]
		if s := p.Ship(c.Ship); s == nil || !s.Present() || !p.take(s, c) {
			emit(p, Refused{On{c.Ship}, i})
		}
	}
}

// take applies a command, unless it is not legal.
func (p *phase) take(s *ship.Ship, c *Command) bool {
	bridge := p.Bridge(s.ID)
	switch {
	case c.Decision != nil:
		return p.takeDecision(s, c.Decision)
	case c.Plan != nil:
		return p.takePlan(s, c.Plan)
	case c.Wishes != nil:
		return true
	case c.Orders != nil && c.Orders.Legal(&p.World, s) && p.Ship(c.Orders.Target.Or(s.Target)).Present():
		emit(p, OrdersGiven{On{s.ID}, bridge.Orders, *c.Orders})
		bridge.Orders, s.Target = *c.Orders, c.Orders.Target.Or(s.Target)
	case c.Dispatch != nil && p.legalDispatch(s, c.Dispatch):
		p.Bot(c.Dispatch.Bot).Errand = c.Dispatch.Errand
		emit(p, Dispatched{On{s.ID}, *c.Dispatch})
	case c.Request != nil && enum.Within(*c.Request, ship.Systems):
		p.queue(s, crew.Need{System: *c.Request, Level: s.Hull.Size}, 0)
	case c.DoctrineFault != nil:
		bridge.DoctrineFailed = true
		emit(p, DoctrineFailed{On{s.ID}, *c.DoctrineFault})
	default:
		return false
	}
	bridge.News = true
	return true
}

func (p *phase) takeDecision(s *ship.Ship, d *crew.Decision) bool {
	bot, situation := p.Bot(d.Bot), p.situation(s)
	if bot == nil || bot.Ship != s.ID || !situation.Legal(bot, d) {
		return false
	}
	if bot.Take(d) {
		emit(p, SetOut{On{s.ID}, bot.ID, d.Job, s.Hull.ModuleAt(d.Job.At), d.Reason})
	}
	if bot.At != bot.Job.At {
		p.tell(bot, crew.SetOut)
	}
	return true
}

func (p *phase) takePlan(s *ship.Ship, plan *crew.Plan) bool {
	target, situation := p.Ship(plan.Target), p.situation(s)
	if target == nil || !target.Present() || target.Team == s.Team || !situation.LegalReason(&plan.Why) {
		return false
	}
	p.Bridge(s.ID).Plan = *plan
	p.aimAt(s, target, plan.Why)
	return true
}

// aimAt gives a ship a target. The orders that spoke of another lapse.
func (p *phase) aimAt(s, target *ship.Ship, why crew.Reason) {
	if s.Target == target.ID {
		return
	}
	bridge := p.Bridge(s.ID)
	s.Target, bridge.Orders.Target, bridge.Orders.Aim = target.ID, crew.Choice[ecs.ID]{}, crew.Choice[ship.ModuleID]{}
	emit(p, Targeted{On{s.ID}, target.ID, why})
}

func (p *phase) legalDispatch(s *ship.Ship, d *Dispatch) bool {
	bot := p.Bot(d.Bot)
	return bot != nil && bot.Home == s.ID && s.Hull.Has(d.Errand.Value.Module)
}

// forgetNews follows the decisions, which have heeded it.
func forgetNews(p *phase) {
	for i := range p.Bridges {
		p.Bridges[i].News = false
	}
}

// endErrands frees the bots that were sent to mend a module which is now whole.
func endErrands(p *phase) {
	for i := range p.Bots {
		bot := &p.Bots[i]
		if errand := bot.Errand; errand.Given && !errand.Value.Stay && p.Ship(bot.Home).Modules[errand.Value.Module].Whole() {
			bot.Errand = crew.Choice[crew.Errand]{}
		}
	}
}
