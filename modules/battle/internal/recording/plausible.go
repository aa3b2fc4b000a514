package recording

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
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
	return enum.Within(s.First, team.Sides) && len(s.Missiles) <= mostMissiles &&
		!slices.ContainsFunc(s.Missiles, astray) &&
		(s.Result.Over() || fighting(team.Left) && fighting(team.Right))
}

func plausibleName(name string) bool {
	return len([]rune(name)) <= ship.MaxNameLength && !strings.ContainsFunc(name, unicode.IsControl)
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
	return plausibleName(own.Name) && !slices.ContainsFunc(own.Power[:], outside) && !outside(own.Scans) &&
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
	return plausibleName(bot.Name) && on.Hull.Walkable(bot.At) && situation.LegalJob(bot, &bot.Job) &&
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

// fields checks all that lies in a value, by its type and its field's name.
type fields struct {
	state *battle.State
	// ship is the one whose modules and squares are meant.
	ship *ship.Ship
}

func (f *fields) plausible(v reflect.Value, name string) bool {
	if verdict, decided := f.byType(v, name); decided {
		return verdict
	}
	switch v.Kind() {
	case reflect.Pointer:
		return v.IsNil() || f.plausible(v.Elem(), name)
	case reflect.Struct:
		for field, value := range v.Fields() {
			// These may lie on another ship. Whoever reads them asks the hull whether it has the module.
			if field.IsExported() && field.Name != "Aim" && field.Name != "Errand" &&
				!f.plausible(value, v.Type().Name()+"."+field.Name) {
				return false
			}
		}
	case reflect.Slice, reflect.Array:
		for _, element := range v.Seq2() {
			if !f.plausible(element, name) {
				return false
			}
		}
	case reflect.Int:
		return f.plausibleNumber(int(v.Int()), name[strings.LastIndex(name, ".")+1:])
	}
	return true
}

func (f *fields) byType(v reflect.Value, name string) (verdict, decided bool) {
	switch value := v.Interface().(type) {
	case ecs.ID:
		return f.plausibleID(value, name), true
	case ship.ModuleID:
		return f.ship.Hull.Has(value), true
	case ship.Square:
		return f.ship.Hull.Walkable(value), true
	case ship.System:
		return value != ship.NoSystem || name == "PowerMoved.From", true
	case space.Heading:
		return enum.Within(value, space.Headings), true
	case crew.Place:
		on := f.state.Ship(value.Ship)
		return on != nil && on.Hull.Walkable(value.At), true
	}
	return false, false
}

func (f *fields) plausibleNumber(n int, field string) bool {
	switch field {
	case "Dice", "FirstDice", "Kept", "Dropped", "Soaked":
		return n >= 1 && n <= 6
	case "Die":
		return n >= 0 && n <= 6
	case "Speed":
		return enum.Within(n, f.state.Rules.MaxSpeed+1)
	case "Guns", "Markers":
		return enum.Within(n, mostMarkers)
	}
	return n > -largestNumber && n < largestNumber
}

func (f *fields) plausibleID(id ecs.ID, name string) bool {
	isShip, isBot := f.state.Ship(id) != nil, f.state.Bot(id) != nil
	switch field := name[strings.LastIndex(name, ".")+1:]; {
	case field == "Missile" || name == "Job.Target":
		return true
	case name == "Reason.Subject":
		return id == 0 || isShip || isBot
	case name == "Steered.Bot" || name == "FireOut.Bot" || name == "Request.Bot":
		return id == 0 || isBot
	case field == "Bot" || field == "Foe" || name == "BotRevived.By":
		return isBot
	case name == "Blow.By" || name == "Plan.Target" || strings.HasPrefix(name, "Choice"):
		return id == 0 || isShip
	}
	return isShip
}
