package battle

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

func TestHullCheck(t *testing.T) {
	// 105 damage makes N 14, so a Frigate needs 14 - 8 - 2 = 4.
	for _, c := range []struct {
		damage int
		roll   []int
		result Result
	}{
		{105, []int{1, 3}, Result{Winner: team.Nobody}},
		{104, []int{1, 2}, Result{Winner: team.Nobody}},
		{105, []int{1, 2}, Result{team.Left, Destroyed}},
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
	r.order(their(gunner), crew.Job{Action: crew.FireCannon, At: r.terminal(cannon1)})
	r.shoot(1, 0, loaded{forDamage: {1}, forHull: {1, 1}})
	want(t, "last event", r.events[len(r.events)-1], Event(Ended{Result: r.Result}))

	hash := r.Hash()
	want(t, "events of a further step", len(r.Step(nil)), 0)
	want(t, "hash", r.Hash(), hash)
}

func TestTwoEndingsInOneStepAreADraw(t *testing.T) {
	r := newRig(t)
	for i := range r.Ships {
		r.Ships[i].HullDamage = 200
		r.launch(98+ecs.ID(i), &r.Ships[i], space.Hex{Q: 2}, 6)
	}
	r.step(loaded{forStrike: {1, 1, 0, 0, 1, 1}, forDamage: {1, 1, 1, 1}, forHull: {1, 1, 1, 1}})
	want(t, "result", r.Result, Result{team.Nobody, Destroyed})
}

func TestCrewLost(t *testing.T) {
	r := newRig(t)
	for _, bot := range r.Crew(r.enemy.ID) {
		if bot.ID != their(gunner) {
			r.breakBots(bot.ID)
		}
	}
	r.shoot(1, 0, loaded{forFace: {1}, forDamage: {1}, forInjury: {6}})
	want(t, "result", r.Result, Result{team.Left, CrewLost})
}

func TestWarpingOutTakesSizePlusOneSuccesses(t *testing.T) {
	r := newRig(t)
	r.do(scientist, hyperdrive, crew.Job{Action: crew.ProgramJump})
	for range 5 {
		want(t, "over", r.Result.Over(), false)
		r.own.Modules[hyperdrive].UsedMarkers = 0
		r.step(loaded{forCheck: passed()})
	}
	want(t, "result", r.Result, Result{team.Right, WarpedOut})
}

func TestRoundLimit(t *testing.T) {
	r := newRig(t)
	for !r.Result.Over() {
		r.step(nil)
	}
	want(t, "phases", r.Played, 180)
	want(t, "result", r.Result, Result{team.Nobody, RoundLimit})
}
