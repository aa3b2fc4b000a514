package battle

import (
	"slices"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// shoot has the left ship hit with these Guns against these Shields.
func (r *rig) shoot(guns, shields int, rolls loaded) {
	r.t.Helper()
	r.own.Power[ship.Guns], r.enemy.Power[ship.Shields] = guns, shields
	r.do(gunner, cannon2, crew.Job{Action: crew.FireCannon})
	rolls[forCheck] = passed()
	r.step(rolls)
}

func TestCannonHit(t *testing.T) {
	r := newRig(t)
	r.shoot(3, 2, loaded{forFace: {2}, forDamage: {6, 2, 6, 4, 6}})
	blow := one[Blow](r)
	want(t, "face", blow.Face, ship.Fore)
	want(t, "dropped the highest", slices.Equal(blow.Dropped, []int{6, 6}), true)
	want(t, "first module", r.enemy.Modules[cannon2], ship.Condition{Damage: 1, Burning: true})
	want(t, "second module", r.enemy.Modules[helm], ship.Condition{Damage: 1})
	want(t, "third module", r.enemy.Modules[science2], ship.Condition{})
	want(t, "hull damage", r.enemy.HullDamage, 6+4+2)
	want(t, "OOC, once for the whole hit", all[OOCChanged](r)[0], OOCChanged{On{r.enemy.ID}, 0, 1})
	want(t, "Guns", r.own.Power[ship.Guns], 2)
}

func TestDiceLeftOverDoOneDamageEach(t *testing.T) {
	r := newRig(t)
	r.shoot(3, 0, loaded{forFace: {0}, forDamage: {3, 2, 3}})
	want(t, "hull damage", r.enemy.HullDamage, 3+1+1)
	want(t, "OOC events", len(all[OOCChanged](r)), 0)
}

func TestAMissSpendsPowerAndDoesNothingElse(t *testing.T) {
	r := newRig(t)
	r.do(gunner, cannon2, crew.Job{Action: crew.FireCannon})
	r.step(loaded{forCheck: failed()})
	want(t, "hit", one[Fired](r).Hit, false)
	want(t, "Guns and the enemy's damage", r.own.Power[ship.Guns]+r.enemy.HullDamage, 0)
}

func TestSlaggedIsTheWorst(t *testing.T) {
	r := newRig(t)
	for _, damage := range []int{1, 2, 2} {
		r.own.Modules[cannon2].UsedMarkers = 0
		r.shoot(1, 0, loaded{forDamage: {4}})
		want(t, "damage", r.enemy.Modules[life1].Damage, damage)
	}
}

func TestFaceAndLineStruck(t *testing.T) {
	for _, c := range []struct {
		heading space.Heading
		line    int
		face    ship.Face
		first   ship.ModuleID
	}{
		{3, 1, ship.Fore, cannon1}, {0, 1, ship.Aft, engine1},
		{2, 1, ship.Starboard, hyperdrive}, {1, 3, ship.Starboard, life2},
		{4, 1, ship.Port, bay}, {5, 2, ship.Port, science1},
	} {
		r := newRig(t)
		r.enemy.Heading = c.heading
		r.shoot(1, 0, loaded{forFace: {c.line}, forDamage: {1}})
		want(t, "face", one[Blow](r).Face, c.face)
		want(t, "module", one[Blow](r).Hits[0].Module, c.first)
	}
}

func TestOnACornerEitherFaceIsStruck(t *testing.T) {
	for pick, face := range []ship.Face{ship.Fore, ship.Starboard} {
		r := newRig(t)
		r.enemy.Hex = space.Hex{Q: 2, R: 2}
		r.shoot(1, 0, loaded{forFace: {pick}, forDamage: {1}})
		want(t, "face", one[Blow](r).Face, face)
	}
}

func TestAnAimedShotTakesItsModulesLine(t *testing.T) {
	r := newRig(t)
	r.do(gunner, cannon2, crew.Job{Action: crew.FireCannon, Aim: crew.Choose(engine3)})
	r.step(loaded{forCheck: passed(), forDamage: {1, 1}})
	want(t, "line", slices.Equal(one[Blow](r).Line, []ship.ModuleID{cannon3, hyperdrive, science3, engine3}), true)
}

func TestACannonMustBear(t *testing.T) {
	r := newRig(t)
	r.own.Heading = 1
	r.do(gunner, cannon2, crew.Job{Action: crew.FireCannon})
	r.step(nil)
	want(t, "hindrance", one[Hindered](r).Why, crew.NotBearing)

	r.enemy.Hex = r.own.Hex
	r.step(loaded{forCheck: failed()})
	want(t, "cannon that fires within one hex", one[Fired](r).Weapon, cannon2)
}

func TestBotsInAStruckModule(t *testing.T) {
	for _, c := range []struct {
		die    int
		injury []int
		broken bool
	}{{3, []int{5}, false}, {3, []int{6}, true}, {4, []int{5, 5}, false}, {4, []int{1, 6}, true}} {
		r := newRig(t)
		r.enemy.Queue.Add(ship.Request{System: ship.Guns, Bot: their(gunner)})
		r.shoot(1, 0, loaded{forFace: {1}, forDamage: {c.die}, forInjury: c.injury})
		bot := r.Bot(their(gunner))
		want(t, "broken", bot.State == crew.Broken, c.broken)
		want(t, "request withdrawn", r.enemy.Queue.Len == 0, c.broken)
		want(t, "terminal let go", r.deck(r.enemy).Holder(r.terminal(cannon1)) == nil, c.broken)
		want(t, "slid one square", r.enemy.Hull.Distance(bot.At, r.terminal(cannon1)) == 1, c.broken)
	}
}

func TestMissileFliesAndStrikes(t *testing.T) {
	r := newRig(t)
	r.enemy.Power[ship.Shields] = 4
	r.do(gunner, bay, crew.Job{Action: crew.LaunchMissile})
	r.step(loaded{forCheck: passed()})
	want(t, "Guns", r.own.Power[ship.Guns], 0)
	r.step(nil)
	want(t, "hex", r.Missiles[0].Hex, space.Hex{Q: 3})

	r.enemy.Heading = 0
	r.step(loaded{forStrike: {1, 1, 1, 1}, forDamage: {2, 5}}) // the line, then the neighbour
	blow := one[Blow](r)
	want(t, "face", blow.Face, ship.Aft)
	want(t, "higher die", blow.Hits[0], Hit{Module: engine1, Die: 5, Damage: 1, Damaged: true})
	want(t, "lower die", blow.Hits[1], Hit{Module: engine2, Die: 2})
	want(t, "hull damage despite Shields", r.enemy.HullDamage, 7)
	want(t, "missiles", len(r.Missiles), 0)
}

func TestMissileChasesOnAndExpires(t *testing.T) {
	r := newRig(t)
	r.enemy.Speed, r.enemy.Jink = 2, 1
	r.launch(99, r.own, space.Hex{}, 2)
	r.step(loaded{forStrike: {3, 3}})
	miss := MissileAttacked{On{r.own.ID}, 99, r.enemy.ID, [2]int{3, 3}, 7, false}
	want(t, "attack on a jinking ship", one[MissileAttacked](r), miss)
	r.step(loaded{forStrike: {1, 2}})
	want(t, "roll needed", one[MissileAttacked](r).Need, 4)
	want(t, "expired", one[MissileExpired](r).Missile, 99)
	want(t, "missiles", len(r.Missiles), 0)
}

func TestAFailedLaunchExplodesInTheBay(t *testing.T) {
	r := newRig(t)
	r.do(gunner, bay, crew.Job{Action: crew.LaunchMissile})
	r.step(loaded{forCheck: failed(), forFace: {0}, forDamage: {3, 4}})
	blow := one[Blow](r)
	want(t, "side and source", [2]int{int(blow.Ship), int(blow.Source)}, [2]int{int(r.own.ID), int(ByBayExplosion)})
	want(t, "modules", [2]ship.ModuleID{blow.Hits[0].Module, blow.Hits[1].Module}, [2]ship.ModuleID{bay, cannon1})
	want(t, "hull damage", r.own.HullDamage, 7)
	want(t, "missiles", len(r.Missiles), 0)
}

func TestECMKnocksAMissileOut(t *testing.T) {
	r := newRig(t)
	r.launch(99, r.enemy, r.enemy.Hex, 6)
	r.do(scientist, science1, crew.Job{Action: crew.ECM, Target: 99})
	r.step(loaded{forCheck: passed()})
	want(t, "event", one[MissileJammed](r), MissileJammed{On{r.enemy.ID}, 99, space.Hex{Q: 2}, scientist})
	want(t, "missiles", len(r.Missiles), 0)
}

func TestFire(t *testing.T) {
	burning := ship.Condition{Burning: true}
	for die, c := range map[int]struct {
		here, nextDoor ship.Condition
		hull           int
	}{
		1: {}, 2: {}, 3: {here: burning}, 4: {here: burning},
		5: {here: burning, nextDoor: burning},
		6: {here: ship.Condition{Burning: true, Damage: 1}, hull: 1},
	} {
		r := newRig(t)
		r.own.Modules[life1] = burning
		r.step(loaded{forFire + purpose(life1): {die}})
		want(t, "module", r.own.Modules[life1], c.here)
		want(t, "neighbour", r.own.Modules[engine1], c.nextDoor)
		want(t, "hull damage", r.own.HullDamage, c.hull)
		want(t, "hull checks", len(all[HullChecked](r)), c.hull)
	}
}
