package ai

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// mostPumped is the most power worth trying for in one pump.
const mostPumped = 3

// weighEngines weighs pumping one point or several, and transferring.
func (m *mind) weighEngines() {
	spare := m.sparePower()
	p := prospect{job: crew.Job{Action: crew.Pump, Spare: spare}, lose: -costOfMarker, reason: m.powerReason(spare)}

	// Follow the points to where they would go, and then put the ship back.
	own := m.Own
	power, queue := own.Power, own.Queue
	var worth [mostPumped + 1]int
	for points := 1; points <= mostPumped; points++ {
		worth[points] = worth[points-1] + m.worthOfNextPoint(spare)
		feed(own, spare.Or(ship.NoSystem))
	}
	own.Power, own.Queue = power, queue

	most := 1
	for most < mostPumped && worth[most+1] > worth[most] {
		most++
	}
	m.weighPumps(&p, worth[1:most+1])
	m.weighTransfer(spare, worth[1], p.reason)
	p.job.Points, p.win, p.harder = 1, worth[1], 0
	m.weighClearing(&p)
}

// weighPumps weighs each number of points, from 1, at each Engine. It looks at an Engine only once.
func (m *mind) weighPumps(p *prospect, worths []int) {
	p.job.Points, p.win, m.engines = 1, slices.Max(worths), m.engines[:0]
	for p.job.At = range m.stations(p) {
		m.engines = append(m.engines, site{})
		if last := len(m.engines) - 1; !m.survey(p, &m.engines[last]) {
			m.engines = m.engines[:last]
		}
	}
	for extra, worth := range worths {
		p.job.Points, p.win, p.harder = 1+extra, worth, extra*m.Rules.PumpPerPoint
		for i := range m.engines {
			m.weighAt(p, &m.engines[i])
		}
	}
}

// sparePower returns where the engineers put what nobody has asked for. A shot rolls a die for each
// point of Guns but costs only one, so Guns come first.
func (m *mind) sparePower() crew.Choice[ship.System] {
	switch {
	case m.Orders.SparePower.Given:
		return m.Orders.SparePower
	case m.Own.Full(ship.Guns):
		return crew.Choose(ship.Shields)
	}
	return crew.Choose(ship.Guns)
}

func (m *mind) worthOfNextPoint(spare crew.Choice[ship.System]) int {
	switch to := m.Own.Receiver(spare.Or(ship.NoSystem)); {
	case to == ship.NoSystem:
		return 0
	case m.Own.Queue.Has(to) || m.Own.Power[to] < m.shortBelow(to):
		return worthRequestedPower
	case to == ship.HelmPower && spare != crew.Choose(to):
		return worthSpareHelm
	}
	return worthSparePower
}

// shortBelow returns the level under which a system's bots ask for power.
func (m *mind) shortBelow(system ship.System) int {
	if system == ship.Guns {
		return m.chargeTo()
	}
	return m.Rules.ShortBelow[system]
}

func (m *mind) powerReason(spare crew.Choice[ship.System]) crew.Reason {
	if requests := m.Own.Queue.Requests(); len(requests) > 0 {
		first := requests[0]
		reason := crew.Reason{Cause: crew.ServeQueue, System: first.System, Count: m.Played - first.Since}
		if first.Bot == 0 {
			return m.credit(reason, crew.PowerOrder)
		}
		return reason
	}
	to := m.Own.Receiver(spare.Or(ship.NoSystem))
	return m.credit(crew.Reason{Cause: crew.SparePower, System: max(to, 0)}, crew.SparePowerOrder)
}

// weighTransfer weighs moving a point to where it has the given worth.
func (m *mind) weighTransfer(spare crew.Choice[ship.System], worth int, reason crew.Reason) {
	p := prospect{job: crew.Job{Action: crew.Transfer, Spare: spare}, reason: reason}
	own := m.Own
	if to := own.Receiver(p.job.Spare.Or(ship.NoSystem)); to != ship.NoSystem {
		from := own.Donor(to)
		evens := from != ship.NoSystem && own.Power[from] > own.Power[to]+1 && spare != crew.Choose(from)
		switch {
		case from == ship.NoSystem:
		case own.Power[from] > m.shortBelow(from) && (own.Queue.Has(to) || evens):
			p.win = worth - worthSpareHelm
			if from != ship.HelmPower {
				p.win = worth - worthSparePower
			}
		case own.Queue.Has(to) && from != ship.Guns && to != ship.Shields:
			// Guns and Helm must have power to work at all; Shields only soften blows.
			p.win = worth - costOfShortening
		default:
			p.veto = crew.NothingToMove
		}
	}
	m.weighStations(&p)
}
