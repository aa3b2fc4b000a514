package battle

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

func TestHullCheck(t *testing.T) {
	// 105 damage makes N 14, so a Frigate needs 14 - 8 - 2 = 4.
	for _, c := range []struct {
		damage int
		roll   []int
		result Result
	}{
		{105, []int{1, 3}, Result{Winner: Nobody}},
		{104, []int{1, 2}, Result{Winner: Nobody}},
		{105, []int{1, 2}, Result{Left, Destroyed, [Sides]Ending{Right: Destroyed}}},
	} {
		r := newRig(t)
		r.enemy.HullDamage = c.damage - 1
		r.shoot(1, 0, loaded{forDamage: {1}, forHull: c.roll})
		want(t, "result", r.Result, c.result)
	}
}

func TestTheFirstEndingStopsTheBattle(t *testing.T) {
	r := newRig(t)
	r.enemy.HullDamage = 200
	r.commands = append(r.commands, Command{Side: Right, Decision: &crew.Decision{Bot: gunner, Job: crew.Job{Action: crew.FireCannon, At: r.terminal(cannon1)}}})
	r.shoot(1, 0, loaded{forDamage: {1}, forHull: {1, 1}})
	want(t, "last event", r.events[len(r.events)-1], Event(Ended{On{Left}, r.Result}))

	hash := r.Hash()
	want(t, "events of a further step", len(r.Step(nil)), 0)
	want(t, "hash", r.Hash(), hash)
}

func TestTwoEndingsInOneStepAreADraw(t *testing.T) {
	r := newRig(t)
	for side := range Sides {
		r.Ships[side].HullDamage = 200
		r.Missiles[side].Add(ship.Missile{Entity: ecs.Entity{ID: 98 + ecs.ID(side)}, Hex: ship.Hex{Q: 2}, Fuel: 6})
	}
	r.step(loaded{forStrike: {1, 1, 0, 0, 1, 1}, forDamage: {1, 1, 1, 1}, forHull: {1, 1, 1, 1}})
	want(t, "result", r.Result, Result{Nobody, Destroyed, [Sides]Ending{Destroyed, Destroyed}})
}

func TestCrewLost(t *testing.T) {
	r := newRig(t)
	for bot := range r.Crews[Right] {
		if bot != gunner {
			r.Crews[Right].Break(bot, r.enemy.Hull)
		}
	}
	r.shoot(1, 0, loaded{forFace: {1}, forDamage: {1}, forInjury: {6}})
	want(t, "result", r.Result, Result{Left, CrewLost, [Sides]Ending{Right: CrewLost}})
}

func TestWarpingOutTakesSizePlusOneSuccesses(t *testing.T) {
	r := newRig(t)
	r.do(scientist, hyperdrive, crew.Job{Action: crew.ProgramJump})
	for range 5 {
		want(t, "over", r.Result.Over(), false)
		r.own.Modules[hyperdrive].UsedMarkers = 0
		r.step(loaded{forCheck: passed()})
	}
	want(t, "result", r.Result, Result{Right, WarpedOut, [Sides]Ending{Left: WarpedOut}})
}

func TestRoundLimit(t *testing.T) {
	r := newRig(t)
	for !r.Result.Over() {
		r.step(nil)
	}
	want(t, "phases", r.Played, 180)
	want(t, "result", r.Result, Result{Nobody, RoundLimit, [Sides]Ending{RoundLimit, RoundLimit}})
}
