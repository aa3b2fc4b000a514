package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

func beginRound(p *phase) {
	round, phase := p.Clock(p.Played)
	if phase != 1 {
		return
	}
	p.dice.shake(0, forInitiative)
	p.First = Side(p.dice.pick(int(Sides)))
	emit(p, RoundBegan{On{p.First}, round})
	for side := range Sides {
		for system := range ship.Systems {
			if p.Ships[side].Restart(system) {
				emit(p, PowerChanged{On{side}, system, Restarted})
			}
		}
	}
}

func moveShips(p *phase) {
	for side := range Sides {
		if s := &p.Ships[side]; s.Speed > 0 {
			from := s.Hex
			s.Sail()
			emit(p, Sailed{On{side}, from, s.Hex})
		}
	}
}

func regainControl(p *phase) {
	for side := range Sides {
		p.calm(side, 1)
		p.Ships[side].Jink = max(0, p.Ships[side].Jink-1)
	}
}

func (p *phase) calm(side Side, points int) {
	if s := &p.Ships[side]; s.OOC > 0 {
		before := s.OOC
		s.OOC = max(0, s.OOC-points)
		emit(p, OOCChanged{On{side}, before, s.OOC})
	}
}

func endRound(p *phase) {
	if _, phase := p.Clock(p.Played); phase != p.rules.PhasesPerRound {
		return
	}
	for side := range Sides {
		s := &p.Ships[side]
		markers := 0
		for id := range s.Hull.Modules {
			markers += s.Modules[id].UsedMarkers
			s.Modules[id].UsedMarkers = 0
		}
		p.News[side] = true
		emit(p, MarkersRemoved{On{side}, markers})
		if before := s.Course; s.Speed > 0 {
			s.Speed--
			emit(p, Steered{On{side}, crew.NoBot, before, s.Course})
		}
		for system := range ship.Systems {
			if s.Power[system] > 0 {
				s.Power[system]--
				emit(p, PowerChanged{On{side}, system, Drained})
			}
		}
	}
}
