package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// requestPower has every bot whose system is short join the queue.
func requestPower(p *phase) {
	for _, s := range p.present {
		for _, bot := range p.deck(s) {
			p.queue(s, bot.Need, bot.ID)
		}
	}
}

func (p *phase) queue(s *ship.Ship, need crew.Need, asker ecs.ID) {
	request := ship.Request{System: need.System, Bot: asker, Since: p.Played}
	if need.Unmet(s) && s.Queue.Add(request) {
		emit(p, PowerRequested{On{s.ID}, request})
	}
}

// withdraw takes a bot's requests out of the queue, when it breaks or leaves.
func (p *phase) withdraw(s *ship.Ship, bot ecs.ID) {
	queue := s.Queue
	for _, request := range queue.Requests() {
		if request.Bot == bot {
			s.Queue.Remove(request.System)
			emit(p, PowerWithdrawn{On{s.ID}, request})
		}
	}
}

// supply sends one pumped or transferred point to whoever is next.
func (p *phase) supply(a *act) {
	s := a.Own
	moved := PowerMoved{On: a.on, Bot: a.bot.ID, Engine: a.module, From: ship.NoSystem}
	moved.To = s.Receiver(a.job.Spare.Or(ship.NoSystem))
	if moved.To == ship.NoSystem {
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

// drain takes up to so many points from a system, and returns how many it had to give.
func (p *phase) drain(s *ship.Ship, system ship.System, points int, why PowerChange) int {
	points = min(points, s.Power[system])
	s.Power[system] -= points
	for range points {
		emit(p, PowerChanged{On{s.ID}, system, why})
	}
	return points
}
