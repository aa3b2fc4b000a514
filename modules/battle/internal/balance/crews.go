package balance

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// flying measures whether steering pays: in Frigates and Scouts, among the terrain and in open space.
func (l *Lab) flying() {
	for _, hull := range []*ship.Hull{frigate(), ship.Class("scout")} {
		for _, region := range slices.Compact([]space.Region{l.Base.Region, space.Open}) {
			m := l.duel(hull, hull)
			m.Region = region
			where := pairing(m) + ", " + region.String()
			drifting := forbidding(m, crew.Accelerate, crew.Decelerate, crew.Turn, crew.Jink)
			l.Wins(where, "a crew that never manoeuvres", drifting, AtMost(25))
			samples := l.watch(m)
			parked := shareOfPhases(samples, func(s phaseEnd) bool { return s.speed == 0 })
			fast := shareOfPhases(samples, func(s phaseEnd) bool { return s.speed >= 3 })
			l.Add(where, "phases at Speed 0, %", parked, AtMost(25))
			l.Add(where, "phases at Speed 3 or more, %", fast, AtLeast(10))
		}
	}
}

// jobs measures whether a crew is worse off without each kind of work.
func (l *Lab) jobs() {
	m := l.frigates()
	who := pairing(m)
	l.Wins(who, "a crew that never mends", forbidding(m, crew.Repair, crew.Douse, crew.Revive), AtMost(35))
	l.Wins(who, "a crew that never launches", forbidding(m, crew.LaunchMissile), AtMost(45))
	l.Wins(who, "a crew that never uses ECM", forbidding(m, crew.ECM), AtMost(45))
	for _, role := range []ship.Role{ship.Command, ship.Science, ship.Security} {
		design := frigate().Design
		design.Crew = design.Roster()
		design.Crew[ship.Engineering] += design.Crew[role]
		design.Crew[role] = 0
		l.Wins(who, "a crew with engineers for "+role.String(), l.duel(design.Sketch(), frigate()), AtMost(45))
	}

	samples := l.watch(m)
	hits := ratio(samples, 100, func(s *sample) (int, int) { return s.hits, s.shots })
	l.Add(who, "cannon shots that hit, %", hits, Target{50, 80})
	full := shareOfPhases(samples, func(s phaseEnd) bool { return s.scans == frigate().Size })
	spent := shareOfPhases(samples, func(s phaseEnd) bool { return s.scans <= 1 })
	l.Add(who, "phases with Scans full, %", full, AtMost(15))
	l.Add(who, "phases with at most one Scan, %", spent, AtLeast(60))
	l.Add(who, "marker walks a battle", mean(samples, func(s *sample) int { return s.markerWalks }), AtLeast(10))
	for _, role := range []ship.Role{ship.Engineering, ship.Science, ship.Security} {
		walks := mean(samples, func(s *sample) int { return s.markerWalksOf[role] })
		l.Add(who, "marker walks a battle, "+role.String(), walks, AtLeast(1))
	}
}

// orders measures whether the crew can be bettered by a doctrine that reads the situation, but not by one line.
func (l *Lab) orders() {
	m := l.frigates()
	orders := singleOrders()
	matches := make([]scenario.Match, len(orders))
	for i, o := range orders {
		matches[i] = following(m, o)
	}
	best := l.rank(matches)[0]
	l.Wins(pairing(m), "the best single order ("+orders[best].name+")", matches[best], AtMost(60))
	m.SetDoctrine(team.Left, doctrine.Builtin("veteran"))
	l.Wins(pairing(m), "veteran", m, Target{60, 75})
}
