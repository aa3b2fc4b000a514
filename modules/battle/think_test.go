package battle

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/crew/ai"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// decision returns what a bot of the left ship resolves to do.
func (r *rig) decision(bot ecs.ID) *crew.Decision {
	for _, c := range new(Thinker).Think(r.State) {
		if c.Decision != nil && c.Decision.Bot == bot {
			return c.Decision
		}
	}
	return nil
}

// underWay changes to the standard rules, with both ships at Speed 2 and some power.
func (r *rig) underWay() {
	*r.Rules = *ship.StandardRules()
	for _, s := range []*ship.Ship{r.own, r.enemy} {
		s.Speed, s.Power = 2, power{3, 3, 3}
	}
}

func (r *rig) mark(markers int, modules ...ship.ModuleID) {
	for _, id := range modules {
		r.own.Modules[id].UsedMarkers = markers
	}
}

func TestWhatTheCrewChoose(t *testing.T) {
	const anywhere = ship.NoModule
	for _, c := range []struct {
		name   string
		set    func(r *rig)
		bot    ecs.ID
		action crew.Action
		in     ship.ModuleID
		cause  crew.Cause
	}{
		{"an engineer walks to a fresher Engine", func(r *rig) {
			r.mark(2, engine1, engine2)
		}, engineer2, crew.Pump, engine3, crew.UsedMarkers},
		{"a scientist walks to a fresher bay", func(r *rig) {
			r.mark(3, science1)
		}, scientist, crew.Scan, science3, crew.UsedMarkers},
		{"a gunner walks to a fresher cannon", func(r *rig) {
			r.mark(4, cannon1, cannon2, bay)
			r.own.Power[ship.Guns], r.Bridges[0].Plan.Lull = 4, 9
		}, gunner, crew.FireCannon, cannon3, crew.UsedMarkers},
		{"but not when the round is about to clear them", func(r *rig) {
			r.Played = 5
			r.mark(2, cannon1, cannon2)
		}, gunner2, crew.FireCannon, cannon2, crew.ClearShot},
		{"a marker is cleared when no module is fresher", func(r *rig) {
			r.mark(3, cannon1, cannon2, cannon3, bay)
		}, gunner, crew.ClearMarker, cannon1, crew.NoFresherModule},
		{"at poor odds an engineer transfers", func(r *rig) {
			r.mark(3, engine1, engine2, engine3)
			r.own.Power = power{4, 0, 2}
			r.own.Queue.Add(ship.Request{System: ship.Guns, Bot: gunner})
		}, engineer, crew.Transfer, engine1, crew.ServeQueue},
		{"a scientist scans", func(*rig) {}, scientist, crew.Scan, science1, crew.StockScans},
		{"and keeps full Scans topped up", func(r *rig) { r.own.Scans = 4 }, scientist, crew.Scan, science1, crew.ScansFull},
		{"and jams a missile that nears", func(r *rig) {
			r.launch(99, r.enemy, r.enemy.Hex, 6)
		}, scientist, crew.ECM, science1, crew.MissileNear},
		{"a gunner takes no hopeless shot", func(r *rig) {
			r.enemy.Hex.Q = 30
		}, gunner, crew.StandBy, cannon1, crew.PoorOdds},
		{"a pilot turns towards a distant enemy", func(r *rig) {
			r.underWay()
			r.enemy.Hex.Q, r.own.Heading = 30, 2
		}, pilot, crew.Turn, helm, crew.CloseRange},
		{"and away from an asteroid", func(r *rig) {
			r.underWay()
			r.enemy.Hex.Q, r.Terrain = 30, space.Terrain{{Matter: space.Asteroid, Hex: space.Hex{Q: 4}}}
		}, pilot, crew.Turn, helm, crew.AvoidCrash},
		{"and after an enemy's stern", func(r *rig) {
			r.underWay()
			r.enemy.Course = space.Course{Hex: space.Hex{Q: 2, R: 1}, Heading: 1, Speed: 2}
		}, pilot, crew.Turn, helm, crew.Flank},
		{"brings cannons to bear", func(r *rig) {
			r.own.Heading, r.enemy.Hex.Q = 3, 3
		}, pilot, crew.Turn, helm, crew.BringToBear},
		{"jinks when heavy shots are coming", func(r *rig) {
			r.enemy.Hex.Q, r.enemy.Power[ship.Guns], r.enemy.Modules[cannon1].UsedMarkers = 4, 4, 2
			r.enemy.Modules[cannon2].UsedMarkers, r.own.Power[ship.Shields] = 2, 0
		}, pilot, crew.Jink, helm, crew.Evade},
		{"and steadies the ship", func(r *rig) { r.own.OOC = 3 }, pilot, crew.Steady, helm, crew.RegainControl},
		{"the second pilot steadies while the first steers", func(r *rig) {
			r.underWay()
			r.enemy.Hex.Q, r.own.Heading, r.own.Speed, r.own.OOC = 30, 1, 3, 1
		}, copilot, crew.Steady, helm, crew.RegainControl},
		{"the last Engine is repaired first", func(r *rig) {
			for _, id := range []ship.ModuleID{engine1, engine2, engine3, hyperdrive} {
				r.own.Modules[id].Damage = 1
			}
		}, engineer, crew.Repair, engine1, crew.ModuleDamaged},
		{"a fire is put out", func(r *rig) {
			r.own.Modules[science1].Burning = true
		}, scientist, crew.Douse, science1, crew.ModuleBurning},
		{"a broken bot is revived", func(r *rig) {
			r.breakBots(scientist2)
		}, scientist, crew.Revive, anywhere, crew.BotBroken},
		{"an empty post is covered", func(r *rig) {
			r.enemy.Hex.Q, r.own.Power[ship.Guns] = 3, 4
			r.put(gunner, r.floor(life1))
			r.put(gunner2, r.floor(life2))
			r.breakBots(gunner, gunner2)
		}, copilot, crew.FireCannon, anywhere, crew.ClearShot},
		{"a beaten crew program the jump", func(r *rig) {
			r.own.HullDamage = 100
		}, scientist, crew.ProgramJump, hyperdrive, crew.Escape},
		{"but not if the enemy is as hurt", func(r *rig) {
			r.own.HullDamage, r.enemy.HullDamage = 100, 70
		}, scientist, crew.Scan, science1, crew.StockScans},
		{"nor if ordered to fight", func(r *rig) {
			r.own.HullDamage, r.Bridges[0].Orders.Flee = 100, crew.Choose(false)
		}, scientist, crew.Scan, science1, crew.StockScans},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t)
			c.set(r)
			d := r.decision(c.bot)
			want(t, "action", d.Job.Action, c.action)
			want(t, "cause", d.Reason.Cause, c.cause)
			if c.in != anywhere {
				want(t, "module", r.own.Hull.ModuleAt(d.Job.At), c.in)
			}
			if t.Failed() {
				t.Logf("options: %+v", new(Thinker).Options(r.State, c.bot))
			}
		})
	}
}

