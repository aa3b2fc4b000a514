// Package invariant checks what must hold in every battle, whatever the rules, ships, terrain,
// orders and doctrines. The property tests and "battle soak" both use it. It judges
// by states and events alone, and borrows none of the code that it checks.
package invariant

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

// Check returns the first invariant that a battle breaks, or nil.
func Check(t *timeline.Timeline) error {
	habits := habits{map[ecs.ID][]ship.Square{}, map[ecs.ID]int{}}
	for played, frame := range t.Frames() {
		for _, check := range []func(*battle.Frame) error{eachShip, walks, reasons, habits.check, nothingDangles} {
			if err := check(frame); err != nil {
				round, phase := frame.Before.Clock(played)
				return fmt.Errorf("round %d, phase %d: %w", round, phase, err)
			}
		}
	}
	if rules := t.Match.Rules; !t.Over() || t.Len() > rules.RoundLimit*rules.PhasesPerRound {
		return errors.New("the battle has not ended in time")
	}
	return sameFuture(t)
}

func eachShip(f *battle.Frame) error {
	for _, s := range f.After.Ships {
		if err := cmp.Or(values(f, s.ID), places(f, s.ID), queue(f, s.ID)); err != nil {
			return fmt.Errorf("%s: %w", s.Name, err)
		}
	}
	return nil
}

// sameFuture plays a copy on from the last order, or else from the middle.
func sameFuture(t *timeline.Timeline) error {
	from := t.Len() / 2
	for played, frame := range t.Frames() {
		if len(frame.Orders()) > 0 {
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

func values(f *battle.Frame, id ecs.ID) error {
	s := f.After.Ship(id)
	outside := func(n, most int) bool { return n < 0 || n > most }
	bad := outside(s.Scans, s.Hull.Size) || outside(s.Speed, s.Rules.MaxSpeed) || outside(s.OOC, s.Rules.MaxOOC) ||
		s.HullDamage < f.Before.Ship(id).HullDamage
	for _, power := range s.Power {
		bad = bad || outside(power, s.Hull.Size)
	}
	for _, module := range s.Modules {
		bad = bad || outside(module.Damage, ship.Slagged) || module.UsedMarkers < 0 ||
			outside(module.Rounds, max(s.Rules.FlakRounds, s.Rules.MissileStock)) || module.Burning && module.Breached
	}
	if bad {
		return fmt.Errorf("a value is out of range: %+v", *s)
	}
	return nil
}

// reasons holds that every able bot in the battle decides, legally, and can say why.
func reasons(f *battle.Frame) error {
	for _, event := range f.Events {
		if refused, ok := event.(battle.Refused); ok {
			command, _ := json.Marshal(f.Commands[refused.Command])
			return fmt.Errorf("a command was refused: %s", command)
		}
	}
	for _, bot := range f.Before.Bots {
		d := f.Decision(bot.ID)
		switch {
		case (d != nil) != (bot.State.Able() && f.Before.Ship(bot.Ship).Present()):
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

// nothingDangles holds that no boarder, missile or target is left pointing at a ship that is gone,
// that no ship fights on without a crew, and that what is lost stays lost.
func nothingDangles(f *battle.Frame) error {
	after := f.After
	for i, bot := range after.Bots {
		on := after.Ship(bot.Ship)
		gone := on.Fate == ship.Destroyed || on.Fate == ship.WarpedOut || on.Fate.Out() && after.Ship(bot.Home).Present()
		if bot.State != crew.Lost && (bot.Away() && gone || f.Before.Bots[i].State == crew.Lost) {
			return fmt.Errorf("%s is %s aboard %s, which is %s", bot.Name, bot.State, on.Name, on.Fate)
		}
	}
	if after.Result.Over() {
		return nil
	}
	for i, s := range after.Ships {
		if s.Present() && (!after.Ship(s.Target).Present() || after.Able(s.ID) == 0 || f.Before.Ships[i].Fate.Out()) {
			return fmt.Errorf("%s fights on without a target or a crew, or after its end", s.Name)
		}
	}
	for _, missile := range after.Missiles {
		if !after.Ship(missile.Target).Present() {
			return fmt.Errorf("missile %d chases a ship that is gone", missile.ID)
		}
	}
	return nil
}
