package ship

import (
	"math"
	"testing"
)

func TestRiskAndLimit(t *testing.T) {
	rules := StandardRules()
	for class, from := range map[string]int{"skiff": 45, "destroyer": 120} {
		s := New(Class(class), &rules, Hex{}, 0)
		riskAt := func(damage int) Chance { s.HullDamage = damage; return s.Risk() }
		if s.RiskFrom() != from || riskAt(from-1) != 0 || riskAt(from) != Certain/36 {
			t.Errorf("%s is at risk from %d, want %d", class, s.RiskFrom(), from)
		}
		if limit := s.HullLimit(); riskAt(limit-1) > Certain/2 || riskAt(limit) <= Certain/2 || s.HullLeft() != 0 {
			t.Errorf("%s: the check does not begin to fail mostly at %d", class, limit)
		}
	}
}

func TestTowardsAgreesWithGeometry(t *testing.T) {
	for q := -9; q <= 9; q++ {
		for r := -9; r <= 9; r++ {
			if q == 0 && r == 0 {
				continue
			}
			sides := math.Atan2(1.5*float64(r), math.Sqrt(3)*(float64(q)+float64(r)/2)) / (math.Pi / 3)
			low, high := Heading(0).Turned(int(math.Round(sides-1e-6))), Heading(0).Turned(int(math.Round(sides+1e-6)))
			if first, second := (Hex{}).Towards(Hex{q, r}); first != low || second != high {
				t.Errorf("towards %d,%d: sides %d and %d, want %d and %d", q, r, first, second, low, high)
			}
		}
	}
}

func TestOnACornerEitherFaceCounts(t *testing.T) {
	if got := (Course{}).Facing(Hex{1, 1}); got != 1<<Fore|1<<Starboard {
		t.Errorf("faces %04b", got)
	}
}

func TestPercentNeverRoundsToCertainty(t *testing.T) {
	for chance, want := range map[Chance]int{0: 0, 1: 1, Certain / 2: 50, Certain - 1: 99, Certain: 100} {
		if got := chance.Percent(); got != want {
			t.Errorf("%d is %d%%, want %d%%", chance, got, want)
		}
	}
}
