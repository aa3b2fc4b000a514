package captain

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// SetCourse has a ship fly to a place.
func (c *Chair) SetCourse(id ecs.ID, to space.Hex) Answer {
	if !crew.OnMap(to) || !c.change(id, Course, func(o *crew.Orders) { o.Course = crew.Choose(to) }) {
		return Answer{}
	}
	c.leaveStation(id)
	return c.answerCourse(id, to)
}

// Target has a ship fight an enemy, without aiming.
func (c *Chair) Target(id, enemy ecs.ID) Answer {
	if !c.engage(id, enemy, ship.NoModule, Target) {
		return Answer{}
	}
	return c.answerShot(id, crew.TargetOrder)
}

// Aim has a ship's gunners aim at a room of an enemy.
func (c *Chair) Aim(id, enemy ecs.ID, room ship.ModuleID) Answer {
	if !c.engage(id, enemy, room, Target) {
		return Answer{}
	}
	return c.answerShot(id, crew.AimOrder)
}

// Board sends all who can be spared to a room of an enemy. With NoModule they choose one.
func (c *Chair) Board(id, enemy ecs.ID, room ship.ModuleID) Answer {
	if len(c.State.Ship(id).Hull.OfKind(ship.Teleporter)) == 0 || !c.engage(id, enemy, room, Board) {
		return Answer{}
	}
	c.change(id, Board, func(o *crew.Orders) { o.Board = crew.Choose(true) })
	return c.answerBoarding(id)
}

func (c *Chair) engage(id, enemy ecs.ID, room ship.ModuleID, what Ability) bool {
	foe := c.State.Ship(enemy)
	return foe.Present() && foe.Team != c.State.Ship(id).Team && c.change(id, what, func(o *crew.Orders) {
		o.Target, o.Aim = crew.Choose(enemy), crew.Choice[ship.ModuleID]{}
		if foe.Hull.Has(room) {
			o.Aim = crew.Choose(room)
		}
	})
}

// Recall fetches a ship's boarders home, and sends no more.
func (c *Chair) Recall(id ecs.ID) Answer {
	if !c.change(id, Board, func(o *crew.Orders) { o.Board = crew.Choose(false) }) {
		return Answer{}
	}
	return c.answerRecall(id)
}

// Hold has the gunners charge the Guns to the full, and not fire.
func (c *Chair) Hold(id ecs.ID) Answer {
	if !c.change(id, Volley, func(o *crew.Orders) { o.HoldFire = crew.Choose(true) }) {
		return Answer{}
	}
	return c.answer(id, crew.HoldFireOrder, say("hold"))
}

// Fire looses a volley with whatever there is. After it the gunners judge for themselves.
func (c *Chair) Fire(id ecs.ID) Answer {
	if !c.change(id, Volley, func(o *crew.Orders) { o.HoldFire = crew.Choose(false) }) {
		return Answer{}
	}
	return c.answerShot(id, crew.HoldFireOrder)
}

// Flee has a ship run, and program its jump, or else call that off and fight to the end.
func (c *Chair) Flee(id ecs.ID, flee bool) Answer {
	orders := c.Orders(id)
	orders.Flee = crew.Choose(flee)
	return c.Give(id, orders)
}

// Give replaces all of a ship's standing orders.
func (c *Chair) Give(id ecs.ID, orders crew.Orders) Answer {
	before := c.Orders(id)
	if !c.change(id, Standing, func(o *crew.Orders) { *o = orders }) {
		return Answer{}
	}
	return c.answerChange(id, before, orders)
}

// Cancel leaves one matter to the crew again.
func (c *Chair) Cancel(id ecs.ID, kind crew.OrderKind) Answer {
	if !c.change(id, abilityFor[kind], func(o *crew.Orders) { reopen(o, kind) }) {
		return Answer{}
	}
	if kind == crew.CourseOrder {
		c.leaveStation(id)
	}
	return c.answer(id, kind, say("cancelled"))
}

var abilityFor = [crew.OrderKinds]Ability{
	crew.RangeOrder: Standing, crew.SparePowerOrder: Standing, crew.FireAtOrder: Standing, crew.MissilesOrder: Standing,
	crew.FleeOrder: Standing, crew.AimOrder: Target, crew.TargetOrder: Target, crew.CourseOrder: Course,
	crew.BoardOrder: Board, crew.HoldFireOrder: Volley,
}

func reopen(o *crew.Orders, kind crew.OrderKind) {
	var open crew.Orders
	switch kind {
	case crew.RangeOrder:
		o.Range = open.Range
	case crew.SparePowerOrder:
		o.SparePower = open.SparePower
	case crew.FireAtOrder:
		o.FireAt = open.FireAt
	case crew.MissilesOrder:
		o.MissilesFree = open.MissilesFree
	case crew.FleeOrder:
		o.Flee = open.Flee
	case crew.TargetOrder:
		o.Target, o.Aim = open.Target, open.Aim
	case crew.AimOrder:
		o.Aim = open.Aim
	case crew.CourseOrder:
		o.Course = open.Course
	case crew.BoardOrder:
		o.Board = open.Board
	case crew.HoldFireOrder:
		o.HoldFire = open.HoldFire
	}
}

// Send has a bot mend a room of its ship that needs it, or else work there.
func (c *Chair) Send(id ecs.ID, room ship.ModuleID) Answer {
	bot := c.State.Bot(id)
	home := c.State.Ship(bot.Home)
	if !c.May(home.ID, Send) || !bot.State.Able() || !home.Hull.Has(room) {
		return Answer{}
	}
	c.dispatch(bot, crew.Choose(crew.Errand{Module: room, Stay: home.Modules[room].Whole()}))
	return answerErrand(bot, home, room)
}

// Release lets a bot decide for itself again.
func (c *Chair) Release(id ecs.ID) Answer {
	bot := c.State.Bot(id)
	if !c.May(bot.Home, Send) {
		return Answer{}
	}
	c.dispatch(bot, crew.Choice[crew.Errand]{})
	return Answer{Bot: id, Order: crew.ErrandOrder, Says: say("released")}
}

// foresee returns the battle as it will be once the commands are taken.
func (c *Chair) foresee() *battle.State { return c.State.After(c.Commands) }
