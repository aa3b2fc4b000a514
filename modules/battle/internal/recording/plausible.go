package recording

import (
	"reflect"
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// No rules vouch for a stored frame, so these checks do. They let through only what the screens can show
// and the rules can go on from: every ID names something, and every number is in its range.

const (
	largestNumber = 1_000_000
	// mostMissiles is more than can ever be in flight, and mostMarkers more than a round can leave.
	mostMissiles, mostMarkers = 5000, 500
)

func plausibleState(s *battle.State) bool {
	for i := range s.Ships {
		if !plausibleShip(s, &s.Ships[i]) {
			return false
		}
	}
	for i := range s.Bots {
		if !plausibleBot(s, &s.Bots[i]) {
			return false
		}
	}
	for i, o := range s.Objectives {
		o.Progress, o.Met, o.Failed = 0, false, false
		if set := s.Scenario.Objectives[i]; o != set {
			return false
		}
	}
	astray := func(m space.Missile) bool {
		return s.Ship(m.Launcher) == nil || s.Ship(m.Target) == nil || m.Team != s.Ship(m.Launcher).Team || m.Fuel < 1 ||
			!(&fields{}).plausible(reflect.ValueOf(m.Hex), "") || !enum.Within(m.Heading, space.Headings)
	}
	fighting := func(side team.Side) bool { return slices.ContainsFunc(s.Fleet(side), (*ship.Ship).Present) }
	timeLeft := s.Played < s.Rules.RoundLimit*s.Rules.PhasesPerRound
	return enum.Within(s.First, team.Sides) && len(s.Missiles) <= mostMissiles &&
		!slices.ContainsFunc(s.Missiles, astray) &&
		(s.Result.Over() || timeLeft && fighting(team.Left) && fighting(team.Right))
}

func plausibleShip(s *battle.State, own *ship.Ship) bool {
	target, bridge, size := s.Ship(own.Target), s.Bridge(own.ID), own.Hull.Size
	if target == nil || target.Team == own.Team || !enum.Within(own.Queue.Len, int(ship.Systems)+1) {
		return false
	}
	for _, module := range own.Modules {
		if !enum.Within(module.Damage, ship.Slagged+1) || !enum.Within(module.UsedMarkers, mostMarkers) ||
			!enum.Within(module.Rounds, max(s.Rules.FlakRounds, s.Rules.MissileStock)+1) {
			return false
		}
	}
	situation, f := s.Situation(own.ID), fields{s, own}
	outside := func(level int) bool { return !enum.Within(level, size+1) }
	return ship.ValidName(own.Name) && !slices.ContainsFunc(own.Power[:], outside) && !outside(own.Scans) &&
		enum.Within(own.OOC, s.Rules.MaxOOC+1) && enum.Within(own.HullDamage, largestNumber) &&
		enum.Within(own.Jump, own.JumpNeeds()+2) && len(situation.Deck) <= crew.MaxAboard &&
		f.plausible(reflect.ValueOf(own.Course), "") && f.plausible(reflect.ValueOf(own.Queue), "") &&
		bridge.Orders.Legal(&s.World, own) && f.plausible(reflect.ValueOf(bridge.Plan), "")
}

func plausibleBot(s *battle.State, bot *crew.Bot) bool {
	on := s.Ship(bot.Ship)
	if on == nil || bot.Away() && on.Team == bot.Team {
		return false
	}
	situation := crew.Situation{World: &s.World, Own: on, Enemy: s.Ship(on.Target)}
	home := s.Ship(bot.Home).Hull
	return ship.ValidName(bot.Name) && on.Hull.Walkable(bot.At) && situation.LegalJob(bot, &bot.Job) &&
		situation.LegalReason(&bot.Reason) && enum.Within(bot.Need.System, ship.Systems) &&
		home.Has(bot.Errand.Value.Module) && enum.Within(bot.Wounds, largestNumber) &&
		(!bot.Away() || len(home.OfKind(ship.Teleporter)) > 0)
}

func plausibleFrame(frame *battle.Frame) bool {
	s := frame.Before
	for _, c := range frame.Commands {
		on := s.Ship(c.Ship)
		if on == nil || !(&fields{s, on}).plausible(reflect.ValueOf(c), "") {
			return false
		}
	}
	return !slices.ContainsFunc(frame.Events, func(event battle.Event) bool { return !plausibleEvent(s, event) })
}

func plausibleEvent(s *battle.State, event battle.Event) bool {
	f := fields{s, s.Ship(event.Where())}
	switch e := event.(type) {
	case battle.RoundBegan, battle.Ended:
		return event.Where() == 0
	case battle.ObjectiveDecided:
		return event.Where() == 0 && enum.Within(e.Objective, len(s.Objectives))
	case battle.Walked:
		if len(e.Path) < 2 {
			return false
		}
	case battle.Ionised:
		if len(e.Line) == 0 {
			return false
		}
	case battle.Blow:
		inside := e.Source == battle.ByFire || e.Source == battle.ByLeak
		outside := !inside && e.Source != battle.ByOOC && e.Source != battle.ByBayExplosion
		if inside && len(e.Hits) == 0 || outside && len(e.Line) == 0 {
			return false
		}
	}
	return f.ship != nil && f.plausible(reflect.ValueOf(event), "")
}
