package plan

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// fleet stands for every ship that takes orders.
const fleet = ""

// to makes a move of something that one ship, or each of the fleet, is told.
func to(name string, tell func(c *captain.Chair, own *ship.Ship)) move {
	return func(c *captain.Chair) {
		for _, own := range c.State.Fleet(team.Left) {
			if own.Present() && (name == fleet || own.Name == name) && !slices.Contains(c.Deaf, own.ID) {
				tell(c, own)
			}
		}
	}
}

// route sets a course for each place in turn, given as pairs of coordinates.
func route(name string, places ...int) move {
	done := map[ecs.ID]int{}
	return to(name, func(c *captain.Chair, own *ship.Ship) {
		if next := done[own.ID]; next < len(places) && !c.Orders(own.ID).Course.Given {
			c.SetCourse(own.ID, space.Hex{Q: places[next], R: places[next+1]})
			done[own.ID] += 2
		}
	})
}

// stay has a ship keep station at a place until a sign is seen.
func stay(name string, q, r int, over sign) move {
	return to(name, func(c *captain.Chair, own *ship.Ship) {
		switch kept := c.Station(own.ID).Given; {
		case !kept && !over(c.State):
			c.KeepStation(own.ID, space.Hex{Q: q, R: r})
		case kept && over(c.State):
			c.Cancel(own.ID, crew.CourseOrder)
		}
	})
}

// attack targets the first of some enemies that is in the battle.
func attack(name string, enemies ...string) move {
	return to(name, func(c *captain.Chair, own *ship.Ship) {
		i := slices.IndexFunc(enemies, func(enemy string) bool { return named(c.State, enemy).Present() })
		if i >= 0 && c.Orders(own.ID).Target.Value != named(c.State, enemies[i]).ID {
			c.Target(own.ID, named(c.State, enemies[i]).ID)
		}
	})
}

// aim aims at a working room of the target, of the first kind that has one.
func aim(name string, kinds ...ship.Kind) move {
	return to(name, func(c *captain.Chair, own *ship.Ship) {
		enemy := c.Enemy(own.ID)
		switch room, aimed := working(enemy, kinds), c.Orders(own.ID).Aim; {
		case room == ship.NoModule && aimed.Given:
			c.Cancel(own.ID, crew.AimOrder)
		case room != ship.NoModule && aimed != crew.Choose(room):
			c.Aim(own.ID, enemy.ID, room)
		}
	})
}

// board sends boarders to the target.
func board(name string) move {
	return to(name, func(c *captain.Chair, own *ship.Ship) {
		if !c.Orders(own.ID).Board.Value {
			c.Board(own.ID, c.Enemy(own.ID).ID, ship.NoModule)
		}
	})
}

func working(s *ship.Ship, kinds []ship.Kind) ship.ModuleID {
	for _, kind := range kinds {
		for _, id := range s.Hull.OfKind(kind) {
			if s.Modules[id].Working() {
				return id
			}
		}
	}
	return ship.NoModule
}

// power asks for a system to be filled whenever it is not.
func power(name string, system ship.System) move {
	return to(name, func(c *captain.Chair, own *ship.Ship) {
		if !own.Full(system) && c.Wanted(own.ID, system) == 0 {
			c.AskPower(own.ID, system, own.Hull.Size)
		}
	})
}

// hold holds fire for good.
func hold(name string) move {
	return to(name, func(c *captain.Chair, own *ship.Ship) {
		if !c.Orders(own.ID).HoldFire.Value {
			c.Hold(own.ID)
		}
	})
}

// volley holds fire until there is a good shot with full Guns.
func volley(name string) move {
	fired := map[ecs.ID]bool{}
	return to(name, func(c *captain.Chair, own *ship.Ship) {
		switch {
		case fired[own.ID]:
		case c.VolleyReady(own.ID):
			c.Fire(own.ID)
			fired[own.ID] = true
		case !c.Orders(own.ID).HoldFire.Value:
			c.Hold(own.ID)
		}
	})
}

// keep orders a range.
func keep(name string, hexes int) move {
	return to(name, func(c *captain.Chair, own *ship.Ship) {
		if orders := c.Orders(own.ID); orders.Range != crew.Choose(hexes) {
			orders.Range = crew.Choose(hexes)
			c.Give(own.ID, orders)
		}
	})
}
