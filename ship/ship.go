package ship

import "github.com/allhands/allhands/game/ecs"

// Slagged is the most damage markers that a module can have.
const Slagged = 2

// Condition is the changing state of one module.
type Condition struct {
	UsedMarkers int
	// Damage counts damage markers: one is broken, two is Slagged.
	Damage  int
	Burning bool
}

// Working reports whether the module can be used.
func (c Condition) Working() bool { return c.Damage == 0 }

// Ship is the changing state of a ship. Assignment copies it.
type Ship struct {
	ecs.Entity
	Name  string
	Hull  *Hull  `json:"-"`
	Rules *Rules `json:"-"`
	Course

	Power [Systems]int
	Queue PowerQueue
	Scans int
	OOC   int
	// Jink counts the phases, this one included, in which the ship is harder to hit.
	Jink int
	// Jump counts the successes in programming the jump.
	Jump       int
	HullDamage int
	// Modules is indexed by ModuleID; entries past the hull's modules stay zero.
	Modules [MaxModules]Condition
}

// New returns an unharmed ship at the start of a battle.
func New(hull *Hull, rules *Rules, hex Hex, heading Heading) Ship {
	p := min(rules.StartPower, hull.Size)
	return Ship{
		Hull: hull, Rules: rules,
		Course: Course{Hex: hex, Heading: heading, Speed: rules.StartSpeed},
		Power:  [Systems]int{p, p, p},
	}
}

// Working counts the modules of a kind that can be used.
func (s *Ship) Working(kind Kind) int {
	n := 0
	for _, id := range s.Hull.ofKind[kind] {
		if s.Modules[id].Working() {
			n++
		}
	}
	return n
}

// Bears reports whether a cannon covers a hex.
func (s *Ship) Bears(cannon ModuleID, target Hex) bool {
	return s.Hull.Modules[cannon].Arc&s.Facing(target) != 0 || target == s.Hex
}

// Bearing counts the working cannons that cover a hex.
func (s *Ship) Bearing(target Hex) int {
	n := 0
	for _, id := range s.Hull.ofKind[Cannon] {
		if s.Modules[id].Working() && s.Bears(id, target) {
			n++
		}
	}
	return n
}

// Fires counts the modules that are burning.
func (s *Ship) Fires() int {
	n := 0
	for id := range s.Hull.Modules {
		if s.Modules[id].Burning {
			n++
		}
	}
	return n
}

// Cover returns the faces that the working cannons cover between them.
func (s *Ship) Cover() Arc {
	var arc Arc
	for _, id := range s.Hull.ofKind[Cannon] {
		if s.Modules[id].Working() {
			arc |= s.Hull.Modules[id].Arc
		}
	}
	return arc
}

// Evasion is what the ship's Speed and jinking add to cannon checks against it.
// It is also the roll that a missile needs to strike it.
func (s *Ship) Evasion() int {
	if s.Jink > 0 {
		return s.Rules.AimPerSpeed*s.Speed + s.Rules.JinkPenalty
	}
	return s.Rules.AimPerSpeed * s.Speed
}

// Stride returns how many squares a bot on board walks in a phase and still acts.
func (s *Ship) Stride() int { return max(1, s.Rules.Stride-s.OOC) }

// JumpNeeds returns the number of successes after which the ship warps out.
func (s *Ship) JumpNeeds() int { return s.Hull.Size + s.Rules.JumpsOverSize }

// Shake adds to OOC and returns the points past its limit, which the caller
// must deal as hull damage.
func (s *Ship) Shake(points int) (excess int) {
	excess = max(0, s.OOC+points-s.Rules.MaxOOC)
	s.OOC += points - excess
	return excess
}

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
