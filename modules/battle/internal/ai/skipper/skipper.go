// Package skipper holds the automatic captains of a voyage. They make the choices between battles, and leave the
// battles to the crew.
package skipper

import (
	"fmt"
	"slices"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
)

// Skipper picks one of the open offers. It is shown only what a player can see.
type Skipper interface {
	Pick(visible *campaign.Voyage, open []campaign.Offer) campaign.Action
}

// Step has a skipper make one choice, or the crew fight one battle.
func Step(v *campaign.Voyage, s Skipper) error {
	if v.Stage == campaign.Fighting {
		return v.FightAlone()
	}
	open := slices.DeleteFunc(v.Offers(), func(o campaign.Offer) bool { return !o.Open() })
	if len(open) == 0 {
		return fmt.Errorf("the voyage of seed %d has no way on while %s", v.Seed, v.Stage)
	}
	return v.Do(s.Pick(v.Visible(), open))
}

// Sail plays a voyage to its end.
func Sail(v *campaign.Voyage, s Skipper) (err error) {
	for err == nil && v.Stage != campaign.Ended {
		err = Step(v, s)
	}
	return err
}

// Random takes any open offer.
type Random struct{ rolls dice.Stream }

// NewRandom returns a skipper whose choices follow from a seed.
func NewRandom(seed uint64) *Random { return &Random{dice.New(seed, -1, 0, 0)} }

// Pick rolls for it.
func (r *Random) Pick(_ *campaign.Voyage, open []campaign.Offer) campaign.Action {
	return open[r.rolls.IntN(len(open))].Action
}
