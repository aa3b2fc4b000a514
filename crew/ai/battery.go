package ai

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// battery is what one ship can do to another in a phase.
type battery struct {
	// cannons is the worth of its cannons' hits on each hex side, and lances that of its Lances'.
	cannons, lances [space.Headings]int
	// stern is the percentage by which a hit on the other's stern is worth more, and parked one at Speed 0.
	stern, parked int
	// need is what its gunners must roll, but for range and evasion.
	need int
}

// arm works out what a ship's weapons are worth against a target. Each further weapon on a side counts for less,
// and least if there is no gunner for it: it only spares the others a marker.
func (b *battery) arm(s, target *ship.Ship, gunners int) {
	rules := s.Rules
	guns := max(s.Power[ship.Guns], min(rules.ShortBelow[ship.Guns], s.Hull.Size), 1)
	plain := max(1, worthOfHit(ship.Cannon, guns, target, ship.Fore))
	*b = battery{need: usualPenalty - rules.OwnSkill, parked: 100 * rules.ParkedDamage / 3}
	b.stern = 100*worthOfHit(ship.Cannon, guns, target, ship.Aft)/plain - 100
	var count [space.Headings]int
	for _, kind := range [...]ship.Kind{ship.Lance, ship.Cannon, ship.IonCannon} {
		for _, id := range s.Hull.OfKind(kind) {
			if !s.Modules[id].Working() {
				continue
			}
			worth := worthOfHit(kind, guns, target, ship.Fore)
			for side := range space.Heading(space.Headings) {
				if !s.Hull.Modules[id].Covers.Has(side) {
					continue
				}
				share := worth * (4 - min(count[side], 2)) / 5
				if count[side] >= gunners {
					share /= 5
				}
				count[side]++
				if kind == ship.Lance {
					b.lances[space.Ahead] += share
				} else {
					b.cannons[side] += share
				}
			}
		}
	}
}

// aim is the chances with which a ship's cannons and Lances hit.
type aim struct{ cannon, lance int }

func (b *battery) aim(line *lineOfFire, evasion int) aim {
	a := aim{cannon: int(crew.ChanceOfOwnWork(b.need + line.cannon + evasion))}
	if b.lances[space.Ahead] > 0 {
		a.lance = int(crew.ChanceOfOwnWork(b.need + line.lance + evasion))
	}
	return a
}

// fire returns the worth of the hits on one side, in parts of Certain.
func (b *battery) fire(a aim, side space.Heading) int {
	return a.cannon*b.cannons[side] + a.lance*b.lances[side]
}