func TestQuotedOddsAreTheOddsRolledAgainst(t *testing.T) {
	r := newRig(t)
	r.mark(1, engine1, engine2, engine3)
	r.enemy.Hex.Q = 3
	chosen := new(Thinker).Options(r.State, engineer)[0]
	r.commands = []Command{{Ship: r.own.ID, Decision: r.decision(engineer)}}
	r.step(loaded{forCheck: passed()})
	want(t, "the first option is the chosen one", chosen.Chosen, true)
	want(t, "chance", chosen.Chance, one[Checked](r).Check.Chance())
}

func TestOrdersShapeDecisionsAndAreCredited(t *testing.T) {
	for _, c := range []struct {
		orders crew.Orders
		kind   crew.OrderKind
		bot    ecs.ID
		heeded func(d *crew.Decision) bool
	}{
		{crew.Orders{Range: crew.Choose(25)}, crew.RangeOrder, pilot, func(d *crew.Decision) bool {
			return d.Reason.Cause == crew.OpenRange
		}},
		{crew.Orders{SparePower: crew.Choose(ship.Shields)}, crew.SparePowerOrder, engineer, func(d *crew.Decision) bool {
			return d.Job.Spare.Value == ship.Shields
		}},
		{crew.Orders{FireAt: crew.Choose(9)}, crew.FireAtOrder, gunner, func(d *crew.Decision) bool {
			return d.Job.Points == 4 && d.Need.Level == 4
		}},
		{crew.Orders{Aim: crew.Choose(helm)}, crew.AimOrder, gunner, func(d *crew.Decision) bool {
			return d.Job.Aim.Value == helm
		}},
		{crew.Orders{Flee: crew.Choose(true)}, crew.FleeOrder, scientist, func(d *crew.Decision) bool {
			return d.Job.Action == crew.ProgramJump
		}},
	} {
		t.Run(c.kind.String(), func(t *testing.T) {
			r := newRig(t)
			r.own.Power, r.own.Heading, r.Bridges[0].Orders = power{2, 2, 2}, 0, c.orders
			if c.kind == crew.RangeOrder {
				r.own.Heading = 3
			}
			d := r.decision(c.bot)
			if !c.heeded(d) || d.Reason.Authority != crew.ByPlayer || d.Reason.Order != c.kind {
				t.Errorf("decision %+v", *d)
			}
		})
	}
}

