// Package captain is what a player can tell a crew, and what the crew answer. The battle screen and the
// missions' known plans both command through a [Chair], so a plan can do nothing that a player cannot.
package captain

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

// Chair gathers the player's commands for the next phase. A command that the Limits or the
// battle rule out changes nothing, and gets the zero [Answer].
type Chair struct {
	Limits
	Thinker *battle.Thinker
	// State is what the next phase starts from, and Commands are to be given with it.
	State    *battle.State
	Commands []battle.Command

	// wishes are those that State has heard, by ship.
	wishes [battle.MaxShips]battle.Wishes
}

// Next turns to the phase after a frame, and gives the orders that the captain's wishes call for. To take up a
// saved battle, call it for each frame in turn.
func (c *Chair) Next(f *battle.Frame) {
	c.State, c.Commands = f.After, nil
	for _, command := range f.Commands {
		if command.Wishes != nil {
			c.wishes[crew.ShipIndex(command.Ship)] = *command.Wishes
		}
	}
	for i := range c.State.Ships {
		own, wanted := &c.State.Ships[i], &c.wishes[i].Power
		c.returnToStation(own.ID)
		for system := range ship.Systems {
			if c.May(own.ID, Power) && own.Power[system] < wanted[system] {
				c.request(own, system)
			} else {
				wanted[system] = 0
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

// change edits a ship's orders, and reports whether it may. Taking an order back before it is heard leaves no command.
func (c *Chair) change(id ecs.ID, what Ability, edit func(*crew.Orders)) bool {
	if !c.May(id, what) {
		return false
	}
	orders := c.Orders(id)
	edit(&orders)
	c.withdraw(ordersTo(id))
	if orders != c.Orders(id) {
		c.Commands = append(c.Commands, battle.Command{Ship: id, Orders: &orders})
	}
	return true
}

func (c *Chair) dispatch(bot *crew.Bot, errand crew.Choice[crew.Errand]) {
	c.withdraw(dispatches(bot.ID))
	if errand != bot.Errand {
		order := &battle.Dispatch{Bot: bot.ID, Errand: errand}
		c.Commands = append(c.Commands, battle.Command{Ship: bot.Home, Dispatch: order})
	}
}

// withdraw takes commands back. It makes a new list, since the caller may still hold the old one.
func (c *Chair) withdraw(which func(battle.Command) bool) {
	c.Commands = slices.DeleteFunc(slices.Clone(c.Commands), which)
}

func ordersTo(id ecs.ID) func(battle.Command) bool {
	return func(c battle.Command) bool { return c.Ship == id && c.Orders != nil }
}

func dispatches(bot ecs.ID) func(battle.Command) bool {
	return func(c battle.Command) bool { return c.Dispatch != nil && c.Dispatch.Bot == bot }
}
