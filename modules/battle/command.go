package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship"
)

// Command is one input to a phase, for one side. Exactly one of the fields
// after Side is set.
type Command struct {
	Side Side
	// Decision is a bot's choice of job. A bot that gets none keeps the job it has.
	Decision *crew.Decision
	// Orders replace all of the player's standing orders to the side.
	Orders *crew.Orders
	// Dispatch sends a bot on an errand, or calls it back.
	Dispatch *Dispatch
	// DoctrineFault says why the side's doctrine failed. The crew go on without it.
	DoctrineFault *lang.Phrase
}

// Dispatch is the player's order to one bot. An open Errand frees it again.
type Dispatch struct {
	Bot    int
	Errand crew.Choice[crew.Errand]
}

// takeCommands applies the phase's commands in order.
func takeCommands(p *phase) {
	for i := range p.commands {
		if c := &p.commands[i]; !p.take(c) {
			emit(p, Refused{On{c.Side}, i})
		}
	}
}

// take applies a command, unless it is not legal.
func (p *phase) take(c *Command) bool {
	switch {
	case c.Side != Left && c.Side != Right:
		return false
	case c.Decision != nil:
		return p.takeDecision(c.Side, c.Decision)
	case c.Orders != nil && c.Orders.Legal(p.Ships[c.Side.Other()].Hull):
		emit(p, OrdersGiven{On{c.Side}, p.Orders[c.Side], *c.Orders})
		p.Orders[c.Side] = *c.Orders
	case c.Dispatch != nil && p.legalDispatch(c.Side, c.Dispatch):
		p.Crews[c.Side][c.Dispatch.Bot].Errand = c.Dispatch.Errand
		emit(p, Dispatched{On{c.Side}, *c.Dispatch})
	case c.DoctrineFault != nil:
		p.DoctrineFailed[c.Side] = true
		emit(p, DoctrineFailed{On{c.Side}, *c.DoctrineFault})
	default:
		return false
	}
	p.News[c.Side] = true
	return true
}

// forgetNews follows the decisions, which have heeded it.
func forgetNews(p *phase) { p.News = [Sides]bool{} }

func (p *phase) takeDecision(side Side, d *crew.Decision) bool {
	situation := p.Situation(side)
	if !situation.Legal(d) {
		return false
	}
	if p.Crews[side][d.Bot].Take(d) {
		emit(p, SetOut{On{side}, d.Bot, d.Job, situation.Own.Hull.ModuleAt(d.Job.At), d.Reason})
	}
	return true
}

func (p *phase) legalDispatch(side Side, d *Dispatch) bool {
	module := d.Errand.Value.Module
	return d.Bot >= 0 && d.Bot < len(p.Crews[side]) && module >= 0 && module < ship.ModuleID(len(p.Ships[side].Hull.Modules))
}

// endErrands frees the bots that were sent to mend a module which is now whole.
func endErrands(p *phase) {
	for side := range Sides {
		for i := range p.Crews[side] {
			errand := &p.Crews[side][i].Errand
			module := p.Ships[side].Modules[errand.Value.Module]
			if errand.Given && !errand.Value.Stay && module.Working() && !module.Burning {
				*errand = crew.Choice[crew.Errand]{}
			}
		}
	}
}
