package battle

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

func TestDifficultyOfEachAction(t *testing.T) {
	for _, c := range []struct {
		name              string
		bot               ecs.ID
		in                ship.ModuleID
		job               crew.Job
		difficulty, skill int
		marks             bool
	}{
		// Every module has a marker, OOC is 1, the own Speed is 2 and the enemy's 1.
		{"accelerate", pilot, helm, crew.Job{Action: crew.Accelerate}, 8 + 4 + 1, 3, false},
		{"decelerate", pilot, helm, crew.Job{Action: crew.Decelerate}, 8 + 4 + 1, 3, false},
		{"turn", pilot, helm, crew.Job{Action: crew.Turn, Turns: 1}, 8 + 4 + 1, 3, false},
		{"jink", pilot, helm, crew.Job{Action: crew.Jink}, 8 + 4 + 1, 3, false},
		{"steady ignores OOC", pilot, helm, crew.Job{Action: crew.Steady}, 8 + 4, 3, false},
		{"pump", engineer, engine1, crew.Job{Action: crew.Pump, Points: 1}, 8 + 3 + 1, 3, true},
		{"pump three", engineer, engine1, crew.Job{Action: crew.Pump, Points: 3}, 14 + 3 + 1, 3, true},
		{"pump outside the role", gunner, engine1, crew.Job{Action: crew.Pump, Points: 1}, 8 + 3 + 1, 1, true},
		{"transfer", engineer, engine1, crew.Job{Action: crew.Transfer}, 8 + 1, 3, false},
		{"scan rounds up", scientist, science1, crew.Job{Action: crew.Scan}, 4 + 3 + 1, 3, true},
		{"ecm", scientist, science1, crew.Job{Action: crew.ECM, Target: 99}, 8 + 2 + 3 + 1, 3, true},
		{"program-jump", scientist, hyperdrive, crew.Job{Action: crew.ProgramJump}, 8 + 3 + 1, 3, true},
		{"cannon", gunner, cannon1, crew.Job{Action: crew.FireCannon}, 7 + 2 + 3 + 1, 3, true},
		{
			"aimed cannon", gunner, cannon1, crew.Job{Action: crew.FireCannon, Aim: crew.Choose(helm)},
			7 + 2 + 3 + 3 + 1, 3, true,
		},
		{"missile", gunner, bay, crew.Job{Action: crew.LaunchMissile}, 11 + 3 + 1, 3, true},
		{"clear a marker", gunner, cannon1, crew.Job{Action: crew.ClearMarker}, 11 + 1, 3, false},
		{"clear another role's marker", engineer, cannon1, crew.Job{Action: crew.ClearMarker}, 11 + 1, 1, false},
		{"repair", engineer, cannon2, crew.Job{Action: crew.Repair}, 10 + 1, 3, false},
		{"repair slag", engineer, cannon3, crew.Job{Action: crew.Repair}, 13 + 1, 3, false},
		{"repair outside the role", pilot, cannon2, crew.Job{Action: crew.Repair}, 11 + 1, 1, false},
		{"douse", engineer, engine3, crew.Job{Action: crew.Douse}, 8 + 1, 3, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t)
			r.own.OOC, r.own.Speed, r.enemy.Speed, r.enemy.Hex.Q = 1, 2, 1, 10 // range 7 after moving
			r.own.Modules[c.in].UsedMarkers = 1
			r.own.Modules[cannon2].Damage, r.own.Modules[cannon3].Damage, r.own.Modules[engine3].Burning = 1, 2, true
			r.launch(99, r.enemy, space.Hex{Q: 7}, 6)
			r.do(c.bot, c.in, c.job)
			rolls := loaded{forCheck: {1, 1}}
			if c.skill == 3 {
				rolls[forCheck] = failed()
			}
			if c.job.Action == crew.LaunchMissile {
				rolls[forDamage] = []int{1, 1}
			}
			r.step(rolls)

			check := one[Checked](r).Check
			want(t, "difficulty", check.Difficulty, c.difficulty)
			want(t, "skill", check.Skill, c.skill)
			want(t, "a marker is added", r.own.Modules[c.in].UsedMarkers == 2, c.marks)
		})
	}
}

func TestWithoutLifeSupportChecksAreHarder(t *testing.T) {
	for broken, difficulty := range []int{8, 8, 9} {
		r := newRig(t)
		for _, id := range []ship.ModuleID{life1, life2}[:broken] {
			r.own.Modules[id].Damage = 1
		}
		r.do(engineer, engine1, crew.Job{Action: crew.Pump, Points: 1})
		r.step(loaded{forCheck: passed()})
		want(t, "difficulty", one[Checked](r).Check.Difficulty, difficulty)
	}
}

func TestRerolls(t *testing.T) {
	for _, c := range []struct {
		name                string
		bot                 ecs.ID
		points, scans       int
		dice                []int
		final               [2]int
		role, scan, success bool
	}{
		{"reaching the difficulty is enough", engineer, 1, 1, []int{2, 3}, [2]int{2, 3}, false, false, true},
		{"the role re-rolls the lower die", engineer, 1, 1, []int{3, 1, 2}, [2]int{3, 2}, true, false, true},
		{"only once", engineer, 1, 0, []int{1, 2, 1}, [2]int{1, 2}, true, false, false},
		{"then a Scan does", engineer, 1, 1, []int{1, 2, 1, 5}, [2]int{5, 2}, true, true, true},
		{"at most one Scan", engineer, 1, 3, []int{1, 2, 1, 1}, [2]int{1, 2}, true, true, false},
		{"no Scan for a lost cause", engineer, 3, 1, []int{4, 2, 3}, [2]int{4, 3}, true, false, false},
		{"outside the role only a Scan", gunner, 1, 1, []int{4, 2, 3}, [2]int{4, 3}, false, true, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t)
			r.own.Scans = c.scans
			r.do(c.bot, engine1, crew.Job{Action: crew.Pump, Points: c.points})
			r.step(loaded{forCheck: c.dice})
			e := one[Checked](r)
			want(t, "dice", e.Dice, c.final)
			got := [3]bool{e.RoleReroll, e.ScanReroll, e.Success}
			want(t, "role re-roll, Scan, success", got, [3]bool{c.role, c.scan, c.success})
			want(t, "a Scan is spent", r.own.Scans == c.scans-1, c.scan)
		})
	}
}

func TestTwoOnesFailTheEasiestCheckAndAFailedScanCostsNothing(t *testing.T) {
	r := newRig(t)
	r.own.Scans = 1
	r.do(scientist, science1, crew.Job{Action: crew.Scan})
	r.step(loaded{forCheck: failed()})
	want(t, "success", one[Checked](r).Success, false)
	want(t, "Scans", r.own.Scans, 1)

	r.step(loaded{forCheck: passed()})
	want(t, "Scans", r.own.Scans, 2)
}

func TestAScanWithScansFullLeavesOnlyItsMarker(t *testing.T) {
	r := newRig(t)
	r.own.Scans = r.own.Hull.Size
	r.do(scientist, science1, crew.Job{Action: crew.Scan})
	r.step(loaded{forCheck: passed()})
	want(t, "Scans", r.own.Scans, r.own.Hull.Size)
	want(t, "gains", len(all[ScanGained](r)), 0)
	want(t, "markers", r.own.Modules[science1].UsedMarkers, 1)
}
