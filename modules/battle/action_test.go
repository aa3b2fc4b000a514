package battle

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

func TestManoeuvres(t *testing.T) {
	for _, c := range []struct {
		name       string
		job        crew.Job
		dice       []int
		speed, ooc int
		heading    space.Heading
	}{
		// At Speed 1 the difficulty is 10.
		{"accelerate", crew.Job{Action: crew.Accelerate}, passed(), 2, 1, 0},
		{"decelerate", crew.Job{Action: crew.Decelerate}, passed(), 0, 1, 0},
		{"turn to starboard", crew.Job{Action: crew.Turn, Turns: 1}, passed(), 1, 1, 1},
		{"a failed turn still turns", crew.Job{Action: crew.Turn, Turns: -1}, []int{3, 1, 2}, 1, 1 + 2, 5},
		{"failing by one", crew.Job{Action: crew.Accelerate}, []int{3, 1, 3}, 2, 1 + 1, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t)
			r.own.Speed = 1
			r.do(pilot, helm, c.job)
			r.step(loaded{forCheck: c.dice})
			want(t, "course", r.own.Course, space.Course{Hex: space.Hex{Q: 1}, Heading: c.heading, Speed: c.speed})
			want(t, "Helm", r.own.Power[ship.HelmPower], 0)
			want(t, "OOC after the action", all[OOCChanged](r)[0].After, c.ooc)
			want(t, "OOC after the phase", r.own.OOC, c.ooc-1)
		})
	}
}

func TestOOCPastItsLimitIsHullDamage(t *testing.T) {
	r := newRig(t)
	r.own.OOC = 3
	r.do(pilot, helm, crew.Job{Action: crew.Accelerate})
	r.step(loaded{forCheck: {3, 1, 3}, forOverloadedHull: {1, 1}}) // 9 against 11
	want(t, "hull damage", r.own.HullDamage, 3+1+2-4)
	want(t, "source", one[Blow](r).Source, ByOOC)
	want(t, "OOC", r.own.OOC, 3)
}

func TestSteadyIsFreeAndTakesTwoOOC(t *testing.T) {
	r := newRig(t)
	r.own.OOC = 4
	r.do(pilot, helm, crew.Job{Action: crew.Steady})
	r.step(loaded{forCheck: passed()})
	want(t, "OOC", r.own.OOC, 4-2-1)
	want(t, "Helm", r.own.Power[ship.HelmPower], 1)
}

func TestJinkLastsUntilTheEndOfTheNextPhase(t *testing.T) {
	r := newRig(t)
	r.enemy.Power[ship.Guns] = 4
	r.do(pilot, helm, crew.Job{Action: crew.Jink})
	r.order(their(gunner), crew.Job{Action: crew.FireCannon, At: r.terminal(cannon1)})
	rolls := append(passed(), failed()...)
	for _, difficulty := range []int{5 + 3, 5 + 3, 5} {
		r.enemy.Modules[cannon1].UsedMarkers = 0
		r.step(loaded{forCheck: rolls})
		checks := all[Checked](r)
		want(t, "difficulty of the enemy's shot", checks[len(checks)-1].Check.Difficulty, difficulty)
		rolls = failed()
	}
}

func TestWithoutPowerABotWaits(t *testing.T) {
	r := newRig(t)
	r.do(gunner, cannon1, crew.Job{Action: crew.FireCannon, Points: 2})
	r.step(nil)
	bot := r.Bot(gunner)
	want(t, "state", bot.State, crew.WaitingForPower)
	want(t, "reason", bot.Reason, crew.Reason{Cause: crew.AwaitPower, System: ship.Guns, Count: 2})

	r.do(engineer, engine1, crew.Job{Action: crew.Pump, Points: 1})
	r.step(loaded{forCheck: append(passed(), failed()...)})
	want(t, "Guns behind the shot, pumped in the same phase", one[Fired](r).Guns, 2)
}

func TestABrokenModuleIsOutOfUseUntilRepaired(t *testing.T) {
	r := newRig(t)
	r.own.Modules[science1].Damage = ship.Slagged
	r.do(scientist, science1, crew.Job{Action: crew.Scan})
	r.put(engineer, r.floor(science1))
	r.order(engineer, crew.Job{Action: crew.Repair, At: r.floor(science1)})
	r.step(loaded{forCheck: passed()})
	want(t, "damage", r.own.Modules[science1].Damage, 1)
	want(t, "hindrance", one[Hindered](r).Why, crew.StationBroken)

	r.step(loaded{forCheck: append(passed(), passed()...)})
	want(t, "damage", r.own.Modules[science1].Damage, 0)
	want(t, "Scans", r.own.Scans, 1)
}

