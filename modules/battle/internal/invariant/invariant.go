// Package invariant checks what must hold in every battle, whatever the hulls,
// orders and doctrines. The property tests and "battle soak" both use it. It judges
// by states and events alone, and borrows none of the code that it checks.
package invariant

import (
	"errors"
	"fmt"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

// sideCheck is an invariant of one side in one phase.
type sideCheck func(f *timeline.Frame, side battle.Side) error

// Check returns the first invariant that a battle breaks, or nil.
func Check(t *timeline.Timeline) error {
	for side := range battle.Sides {
		var habits habits
		for played, frame := range t.Frames() {
			for _, check := range []sideCheck{values, places, walks, queue, reasons, habits.check} {
				if err := check(frame, side); err != nil {
					round, phase := frame.Before.Clock(played)
					return fmt.Errorf("round %d, phase %d, %s: %w", round, phase, side, err)
				}
			}
		}
	}
	if rules := t.Match.Rules; !t.Over() || t.Len() > rules.RoundLimit*rules.PhasesPerRound {
		return errors.New("the battle has not ended in time")
	}
	return sameFuture(t)
}

// sameFuture plays a copy on from the last order, or else from the middle.
func sameFuture(t *timeline.Timeline) error {
	from := t.Len() / 2
	for played, frame := range t.Frames() {
		if first := frame.Commands[0]; first.Orders != nil || first.Dispatch != nil {
			from = max(from, played+1)
		}
	}
	twin := t.State(from).Clone()
	t.Match.Thinker().PlayOut(twin)
	if twin.Hash() != t.Latest().Hash() {
		return fmt.Errorf("a copy made after %d phases has another future", from)
	}
	return nil
}

func values(f *timeline.Frame, side battle.Side) error {
	s := &f.After.Ships[side]
	outside := func(n, most int) bool { return n < 0 || n > most }
	bad := outside(s.Scans, s.Hull.Size) || outside(s.Speed, s.Rules.MaxSpeed) || outside(s.OOC, s.Rules.MaxOOC) ||
		s.HullDamage < f.Before.Ships[side].HullDamage
	for _, power := range s.Power {
		bad = bad || outside(power, s.Hull.Size)
	}
	for _, module := range s.Modules {
		bad = bad || outside(module.Damage, ship.Slagged) || module.UsedMarkers < 0
	}
	if bad {
		return fmt.Errorf("a value is out of range: %+v", *s)
	}
	return nil
}

// reasons holds that every unbroken bot decides, legally, and can say why.
func reasons(f *timeline.Frame, side battle.Side) error {
	for _, event := range f.Events {
		if refused, ok := event.(battle.Refused); ok {
			return fmt.Errorf("a command was refused: %+v", f.Commands[refused.Command])
		}
	}
	for i, bot := range f.Before.Crews[side] {
		d := f.Decision(side, i)
		switch {
		case (d == nil) != (bot.State == crew.Broken):
			return fmt.Errorf("%s is %s, yet its decision is %v", bot.Name, bot.State, d)
		case d == nil:
		case d.Reason.Cause == crew.NoCause:
			return fmt.Errorf("%s has no reason for %s", bot.Name, d.Job.Action)
		case d.Job.Action == crew.StandBy && d.Reason.Cause < crew.ReturnToPost:
			return fmt.Errorf("%s stands by because of %s, which is a reason to act", bot.Name, d.Reason.Cause)
		}
	}
	return nil
}
