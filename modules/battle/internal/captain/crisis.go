package captain

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// Alarm is a kind of moment at which a captain may want to think.
type Alarm int

// The alarms, the most pressing first. Those from GunsReady on follow from the captain's own orders.
const (
	Boarders Alarm = iota
	Reinforcements
	BotLost
	Fire
	Breach
	Missile
	GunsReady
	AtTheMark
	// Alarms counts the values above.
	Alarms
)

var alarmNames = enum.From(Boarders,
	"boarders", "reinforcements", "bot-lost", "fire", "breach", "missile", "guns-ready", "at-the-mark")

// String returns the alarm's name in files and text keys, such as "bot-lost".
func (a Alarm) String() string { return alarmNames.Of(a) }

// Crisis is one alarm on one ship.
type Crisis struct {
	Alarm Alarm
	Ship  ecs.ID
	// Room is where it is, or NoModule.
	Room ship.ModuleID
	Says lang.Phrase
}

// Crises returns those that a phase has brought the ships which take orders, and that are not over
// by its end. The most pressing comes first.
func (c *Chair) Crises(f *battle.Frame) (crises []Crisis) {
	after := &Chair{Limits: c.Limits, State: f.After}
	note := func(alarm Alarm, id ecs.ID, room ship.ModuleID, who ecs.ID) {
		if s := f.After.Ship(id); s.Present() && (alarm == Reinforcements || !slices.Contains(c.Deaf, id)) {
			says := lang.P("crisis."+alarm.String(), "ship", s.Name, "bot", narration.Name(f.After, who))
			crises = append(crises, Crisis{alarm, id, room, says.With("module", narration.Module(f.After, id, room))})
		}
	}
	for _, event := range f.Events {
		switch e := event.(type) {
		case battle.Teleported:
			if e.To.Ship != e.Ship {
				note(Boarders, e.To.Ship, f.After.Ship(e.To.Ship).Hull.ModuleAt(e.To.At), 0)
			}
		case battle.BotLost:
			note(BotLost, f.After.Bot(e.Bot).Home, ship.NoModule, e.Bot)
		case battle.Arrived:
			note(Reinforcements, e.Ship, ship.NoModule, 0)
		case battle.CourseFlown:
			if !c.Station(e.Ship).Given {
				note(AtTheMark, e.Ship, ship.NoModule, 0)
			}
		}
	}
	for i := range f.After.Ships {
		was, is := &f.Before.Ships[i], &f.After.Ships[i]
		for room := range ship.ModuleID(len(is.Hull.Modules)) {
			if is.Modules[room].Burning && !was.Modules[room].Burning {
				note(Fire, is.ID, room, 0)
			}
			if is.Modules[room].Breached && !was.Modules[room].Breached {
				note(Breach, is.ID, room, 0)
			}
		}
		if hunted(f.After, is.ID) && !hunted(f.Before, is.ID) {
			note(Missile, is.ID, ship.NoModule, 0)
		}
		if after.VolleyReady(is.ID) && !(&Chair{State: f.Before}).VolleyReady(is.ID) {
			note(GunsReady, is.ID, ship.NoModule, 0)
		}
	}
	slices.SortStableFunc(crises, func(a, b Crisis) int { return int(a.Alarm - b.Alarm) })
	return crises
}

// VolleyReady reports whether a ship that holds its fire has full Guns, and would most likely hit.
// One that is to board holds it for another reason.
func (c *Chair) VolleyReady(id ecs.ID) bool {
	orders := c.Orders(id)
	return orders.HoldFire == crew.Choose(true) && !orders.Board.Value && c.State.Ship(id).Full(ship.Guns) &&
		2*c.Shot(id, c.Enemy(id).ID, orders.Aim).Chance >= ship.Certain
}

func hunted(s *battle.State, id ecs.ID) bool {
	return slices.ContainsFunc(s.Missiles, func(m space.Missile) bool { return m.Target == id })
}
