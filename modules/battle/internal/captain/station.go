package captain

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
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
	c.stations[crew.ShipIndex(id)] = crew.Choose(at)
	c.returnToStation(id)
	return c.answer(id, crew.CourseOrder, say("station", "count", lang.N(StationRadius)))
}

// Station returns the place that a ship keeps near, if it does.
func (c *Chair) Station(id ecs.ID) crew.Choice[space.Hex] { return c.stations[crew.ShipIndex(id)] }

func (c *Chair) leaveStation(id ecs.ID) { c.stations[crew.ShipIndex(id)] = crew.Choice[space.Hex]{} }

func (c *Chair) returnToStation(id ecs.ID) {
	if station := c.Station(id); station.Given && c.State.Ship(id).Hex.Distance(station.Value) >= StationRadius {
		c.change(id, Course, func(o *crew.Orders) { o.Course = station })
	}
}
