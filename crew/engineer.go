package crew

import "github.com/allhands/allhands/ship"

// mostPumped is the most power worth trying for in one pump.
const mostPumped = 3

// weighEngines weighs pumping one point or several, and transferring.
func (m *mind) weighEngines() {
	spare := m.orders.SparePower
	p := prospect{job: Job{Action: Pump, Spare: spare}, lose: -costOfMarker, reason: m.powerReason()}

	// Follow the points to where they would go, and then put the ship back.
	own := m.Own
	power, queue := own.Power, own.Queue
	var worth [mostPumped + 1]int
	for points := 1; points <= mostPumped; points++ {
		worth[points] = worth[points-1] + m.worthOfNextPoint()
		feed(own, spare.Or(ship.NoSystem))
	}
	own.Power, own.Queue = power, queue

	for points := 1; points == 1 || points <= mostPumped && worth[points] > worth[points-1]; points++ {
		p.job.Points, p.win = points, worth[points]
		m.weighStations(&p)
	}
	m.weighTransfer(worth[1])
	p.job.Points, p.win = 1, worth[1]
	m.weighClearing(&p)
}

func (m *mind) worthOfNextPoint() int {
	spare := m.orders.SparePower
	switch to := m.Own.Receiver(spare.Or(ship.NoSystem)); {
	case to == ship.NoSystem:
		return 0
	case m.Own.Queue.Has(to) || m.Own.Power[to] < m.shortBelow(to):
		return worthRequestedPower
	case to == ship.HelmPower && spare != Choose(to):
		return worthSpareHelm
	}
	return worthSparePower
}

// shortBelow returns the level under which a system's bots ask for power.
func (m *mind) shortBelow(system ship.System) int {
	if system == ship.Guns {
		return m.fireAt()
	}
	return m.Own.Rules.ShortBelow[system]
}

func (m *mind) powerReason() Reason {
	if requests := m.Own.Queue.Requests(); len(requests) > 0 {
		return Reason{Cause: ServeQueue, System: requests[0].System, Count: m.Played - requests[0].Since}
	}
	to := m.Own.Receiver(m.orders.SparePower.Or(ship.NoSystem))
	return m.credit(Reason{Cause: SparePower, System: max(to, 0)}, SparePowerOrder)
}

// weighTransfer weighs moving a point to where it has the given worth.
func (m *mind) weighTransfer(worth int) {
	p := prospect{job: Job{Action: Transfer, Spare: m.orders.SparePower}, reason: m.powerReason()}
	own := m.Own
	if to := own.Receiver(p.job.Spare.Or(ship.NoSystem)); to != ship.NoSystem {
		switch from := own.Donor(to); {
		case from == ship.NoSystem:
		case own.Power[from] > m.shortBelow(from) && (own.Queue.Has(to) || own.Power[from] > own.Power[to]+1 && p.job.Spare != Choose(from)):
			p.win = worth - worthSpareHelm
			if from != ship.HelmPower {
				p.win = worth - worthSparePower
			}
		case own.Queue.Has(to) && from != ship.Guns && to != ship.Shields:
			// Guns and Helm must have power to work at all; Shields only soften blows.
			p.win = worth - costOfShortening
		default:
			p.veto = NothingToMove
		}
	}
	m.weighStations(&p)
}
