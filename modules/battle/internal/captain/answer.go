package captain

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// Answer is what the bot who takes an order says to it.
type Answer struct {
	Bot   ecs.ID
	Order crew.OrderKind
	Says  lang.Phrase
}

func say(key string, args ...string) lang.Phrase { return lang.P("answer."+key, args...) }

func percent(chance ship.Chance) string { return lang.N(chance.Percent()) }

// roleFor says whose business each kind of order is.
var roleFor = [crew.OrderKinds]ship.Role{
	crew.RangeOrder: ship.Command, crew.CourseOrder: ship.Command, crew.FleeOrder: ship.Science,
	crew.SparePowerOrder: ship.Engineering, crew.PowerOrder: ship.Engineering,
	crew.FireAtOrder: ship.Security, crew.MissilesOrder: ship.Security, crew.AimOrder: ship.Security,
	crew.TargetOrder: ship.Security, crew.BoardOrder: ship.Security, crew.HoldFireOrder: ship.Security,
}

// answer has an order taken by the first bot that will act on it, or else by one whose business it is.
func (c *Chair) answer(id ecs.ID, kind crew.OrderKind, says lang.Phrase) Answer {
	answer, best := Answer{Order: kind, Says: says}, -1
	role, hull := roleFor[kind], c.State.Ship(id).Hull
	for _, command := range c.Thinker.Think(c.State, c.Commands...) {
		d := command.Decision
		if d == nil || c.State.Bot(d.Bot).Home != id {
			continue
		}
		bot, fitness := c.State.Bot(d.Bot), 0
		if d.Reason.Authority == crew.ByPlayer && d.Reason.Order == kind {
			fitness += 2
		}
		if bot.Away() && kind == crew.BoardOrder ||
			!bot.Away() && hull.Modules[hull.ModuleAt(d.Job.At)].Kind.Role() == role {
			fitness += 2
		}
		if bot.Role == role {
			fitness++
		}
		if fitness > best {
			answer.Bot, best = bot.ID, fitness
		}
	}
	return answer
}

func (c *Chair) answerCourse(id ecs.ID, to space.Hex) Answer {
	path := c.Plot(id, to)
	says := say("course", "count", lang.N(len(path.Hexes)), "chance", percent(path.Chance))
	switch {
	case c.State.Ship(id).Working(ship.Helm) == 0:
		says = say("course.no-helm")
	case path.Crashes:
		says = say("course.crash")
	case !path.Arrives:
		says = say("course.far")
	}
	return c.answer(id, crew.CourseOrder, says)
}

// answerShot takes a target, an aim or the word to fire.
func (c *Chair) answerShot(id ecs.ID, kind crew.OrderKind) Answer {
	orders, enemy := c.Orders(id), c.Enemy(id)
	shot := c.Shot(id, enemy.ID, orders.Aim)
	aim := narration.Module(c.State, enemy.ID, orders.Aim.Value)
	order := say(kind.String(), "ship", enemy.Name).With("module", aim)
	outlook := say("shot", "chance", percent(shot.Chance))
	if shot.Hindrance != crew.NoCause {
		outlook = say("shot." + shot.Hindrance.String())
	}
	return c.answer(id, kind, say("both").With("order", order).With("outlook", outlook))
}

func (c *Chair) answerBoarding(id ecs.ID) Answer {
	enemy := c.Enemy(id)
	says := say("both").With("order", say("board", "ship", enemy.Name)).With("outlook", c.BoardingOutlook(id, enemy.ID))
	return c.answer(id, crew.BoardOrder, says)
}

func (c *Chair) answerRecall(id ecs.ID) Answer {
	bots := c.State.Crew(id)
	i := slices.IndexFunc(bots, func(b crew.Bot) bool { return b.Away() && b.State.Able() })
	if i < 0 {
		return c.answer(id, crew.BoardOrder, say("stay"))
	}
	boarder, says := &bots[i], say("recall")
	abroad := c.afterSailing(boarder.Ship)
	switch {
	case c.State.Ship(id).Lacks(ship.Teleporter):
		says = say("recall.broken")
	case abroad.Hindrance(boarder, &crew.Job{Action: crew.Teleport, At: boarder.At}) != crew.NoCause:
		says = say("recall.far", "range", lang.N(c.State.Rules.TeleportRange))
	}
	return Answer{Bot: boarder.ID, Order: crew.BoardOrder, Says: says}
}

func (c *Chair) answerChange(id ecs.ID, before, after crew.Orders) Answer {
	own := c.State.Ship(id)
	for kind, is := range narration.ChangedOrders(c.State, id, &before, &after) {
		switch {
		case !after.Has(kind):
			return c.answer(id, kind, say("cancelled"))
		case kind == crew.FleeOrder && after.Flee.Value && own.Working(ship.Hyperdrive) == 0:
			return c.answer(id, kind, say("flee.no-drive"))
		case kind == crew.FleeOrder && after.Flee.Value:
			return c.answer(id, kind, say("flee", "count", lang.N(own.JumpNeeds()-own.Jump)))
		default:
			return c.answer(id, kind, say("standing").With("order", lang.P("order."+kind.String())).With("value", is))
		}
	}
	return Answer{}
}

func (c *Chair) answerPower(own *ship.Ship, system ship.System) Answer {
	queue, level := c.foresee().Ship(own.ID).Queue, c.Wanted(own.ID, system)
	ahead := slices.IndexFunc(queue.Requests(), func(r ship.Request) bool { return r.System == system })
	says := say("power", "level", lang.N(level), "count", lang.N(ahead))
	switch {
	case level == 0:
		says = say("power.enough", "level", lang.N(own.Power[system]))
	case own.Working(ship.Engine) == 0:
		says = say("power.no-engine")
	case ahead == 0:
		says = say("power.next", "level", lang.N(level))
	}
	return c.answer(own.ID, crew.PowerOrder, says.With("system", narration.System(system)))
}

func answerErrand(bot *crew.Bot, home *ship.Ship, room ship.ModuleID) Answer {
	key := "send.mend"
	switch condition := home.Modules[room]; {
	case bot.Away():
		key = "send.away"
	case condition.Burning:
		key = "send.douse"
	case condition.Whole():
		key = "send.work"
	}
	return Answer{Bot: bot.ID, Order: crew.ErrandOrder, Says: say(key).With("module", home.Hull.Modules[room].Phrase())}
}
