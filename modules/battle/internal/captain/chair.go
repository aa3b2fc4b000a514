// Package captain is what a player can tell a crew, and what the crew answer. The battle screen and the
// missions' known plans both command through a [Chair], so a plan can do nothing that a player cannot.
package captain

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// Chair gathers the player's commands for the next phase. A command that the Limits or the
// battle rule out changes nothing, and gets the zero [Answer].
type Chair struct {
	Limits
	Thinker *battle.Thinker
	// State is what the next phase starts from, and Commands are to be given with it.
	State    *battle.State
	Commands []battle.Command

	// wanted holds, by ship, the levels of power that have been asked for and not yet reached.
	wanted   [battle.MaxShips][ship.Systems]int
	stations [battle.MaxShips]crew.Choice[space.Hex]
}

// Next turns to the phase that starts from a state. It asks again for power that is still owed, and sends
// back a ship that has strayed from its station.
func (c *Chair) Next(s *battle.State) {
	c.State, c.Commands = s, nil
	for i := range s.Ships {
		c.returnToStation(s.Ships[i].ID)
		for system := range ship.Systems {
			if own := &s.Ships[i]; c.May(own.ID, Power) && own.Power[system] < c.wanted[i][system] {
				c.request(own, system)
			} else {
				c.wanted[i][system] = 0
			}
		}
	}
}

// May reports whether a ship takes a kind of order now.
func (c *Chair) May(id ecs.ID, what Ability) bool {
	return !c.Barred[what] && !slices.Contains(c.Deaf, id) && c.State.Ship(id).Present() && !c.State.Result.Over()
}

// Orders returns those that a ship will follow in the next phase.
func (c *Chair) Orders(id ecs.ID) crew.Orders {
	if i := slices.IndexFunc(c.Commands, ordersTo(id)); i >= 0 {
		return *c.Commands[i].Orders
	}
	return c.State.Bridge(id).Orders
}

// Enemy returns the ship that another will fight, as far as its captain knows.
func (c *Chair) Enemy(id ecs.ID) *ship.Ship {
	return c.State.Ship(c.Orders(id).Target.Or(c.State.Ship(id).Target))
}

// Errand returns the one that a bot will be on in the next phase.
func (c *Chair) Errand(bot ecs.ID) crew.Choice[crew.Errand] {
	if i := slices.IndexFunc(c.Commands, dispatches(bot)); i >= 0 {
		return c.Commands[i].Dispatch.Errand
	}
	return c.State.Bot(bot).Errand
}

// Wanted returns the level that a system is being raised to, or 0.
func (c *Chair) Wanted(id ecs.ID, system ship.System) int {
	return c.wanted[crew.ShipIndex(id)][system]
}

// change edits a ship's orders, and reports whether it may. Taking an order back before it is heard leaves no command.
func (c *Chair) change(id ecs.ID, what Ability, edit func(*crew.Orders)) bool {
	if !c.May(id, what) {
		return false
	}
	orders := c.Orders(id)
	edit(&orders)
	c.Commands = slices.DeleteFunc(slices.Clone(c.Commands), ordersTo(id))
	if orders != c.Orders(id) {
		c.Commands = append(c.Commands, battle.Command{Ship: id, Orders: &orders})
	}
	return true
}

func (c *Chair) dispatch(bot *crew.Bot, errand crew.Choice[crew.Errand]) {
	c.Commands = slices.DeleteFunc(slices.Clone(c.Commands), dispatches(bot.ID))
	if errand != bot.Errand {
		order := &battle.Dispatch{Bot: bot.ID, Errand: errand}
		c.Commands = append(c.Commands, battle.Command{Ship: bot.Home, Dispatch: order})
	}
}

func (c *Chair) request(own *ship.Ship, system ship.System) {
	if !own.Queue.Has(system) && !slices.ContainsFunc(c.Commands, requests(own.ID, system)) {
		c.Commands = append(c.Commands, battle.Command{Ship: own.ID, Request: &system})
	}
}

func ordersTo(id ecs.ID) func(battle.Command) bool {
	return func(c battle.Command) bool { return c.Ship == id && c.Orders != nil }
}

func dispatches(bot ecs.ID) func(battle.Command) bool {
	return func(c battle.Command) bool { return c.Dispatch != nil && c.Dispatch.Bot == bot }
}

func requests(id ecs.ID, system ship.System) func(battle.Command) bool {
	return func(c battle.Command) bool { return c.Ship == id && c.Request != nil && *c.Request == system }
}
