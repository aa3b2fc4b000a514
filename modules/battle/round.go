package battle

import (
	"slices"

	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func beginRound(p *phase) {
	round, phase := p.Clock(p.Played)
	if phase != 1 {
		return
	}
	p.dice.begin(0, forInitiative)
	p.First = team.Side(p.dice.pick(int(team.Sides)))
	emit(p, RoundBegan{Round: round, First: p.First})
	for _, s := range p.present {
		for system := range ship.Systems {
			if s.Restart(system) {
				emit(p, PowerChanged{On{s.ID}, system, Restarted})
			}
		}
	}
}

func endRound(p *phase) {
	if _, phase := p.Clock(p.Played); phase != p.Rules.PhasesPerRound {
		return
	}
	for _, s := range p.present {
		markers := 0
		for id := range s.Hull.Modules {
			markers += s.Modules[id].UsedMarkers
			s.Modules[id].UsedMarkers = 0
		}
		p.alert(s.ID)
		emit(p, MarkersRemoved{On{s.ID}, markers})
		if before := s.Course; p.Rules.Slowed(s.Speed) < s.Speed {
			s.Speed = p.Rules.Slowed(s.Speed)
			emit(p, Steered{On{s.ID}, 0, before, s.Course})
		}
		for system := range ship.Systems {
			p.drain(s, system, p.Rules.PowerLoss, Drained)
		}
	}
}

// bringReinforcements comes last in a phase, so that their crews decide with all others in the next.
func bringReinforcements(p *phase) {
	came := false
	for i := range p.Ships {
		s := &p.Ships[i]
		if s.Fate != ship.Awaited {
			continue
		}
		alone := !slices.ContainsFunc(p.present, func(other *ship.Ship) bool { return other.Team == s.Team })
		if alone || p.Scenario.Ships[i].Arrives <= p.Played+1 {
			s.Fate, came = ship.InBattle, true
			emit(p, Arrived{On{s.ID}})
			p.callRoll()
		}
	}
	if came {
		p.replaceTargets()
	}
}
