package ship

import "github.com/allhands/allhands/game/ecs"

// Missile is a missile in flight.
type Missile struct {
	ecs.Entity
	Hex Hex
	// Heading is the direction of its last step.
	Heading Heading
	// Fuel is the number of phases that it can still fly.
	Fuel int
}

// Fly moves the missile for one phase: towards its target, or until it is there.
func (m *Missile) Fly(target Hex, rules *Rules) {
	m.Fuel--
	for step := 0; step < rules.MissileSpeed && m.Hex != target; step++ {
		m.Heading, _ = m.Hex.Towards(target)
		m.Hex = m.Hex.moved(m.Heading, 1)
	}
}
