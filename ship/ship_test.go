package ship

import (
	"testing"

	"github.com/allhands/allhands/ship/space"
)

func TestRiskAndLimit(t *testing.T) {
	rules := RuleSet("classic")
	for class, from := range map[string]int{"skiff": 45, "destroyer": 120} {
		s := New(Class(class), rules, space.Course{})
		riskAt := func(damage int) Chance { s.HullDamage = damage; return s.Risk() }
		if s.RiskFrom() != from || riskAt(from-1) != 0 || riskAt(from) != Certain/36 {
			t.Errorf("%s is at risk from %d, want %d", class, s.RiskFrom(), from)
		}
		if limit := s.HullLimit(); riskAt(limit-1) > Certain/2 || riskAt(limit) <= Certain/2 || s.HullLeft() != 0 {
			t.Errorf("%s: the check does not begin to fail mostly at %d", class, limit)
		}
	}
}

func TestPercentNeverRoundsToCertainty(t *testing.T) {
	for chance, want := range map[Chance]int{0: 0, 1: 1, Certain / 2: 50, Certain - 1: 99, Certain: 100} {
		if got := chance.Percent(); got != want {
			t.Errorf("%d is %d%%, want %d%%", chance, got, want)
		}
	}
}
