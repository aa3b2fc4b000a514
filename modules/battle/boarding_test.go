package battle

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// boarded has the left ship's first gunner in the right ship's Helm.
func boarded(t *testing.T) *rig {
	t.Helper()
	r := fitted(t, team.Left, hyperdrive, ship.Teleporter)
	r.do(gunner, hyperdrive, crew.Job{Action: crew.Teleport, Aim: crew.Choose(helm)})
	r.enemy.Power[ship.Shields] = 3
	r.step(nil)
	want(t, "hindrance", one[Hindered](r).Why, crew.ShieldsUp)

	r.enemy.Power[ship.Shields] = 2
	r.step(loaded{forCheck: passed()})
	want(t, "ship", r.Bot(gunner).Ship, r.enemy.ID)
	want(t, "module", r.enemy.Hull.ModuleAt(r.Bot(gunner).At), helm)
	return r
}

// here gives a bot a job where it stands.
func (r *rig) here(bot ecs.ID, action crew.Action, target ecs.ID) {
	r.order(bot, crew.Job{Action: action, At: r.Bot(bot).At, Target: target})
}

func TestABoarderSabotagesIsHurtAndGoesHome(t *testing.T) {
	r := boarded(t)
	r.here(gunner, crew.Sabotage, 0)
	r.here(their(pilot), crew.Fight, gunner)
	r.step(loaded{forCheck: append(passed(), passed()...)})
	want(t, "damage", r.enemy.Modules[helm].Damage, 1)
	want(t, "state", r.Bot(gunner).State, crew.Retreating)
	want(t, "reason", r.decision(gunner).Reason.Cause, crew.Hurt)

	r.here(gunner, crew.Teleport, 0)
	r.step(loaded{forCheck: passed()})
	want(t, "home and whole", !r.Bot(gunner).Away() && r.Bot(gunner).Wounds == 0, true)
}

func TestAShipWhoseLastBotBreaksBeforeBoardersIsCaptured(t *testing.T) {
	r := boarded(t)
	for _, bot := range r.Crew(r.enemy.ID)[1:] {
		r.breakBots(bot.ID)
	}
	r.here(gunner, crew.Fight, their(pilot))
	r.step(loaded{forCheck: passed()})
	want(t, "over after one wound", r.Result.Over(), false)
	r.step(loaded{forCheck: passed()})
	want(t, "result", r.Result, Result{team.Left, Captured})
}

func TestADeckTakesOnlySoManyBoarders(t *testing.T) {
	r := boarded(t)
	r.Rules.MostBoarders = 1
	r.do(gunner2, hyperdrive, crew.Job{Action: crew.Teleport})
	r.step(nil)
	want(t, "hindrance", one[Hindered](r).Why, crew.StationTaken)
}

func TestBoardersGoDownWithTheShip(t *testing.T) {
	r := boarded(t)
	r.enemy.HullDamage, r.enemy.Power[ship.Shields] = 200, 0
	r.do(gunner2, cannon2, crew.Job{Action: crew.FireCannon})
	r.step(loaded{forCheck: passed(), forDamage: {1}, forHull: {1, 1}})
	want(t, "state", r.Bot(gunner).State, crew.Lost)
}

func TestOneLostShipDoesNotEndAFleetBattle(t *testing.T) {
	r := rigOf(t, func(s *Scenario) { s.Ships = append(s.Ships, s.Ships[1]) })
	r.enemy.HullDamage = 200
	r.launch(99, r.own, space.Hex{Q: -9}, 6)
	r.shoot(1, 0, loaded{forDamage: {1}, forHull: {1, 1}})
	want(t, "over", r.Result.Over(), false)
	want(t, "target", r.own.Target, r.Ships[2].ID)
	want(t, "missiles still chasing it", len(r.Missiles), 0)
}

func TestObjectivesEndABattle(t *testing.T) {
	won, lost := Result{team.Left, ObjectiveMet}, Result{team.Right, ObjectiveFailed}
	for name, c := range map[string]struct {
		objective crew.Objective
		phases    int
		result    Result
	}{
		"survive":         {crew.Objective{Task: crew.Survive, Phases: 3}, 3, won},
		"hold":            {crew.Objective{Task: crew.Hold, Radius: 1, Phases: 2}, 2, won},
		"hold, contested": {crew.Objective{Task: crew.Hold, Radius: 5, Phases: 2}, 179, Result{team.Nobody, RoundLimit}},
		"reach":           {crew.Objective{Task: crew.Reach, Place: space.Hex{Q: 1}, Radius: 1}, 1, won},
		"reach, too late": {crew.Objective{Task: crew.Reach, Place: space.Hex{Q: -9}, Phases: 4}, 3, lost},
	} {
		r := rigOf(t, func(s *Scenario) { s.Objectives = []crew.Objective{c.objective} })
		for !r.Result.Over() {
			r.step(nil)
		}
		want(t, name, r.Result, c.result)
		want(t, name+", phases", r.Played-1, c.phases)
	}
}
