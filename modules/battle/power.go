package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// requestPower has every bot whose system is short join the queue.
func requestPower(p *phase) {
	for side := range Sides {
		for i := range p.Crews[side] {
			p.ask(side, i)
		}
	}
}

func (p *phase) ask(side Side, bot int) {
	s, need := &p.Ships[side], p.Crews[side][bot].Need
	if !need.Unmet(s) {
		return
	}
	if request := (ship.Request{System: need.System, Bot: bot, Since: p.Played}); s.Queue.Add(request) {
		emit(p, PowerRequested{On{side}, request})
	}
}

// supply sends one pumped or transferred point to whoever is next.
func (p *phase) supply(a *act) {
	s := a.ship
	moved := PowerMoved{On: On{a.side}, Bot: a.bot, Engine: a.module, From: ship.NoSystem}
	if moved.To = s.Receiver(a.job.Spare.Or(ship.NoSystem)); moved.To == ship.NoSystem {
		return
	}
	if a.job.Action == crew.Transfer {
		moved.From = s.Donor(moved.To)
		s.Power[moved.From]--
	}
	s.Power[moved.To]++
	moved.Request, moved.Granted = s.Queue.Remove(moved.To)
	emit(p, moved)
}
