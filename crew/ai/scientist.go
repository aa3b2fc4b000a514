package ai

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// weighScience weighs scanning, ECM and the jump.
func (m *mind) weighScience() {
	scan := prospect{
		job: crew.Job{Action: crew.Scan}, win: worthScan, lose: -costOfMarker,
		reason: crew.Reason{Cause: crew.StockScans, Count: m.Own.Scans},
	}
	if m.Own.Scans < m.Own.Hull.Size {
		m.weighStations(&scan)
		m.weighClearing(&scan)
	} else {
		// Bots that act earlier in the phase may spend one.
		scan.win, scan.reason = worthSpareScan, crew.Reason{Cause: crew.ScansFull}
		m.weighStations(&scan)
	}

	for i := range m.Missiles {
		missile := &m.Missiles[i]
		distance := m.Own.Hex.Distance(missile.Hex)
		if missile.Team == m.Own.Team || distance > 2*m.Rules.MissileSpeed {
			continue
		}
		ecm := prospect{
			job: crew.Job{Action: crew.ECM, Target: missile.ID}, win: worthECM, lose: -costOfMarker,
			reason: crew.Reason{Cause: crew.MissileNear, Count: distance},
		}
		for _, id := range m.Own.Hull.OfKind(ship.ScienceBay) {
			if seat, free := m.seat(id); free && m.delay(seat)*m.Rules.MissileSpeed < max(distance, 1) {
				ecm.job.At = seat
				m.weigh(&ecm)
			}
		}
	}

	// The Hyperdrive has one terminal, which a helper must not take from a scientist.
	if m.fleeing() && (m.bot.Role == ship.Science || m.staffed[ship.Science] == 0 || m.Errand.Given) {
		jump := prospect{
			job: crew.Job{Action: crew.ProgramJump}, win: worthJump, lose: -costOfMarker,
			reason: m.credit(crew.Reason{Cause: crew.Escape, Count: m.Own.JumpNeeds() - m.Own.Jump}, crew.FleeOrder),
		}
		m.weighStations(&jump)
		m.weighClearing(&jump)
	}
}

// fleeing reports whether the crew want to get away. Once they have begun to
// program the jump, it takes a real turn of the battle to call it off.
func (m *mind) fleeing() bool {
	if flee := m.Orders.Flee; flee.Given {
		return flee.Value
	}
	binding := func(o crew.Objective) bool { return !o.MayQuit }
	if m.Own.Team == team.Left && slices.ContainsFunc(m.Objectives, binding) {
		return false // leaving would lose the mission
	}
	if m.Own.Team == team.Left && len(m.Objectives) > 0 {
		// They have somewhere to go, and so more to lose than this battle.
		return Worn(m.Own) && (hurt(m.Own) >= hurt(m.Enemy) || m.Own.Jump > 0 && hurt(m.Enemy) < beaten)
	}
	own, gap := hurt(m.Own), muchLessHurt
	if m.Own.Jump > 0 {
		gap /= 2
	}
	return own >= beaten && own-hurt(m.Enemy) >= gap
}

// Worn reports whether a crew that may quit its objective would do so rather than fight a fresher enemy.
func Worn(s *ship.Ship) bool { return hurt(s) >= worn }
