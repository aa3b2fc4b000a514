package scenario

import (
	"slices"

	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// evenWithin is by how many percent of the dearer side's price two sides may differ and still be even.
const evenWithin = 6

// Cheaper returns the side that costs less, and by how many percent of the other's price.
// For sides that are about even it returns Nobody.
func (m Match) Cheaper() (side team.Side, percent int) {
	left, right := m.Price(team.Left), m.Price(team.Right)
	percent = 100 * distance(left, right) / max(left, right)
	switch {
	case percent < evenWithin:
		return team.Nobody, percent
	case left < right:
		return team.Left, percent
	}
	return team.Right, percent
}

// EvenPrices brings the cheaper side's price close to the other's. It adds as few of the hulls on offer as
// will do, and exchanges ships only where adding cannot do it.
func (m *Match) EvenPrices(offer []*ship.Hull) {
	side, _ := m.Cheaper()
	if side == team.Nobody {
		return
	}
	fleet, wanted := m.Hulls(side), max(m.Price(team.Left), m.Price(team.Right))
	best := fleet
	for exchanged := range len(fleet) + 1 {
		kept := fleet[:len(fleet)-exchanged]
		for added := 1; added <= battle.MaxFleet-len(kept); added++ {
			filled := fill(kept, offer, added, wanted)
			if distance(price(filled), wanted) < distance(price(best), wanted) {
				best = filled
			}
			if 100*distance(price(best), wanted) < evenWithin*wanted {
				m.SetFleet(side, best...)
				return
			}
		}
	}
	m.SetFleet(side, best...)
}

// fill returns a fleet with so many more hulls, chosen to come closest to a price.
func fill(fleet, offer []*ship.Hull, more, wanted int) (best []*ship.Hull) {
	if more == 0 {
		return fleet
	}
	for i, hull := range offer {
		filled := fill(append(slices.Clip(fleet), hull), offer[i:], more-1, wanted)
		if best == nil || distance(price(filled), wanted) < distance(price(best), wanted) {
			best = filled
		}
	}
	return best
}

func price(fleet []*ship.Hull) (sum int) {
	for _, hull := range fleet {
		sum += hull.Price
	}
	return sum
}

func distance(a, b int) int { return max(a-b, b-a) }
