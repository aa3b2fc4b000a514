package captain

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// StationRadius is how far a ship may stray from its station before it is sent back.
const StationRadius = 4

// KeepStation has a ship fly to a place, and go back whenever it strays. Another course, or cancelling, ends that.
func (c *Chair) KeepStation(id ecs.ID, at space.Hex) Answer {
	if !c.May(id, Course) || !crew.OnMap(at) {
		return Answer{}
	}
	c.change(id, Course, func(o *crew.Orders) { reopen(o, crew.CourseOrder) })
	c.wish(id, func(w *battle.Wishes) { w.Station = crew.Choose(at) })
	c.returnToStation(id)
	return c.answer(id, crew.CourseOrder, say("station", "count", lang.N(StationRadius)))
}

// Station returns the place that a ship keeps near, if it does.
func (c *Chair) Station(id ecs.ID) crew.Choice[space.Hex] { return c.wishesFor(id).Station }

func (c *Chair) leaveStation(id ecs.ID) {
	c.wish(id, func(w *battle.Wishes) { w.Station = crew.Choice[space.Hex]{} })
}

func (c *Chair) returnToStation(id ecs.ID) {
	if station := c.Station(id); station.Given && c.State.Ship(id).Hex.Distance(station.Value) >= StationRadius {
		c.change(id, Course, func(o *crew.Orders) { o.Course = station })
	}
}

// AskPower joins the queue, again and again until a system has reached a level.
// A level that it has already ends the asking.
func (c *Chair) AskPower(id ecs.ID, system ship.System, level int) Answer {
	if !c.May(id, Power) {
		return Answer{}
	}
	own := c.State.Ship(id)
	level = min(level, own.Hull.Size)
	if level > own.Power[system] {
		c.request(own, system)
	} else {
		level = 0
		c.withdraw(requests(id, system))
	}
	c.wish(id, func(w *battle.Wishes) { w.Power[system] = level })
	return c.answerPower(own, system)
}

// Wanted returns the level that a system is being raised to, or 0.
func (c *Chair) Wanted(id ecs.ID, system ship.System) int { return c.wishesFor(id).Power[system] }

func (c *Chair) request(own *ship.Ship, system ship.System) {
	if !own.Queue.Has(system) && !slices.ContainsFunc(c.Commands, requests(own.ID, system)) {
		c.Commands = append(c.Commands, battle.Command{Ship: own.ID, Request: &system})
	}
}

func (c *Chair) wishesFor(id ecs.ID) battle.Wishes {
	if i := slices.IndexFunc(c.Commands, wishesTo(id)); i >= 0 {
		return *c.Commands[i].Wishes
	}
	return c.wishes[crew.ShipIndex(id)]
}

func (c *Chair) wish(id ecs.ID, edit func(*battle.Wishes)) {
	wishes := c.wishesFor(id)
	edit(&wishes)
	c.withdraw(wishesTo(id))
	if wishes != c.wishesFor(id) {
		c.Commands = append(c.Commands, battle.Command{Ship: id, Wishes: &wishes})
	}
}

func wishesTo(id ecs.ID) func(battle.Command) bool {
	return func(c battle.Command) bool { return c.Ship == id && c.Wishes != nil }
}

func requests(id ecs.ID, system ship.System) func(battle.Command) bool {
	return func(c battle.Command) bool { return c.Ship == id && c.Request != nil && *c.Request == system }
}
