package battle

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// fitted has one module of a ship's Frigate replaced.
func fitted(t *testing.T, side team.Side, id ship.ModuleID, kind ship.Kind) *rig {
	return rigOf(t, func(s *Scenario) { refit(&s.Ships[side], map[ship.ModuleID]ship.Kind{id: kind}) })
}

func TestALanceNeedsMuchPowerAndTheBow(t *testing.T) {
	r := fitted(t, team.Left, cannon1, ship.Lance)
	r.own.Power[ship.Guns], r.enemy.Power[ship.Shields] = 2, 0
	r.do(gunner, cannon1, crew.Job{Action: crew.FireLance})
	r.step(nil)
	want(t, "hindrance", one[Hindered](r).Why, crew.AwaitPower)

	r.own.Power[ship.Guns], r.own.Heading = 3, 1
	r.step(nil)
	want(t, "hindrance on the flank", one[Hindered](r).Why, crew.NotBearing)

	r.own.Heading = 0
	r.step(loaded{forCheck: passed(), forFace: {2}, forDamage: {1, 1, 1}})
	want(t, "damage", r.enemy.HullDamage, 3*(1+2))
	want(t, "Guns", r.own.Power[ship.Guns], 0)
}

func TestAnIonCannonDrainsAndLeavesMarkers(t *testing.T) {
	r := fitted(t, team.Left, cannon2, ship.IonCannon)
	r.enemy.Power = power{2, 2, 1}
	r.do(gunner, cannon2, crew.Job{Action: crew.FireIon})
	r.step(loaded{forCheck: passed(), forFace: {2}})
	want(t, "power", r.enemy.Power, power{2, 1, 0})
	want(t, "markers", r.enemy.Modules[engine2].UsedMarkers, 1)
	want(t, "hull damage", r.enemy.HullDamage, 0)
}

func TestPointDefenceFiresUntilItMustBeReloaded(t *testing.T) {
	r := fitted(t, team.Left, cannon1, ship.PointDefence)
	for id := range ecs.ID(3) {
		r.launch(97+id, r.enemy, space.Hex{Q: 5}, 6)
	}
	r.step(loaded{forFlak: {2, 3}})
	want(t, "missiles left, and rounds", [2]int{len(r.Missiles), r.own.Modules[cannon1].Rounds}, [2]int{2, 0})

	r.Missiles = nil
	r.do(gunner, cannon1, crew.Job{Action: crew.Reload})
	r.step(loaded{forCheck: passed()})
	want(t, "rounds", r.own.Modules[cannon1].Rounds, 2)
}

func TestArmourSoaksUpTheBestDiceOnItsLine(t *testing.T) {
	r := fitted(t, team.Right, cannon2, ship.Armour)
	r.shoot(3, 0, loaded{forFace: {2}, forDamage: {6, 5, 1}})
	want(t, "hull damage", r.enemy.HullDamage, 1)
	want(t, "a six dents it", r.enemy.Modules[cannon2].Damage, 1)
	want(t, "handling", r.enemy.Handling(0), r.own.Handling(0)+1)
}

func TestAWorkshopRebuildsFromAfarAndEasesRepairs(t *testing.T) {
	r := fitted(t, team.Left, hyperdrive, ship.Workshop)
	r.breakBots(gunner)
	r.own.Modules[cannon2].Damage = 1
	r.do(engineer, hyperdrive, crew.Job{Action: crew.Rebuild, Target: gunner})
	r.do(engineer2, cannon2, crew.Job{Action: crew.Repair})
	r.step(loaded{forCheck: append(passed(), passed()...)})
	want(t, "able, and as good as new", r.Bot(gunner).State.Able() && r.Bot(gunner).Breaks == 0, true)
	want(t, "difficulty of the repair", all[Checked](r)[1].Check.Difficulty, 10-2)
}

func TestABayRunsOutOfMissiles(t *testing.T) {
	r := rigWith(t, func(rules *ship.Rules) { rules.MissileStock = 1 })
	r.own.Power[ship.Guns] = 4
	r.do(gunner, bay, crew.Job{Action: crew.LaunchMissile})
	r.step(loaded{forCheck: passed()})
	r.step(nil)
	want(t, "hindrance", one[Hindered](r).Why, crew.BayEmpty)
}

func TestABreachPutsOutAFireAndLeaksUntilItIsSealed(t *testing.T) {
	r := rigWith(t, func(rules *ship.Rules) { rules.BreachingDie, rules.LeakDie, rules.LeakDamage = 3, 5, 2 })
	r.enemy.Modules[life1] = ship.Condition{Damage: 1, Burning: true}
	r.shoot(1, 0, loaded{forDamage: {3}, forLeak + purpose(life1): {5}})
	want(t, "module", r.enemy.Modules[life1], ship.Condition{Damage: 1, Breached: true})
	want(t, "hull damage", r.enemy.HullDamage, 3+2)

	r.put(their(engineer), r.floor(life1))
	r.order(their(engineer), crew.Job{Action: crew.Seal, At: r.floor(life1)})
	r.step(loaded{forCheck: passed()})
	want(t, "breached", r.enemy.Modules[life1].Breached, false)
}

func TestABotThatBreaksTwiceIsLost(t *testing.T) {
	r := rigWith(t, func(rules *ship.Rules) { rules.BreaksToLose = 2 })
	r.breakBots(gunner)
	r.Bot(gunner).Tell(crew.Mended)
	r.breakBots(gunner)
	want(t, "state", r.Bot(gunner).State, crew.Lost)
	want(t, "bots aboard", len(r.deck(r.own)), 7)
	want(t, "lost in the outcome", len(r.Outcome().Ships[0].Lost), 1)
}