func TestClearingAndDousing(t *testing.T) {
	r := newRig(t)
	r.own.Modules[cannon1].UsedMarkers, r.own.Modules[engine1].Burning = 2, true
	r.do(engineer, engine1, crew.Job{Action: crew.Douse})
	r.do(gunner, cannon1, crew.Job{Action: crew.ClearMarker})
	r.step(loaded{forCheck: append(passed(), passed()...)})
	want(t, "cannon", r.own.Modules[cannon1], ship.Condition{UsedMarkers: 1})
	want(t, "engine", r.own.Modules[engine1], ship.Condition{})
}

func TestReviving(t *testing.T) {
	for bot, skill := range map[ecs.ID]int{engineer: 3, scientist: 3, pilot: 1} {
		r := newRig(t)
		lying := r.floor(life1)
		r.put(gunner, lying)
		r.breakBots(gunner)
		job := crew.Job{Action: crew.Revive, At: ship.Square{X: lying.X + 2, Y: lying.Y}, Target: r.Bot(gunner).ID}
		r.put(bot, job.At)
		r.order(bot, job)
		r.step(nil)
		want(t, "state, with the helper two squares off", r.Bot(gunner).State, crew.Broken)

		job.At.X--
		r.order(bot, job)
		r.step(loaded{forCheck: passed()})
		check := one[Checked](r).Check
		want(t, "difficulty and skill", [2]int{check.Difficulty, check.Skill}, [2]int{11, skill})
		want(t, "state", r.Bot(gunner).State, crew.Idle)
	}
}

func TestWalkingAndActing(t *testing.T) {
	for _, c := range []struct {
		name       string
		ooc        int
		to         ship.Square
		steps      int
		ran, acted bool
	}{
		{"next door within the stride", 0, ship.Square{X: 11, Y: 17}, 3, false, true},
		{"further by running", 0, ship.Square{X: 13, Y: 17}, 5, true, false},
		{"at most eight squares", 0, ship.Square{X: 18, Y: 17}, 7, true, false}, // the eighth is a terminal
		{"OOC shortens the stride", 2, ship.Square{X: 11, Y: 17}, 3, true, false},
		{"but never to nothing", 4, ship.Square{X: 18, Y: 17}, 4, true, false}, // the fifth is a terminal
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t)
			r.own.OOC = c.ooc
			r.put(engineer2, r.floor(life2))
			r.put(engineer, ship.Square{X: 8, Y: 17})
			r.order(engineer, crew.Job{Action: crew.Pump, Points: 1, At: c.to})
			rolls := loaded{}
			if c.acted {
				rolls[forCheck] = passed()
			}
			r.step(rolls)
			want(t, "steps", len(one[Walked](r).Path)-1, c.steps)
			want(t, "ran", one[Walked](r).Ran, c.ran)
			want(t, "holder of the terminal", r.deck(r.own).Holder(c.to).ID, engineer)
		})
	}
}

func TestIllegalCommandsChangeNothing(t *testing.T) {
	r := newRig(t)
	decide := func(bot ecs.ID, job crew.Job) Command {
		return Command{Ship: r.own.ID, Decision: &crew.Decision{Bot: bot, Job: job}}
	}
	free := r.terminal(engine3)
	r.commands = []Command{
		{},
		{Ship: 2, Orders: &crew.Orders{}},
		{Ship: r.own.ID, Orders: &crew.Orders{Aim: crew.Choose[ship.ModuleID](14)}},
		{Ship: r.own.ID, Orders: &crew.Orders{FireAt: crew.Choose(0)}},
		{Ship: r.own.ID, Dispatch: &Dispatch{Bot: their(pilot)}},
		{Ship: r.own.ID, Orders: &crew.Orders{Target: crew.Choose(r.own.ID)}},
		{Ship: r.own.ID, Request: new(ship.Systems)},
		decide(their(pilot), crew.Job{At: free}),
		decide(-1, crew.Job{At: free}),
		decide(pilot, crew.Job{At: ship.Square{X: -1}}),
		decide(pilot, crew.Job{At: r.Bot(gunner).At}),
		decide(pilot, crew.Job{Action: crew.Actions, At: free}),
		decide(pilot, crew.Job{Action: crew.FireCannon, At: free}),
		decide(pilot, crew.Job{Action: crew.Pump, Points: 1, At: r.floor(engine3)}),
		decide(pilot, crew.Job{Action: crew.Pump, At: free}),
		decide(pilot, crew.Job{Action: crew.Revive, At: free}),
		decide(pilot, crew.Job{Action: crew.Turn, Turns: 2, At: r.terminal(helm)}),
	}
	count, untouched := len(r.commands), r.Clone()
	r.step(nil)
	untouched.Step(nil)
	want(t, "refusals", len(all[Refused](r)), count)
	want(t, "hash", r.Hash(), untouched.Hash())
}
