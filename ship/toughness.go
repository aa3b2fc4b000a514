package ship

// HullCheck returns the roll on two dice that the hull needs to survive a blow
// at its present damage. At 2 or less it is safe.
func (s *Ship) HullCheck() int {
	n := 0
	for triangle(n+1) <= s.HullDamage {
		n++
	}
	return n - s.toughness()
}

// Risk returns the chance that a hull check fails at the present damage.
func (s *Ship) Risk() Chance { return Certain - ChanceOfRoll(s.HullCheck()) }

// RiskFrom returns the least hull damage at which a hull check can fail.
func (s *Ship) RiskFrom() int {
	const lowestFailable = 3
	return triangle(s.toughness() + lowestFailable)
}

// HullLimit returns the hull damage at which the check first fails more often
// than not, where the Hull bar is empty.
func (s *Ship) HullLimit() int {
	const mostlyFailed = 8
	return triangle(s.toughness() + mostlyFailed)
}

// HullLeft returns what is left of the Hull bar, in percent.
func (s *Ship) HullLeft() int { return max(0, 100-100*s.HullDamage/s.HullLimit()) }

func (s *Ship) toughness() int { return s.Rules.HullPerSize*s.Hull.Size + s.Rules.HullMargin }

func triangle(n int) int { return n * (n + 1) / 2 }
