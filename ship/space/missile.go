package space

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship/team"
)

// Missile is a missile in flight.
type Missile struct {
	ecs.Entity
	Team team.Side `json:"team"`
	// Launcher and Target are ships.
	Launcher ecs.ID `json:"launcher"`
	Target   ecs.ID `json:"target"`
	Hex      Hex    `json:"hex"`
	// Heading is the direction of its last step.
	Heading Heading `json:"heading"`
	// Fuel is the number of phases that it can still fly.
	Fuel int `json:"fuel"`
}

// Fly moves the missile for one phase: towards its target, or until it is there. A missile does not
// steer round anything, and Fly reports whether it has run into something solid.
func (m *Missile) Fly(target Hex, speed int, terrain Terrain) (crashed bool) {
	m.Fuel--
	for step := 0; step < speed && m.Hex != target; step++ {
		m.Heading, _ = m.Hex.Towards(target)
		m.Hex = m.Hex.Moved(m.Heading, 1)
		if m.Hex != target && terrain.solidAt(m.Hex) != nil {
			return true
		}
	}
	return false
}
