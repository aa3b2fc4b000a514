package crew

import "github.com/allhands/allhands/ship"

// When a crew gives up the fight, by the percentage of RiskFrom that a hull has taken.
const (
	nearRisk = 80
	// The enemy is much less hurt if its percentage is lower by this much.
	muchLessHurt = 40
)

// weighScience weighs scanning, ECM and the jump.
func (m *mind) weighScience() {
	scan := prospect{
		job: Job{Action: Scan}, win: worthScan, lose: -costOfMarker,
		reason: Reason{Cause: StockScans, Count: m.Own.Scans},
	}
	if m.Own.Scans < m.Own.Hull.Size {
		m.weighStations(&scan)
		m.weighClearing(&scan)
	} else {
		// Bots that act earlier in the phase may spend one.
		scan.win, scan.reason = worthSpareScan, Reason{Cause: ScansFull}
		m.weighStations(&scan)
	}

	for i := range m.Incoming {
		missile := &m.Incoming[i]
		distance := m.Own.Hex.Distance(missile.Hex)
		if distance > 2*m.Own.Rules.MissileSpeed {
			continue
		}
		ecm := prospect{
			job: Job{Action: ECM, Target: missile.ID}, win: worthECM, lose: -costOfMarker,
			reason: Reason{Cause: MissileNear, Count: distance},
		}
		for _, id := range m.Own.Hull.OfKind(ship.ScienceBay) {
			if seat, free := m.seat(id); free && m.delay(seat)*m.Own.Rules.MissileSpeed < max(distance, 1) {
				ecm.job.At = seat
				m.weigh(&ecm)
			}
		}
	}

	// The Hyperdrive has one terminal, which a helper must not take from a scientist.
	if m.fleeing() && (m.bot.Role == ship.Science || m.staffed[ship.Science] == 0 || m.errand.Given) {
		jump := prospect{
			job: Job{Action: ProgramJump}, win: worthJump, lose: -costOfMarker,
			reason: m.credit(Reason{Cause: Escape, Count: m.Own.JumpNeeds() - m.Own.Jump}, FleeOrder),
		}
		m.weighStations(&jump)
		m.weighClearing(&jump)
	}
}

// fleeing reports whether the crew want to get away. Once they have begun to
// program the jump, it takes a real turn of the battle to call it off.
func (m *mind) fleeing() bool {
	if flee := m.orders.Flee; flee.Given {
		return flee.Value
	}
	own, gap := hurt(m.Own), muchLessHurt
	if m.Own.Jump > 0 {
		gap /= 2
	}
	return own >= nearRisk && own-hurt(m.Enemy) >= gap
}

func hurt(s *ship.Ship) int { return 100 * s.HullDamage / s.RiskFrom() }
