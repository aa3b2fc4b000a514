package battle

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

func TestEasySteeringCostsNoControl(t *testing.T) {
	for _, c := range []struct {
		speed int
		dice  []int
		ooc   int
	}{{1, passed(), 0}, {2, passed(), 1}, {1, failed(), 2}} {
		r := rigWith(t, func(rules *ship.Rules) { rules.EasyBelow, rules.MaxSlip = 2, 1 })
		r.own.Speed = c.speed
		r.do(pilot, helm, crew.Job{Action: crew.Turn, Turns: 1})
		r.step(loaded{forCheck: c.dice})
		most := 0
		for _, e := range all[OOCChanged](r) {
			most = max(most, e.After)
		}
		want(t, "OOC", most, c.ooc)
	}
}

func TestOnlySpeedAboveCruisingFades(t *testing.T) {
	r := rigWith(t, func(rules *ship.Rules) { rules.CruisingSpeed = 2 })
	r.Played, r.own.Speed, r.enemy.Speed = 5, 3, 2
	r.step(nil)
	want(t, "Speeds", [2]int{r.own.Speed, r.enemy.Speed}, [2]int{2, 2})
}

func among(t *testing.T, body space.Body) *rig {
	return rigOf(t, func(s *Scenario) { s.Bodies = space.Terrain{body} })
}

func TestAnAsteroidStopsShotsMissilesAndShips(t *testing.T) {
	r := among(t, space.Body{Matter: space.Asteroid, Hex: space.Hex{Q: 2}})
	r.launch(99, r.own, r.own.Hex, 6)
	r.do(gunner, cannon2, crew.Job{Action: crew.FireCannon})
	r.step(nil)
	want(t, "hindrance", one[Hindered](r).Why, crew.NoLine)
	want(t, "the missile crashed", one[MissileExpired](r).Crashed, true)

	r.own.Speed, r.own.Power[ship.Guns] = 3, 0
	r.step(loaded{forDamage: {3, 2, 1}})
	want(t, "course", r.own.Course, space.Course{Hex: space.Hex{Q: 2}, Speed: 1})
	want(t, "damage, a die for each point of Speed", r.own.HullDamage, 3+1+1)
}

func TestANebulaHidesAndDrainsShields(t *testing.T) {
	r := among(t, space.Body{Matter: space.Nebula, Hex: space.Hex{Q: 5}, Radius: 1})
	r.do(gunner, cannon2, crew.Job{Action: crew.FireCannon})
	r.step(loaded{forCheck: failed()})
	want(t, "difficulty", one[Checked](r).Check.Difficulty, 5+3)
	want(t, "Shields", [2]int{r.own.Power[ship.Shields], r.enemy.Power[ship.Shields]}, [2]int{1, 0})
}

func TestWhatAddsToAHit(t *testing.T) {
	for name, c := range map[string]struct {
		set    func(*rig)
		dice   []int
		damage int
	}{
		"nothing":        {func(*rig) {}, []int{3, 2}, 2},
		"a bare stern":   {func(r *rig) { r.enemy.Heading = 0 }, []int{2}, 2 + 10},
		"standing still": {func(r *rig) { r.enemy.Speed = 0 }, []int{3, 2}, 2 + 20},
		"a lock":         {func(r *rig) { r.own.Scans = 2 }, []int{3, 2}, 2 + 30},
	} {
		r := rigWith(t, func(rules *ship.Rules) {
			rules.SternGap, rules.SternDamage, rules.ParkedDamage, rules.LockFrom, rules.LockDamage = 7, 10, 20, 2, 30
		})
		r.enemy.Speed = 1
		c.set(r)
		r.shoot(1, 1, loaded{forDamage: c.dice})
		want(t, "damage with "+name, r.enemy.HullDamage, c.damage)
		want(t, "Scans after "+name, r.own.Scans <= 1, true)
	}
}

func TestAPinpointShotPutsItsBestDieOnItsModule(t *testing.T) {
	r := rigWith(t, func(rules *ship.Rules) { rules.Pinpoint = 1 })
	r.own.Power[ship.Guns], r.enemy.Power[ship.Shields] = 2, 0
	r.do(gunner, cannon2, crew.Job{Action: crew.FireCannon, Aim: crew.Choose(engine3)})
	r.step(loaded{forCheck: passed(), forDamage: {1, 5}})
	want(t, "damage", [2]int{r.enemy.Modules[engine3].Damage, r.enemy.Modules[cannon3].Damage}, [2]int{1, 0})
}
