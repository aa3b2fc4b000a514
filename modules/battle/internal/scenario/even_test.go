package scenario

import (
	"slices"
	"testing"

	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func TestAnyPairingCanBeMadeEven(t *testing.T) {
	offer := ship.Builtins()
	for _, left := range offer {
		for _, right := range offer {
			for _, count := range []int{1, 3} {
				m := New(left, right, 1)
				m.SetFleet(team.Right, slices.Repeat([]*ship.Hull{right}, count)...)
				before := m
				cheaper, _ := m.Cheaper()
				m.EvenPrices(offer)
				if side, percent := m.Cheaper(); side != team.Nobody || m.Validate() != nil {
					t.Errorf("%s v %d × %s: still %d%% apart", left.Design.Name, count, right.Design.Name, percent)
				}
				for side := range team.Sides {
					if side != cheaper && !slices.Equal(m.Hulls(side), before.Hulls(side)) {
						t.Errorf("%s v %d × %s: the dearer side was changed", left.Design.Name, count,
							right.Design.Name)
					}
				}
			}
		}
	}
}