func TestMissilesFreeOrHeld(t *testing.T) {
	for order, launches := range map[crew.Choice[bool]]bool{
		{}: false, crew.Choose(true): true, crew.Choose(false): false,
	} {
		r := newRig(t)
		r.own.Power[ship.Guns], r.enemy.Hex.Q, r.Bridges[0].Orders.MissilesFree = 2, 12, order
		r.own.Modules[science1].Damage, r.own.Modules[science2].Damage, r.own.Modules[science3].Damage = 1, 1, 1
		r.put(gunner, r.terminal(bay))
		want(t, "a launch without a Scan to back it", r.decision(gunner).Job.Action == crew.LaunchMissile, launches)
	}
}

func TestARepairErrandEndsWithTheRepair(t *testing.T) {
	r := newRig(t)
	r.enemy.Hex.Q, r.own.Modules[life1].Damage = 60, 1
	sent := &Dispatch{Bot: engineer2, Errand: crew.Choose(crew.Errand{Module: life1})}
	orders := []Command{{Ship: r.own.ID, Dispatch: sent}}
	r.Step(new(Thinker).Think(r.State, orders...))
	reason := crew.Reason{Cause: crew.SentThere, Module: life1, Authority: crew.ByPlayer, Order: crew.ErrandOrder}
	want(t, "reason", r.Bot(engineer2).Reason, reason)
	for r.Bot(engineer2).Errand.Given && r.Played < 12 {
		r.Step(new(Thinker).Think(r.State))
	}
	want(t, "damage", r.own.Modules[life1].Damage, 0)
	want(t, "still on the errand", r.Bot(engineer2).Errand.Given, false)
}

// failing gives orders to the first bots, and then fails.
type failing struct{}

func (failing) Advise(_ *crew.Situation, bot *crew.Bot) (ai.Advice, error) {
	if bot.ID == gunner {
		return ai.Advice{}, lang.Plain("broken rule")
	}
	return ai.Advice{Orders: crew.Orders{Flee: crew.Choose(true)}}, nil
}

func TestAFailedDoctrineIsReportedOnceAndTheCrewCarryOn(t *testing.T) {
	r, plain := newRig(t), newRig(t)
	thinker := Thinker{Doctrines: [MaxShips]ai.Doctrine{failing{}}}
	for !r.Result.Over() {
		r.events = append(r.events, r.Step(thinker.Think(r.State))...)
	}
	want(t, "fault", one[DoctrineFailed](r).Why.Error(), "broken rule")
	new(Thinker).PlayOut(plain.State)
	plain.Bridges[0].DoctrineFailed = true
	want(t, "hash", r.Hash(), plain.Hash())
}

func TestShipsGangUpOnATarget(t *testing.T) {
	r := rigOf(t, func(s *Scenario) { s.Ships = append(s.Ships, s.Ships[1], s.Ships[0], s.Ships[0]) })
	near, other := &r.Ships[1], &r.Ships[2]
	other.Hex = space.Hex{Q: 3, R: 2}
	r.own.Target, r.Ships[3].Target, r.Ships[4].Target = near.ID, other.ID, other.ID
	plan := new(Thinker).Think(r.State)[0].Plan
	want(t, "target", plan.Target, other.ID)
	want(t, "cause", plan.Why.Cause, crew.GangUp)
}

func TestPilotsComeRoundAPlanetThatHidesThemFromEachOther(t *testing.T) {
	for seed := range uint64(12) {
		scenario := Duel(ship.Class("frigate"), ship.Class("frigate"), seed)
		scenario.Region = space.Orbit
		state, err := New(scenario)
		if err != nil {
			t.Fatal(err)
		}
		if new(Thinker).PlayOut(state); state.Result.Ending == RoundLimit {
			t.Errorf("seed %d stalls", seed)
		}
	}
}
