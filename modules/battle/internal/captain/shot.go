package captain

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// Shot is what the gunners expect of the next phase, if neither ship turns.
type Shot struct {
	// Weapons counts those that will bear, and Chance is that of the best one hitting.
	Weapons int
	Chance  ship.Chance
	Stern   bool
	// Hindrance is NoCause, NotBearing, NoLine or StationBroken.
	Hindrance crew.Cause
}

var shotOf = [ship.Kinds]crew.Action{
	ship.Cannon: crew.FireCannon, ship.Lance: crew.FireLance, ship.IonCannon: crew.FireIon,
}

// Shot asks a ship's gunners about firing at an enemy.
func (c *Chair) Shot(id, enemy ecs.ID, aim crew.Choice[ship.ModuleID]) (shot Shot) {
	situation := c.afterSailing(id)
	own, target := situation.Own, situation.Ship(enemy)
	gunner := crew.Bot{Role: ship.Security, Team: own.Team, Home: id, Place: crew.Place{Ship: id}}
	for _, module := range own.Hull.Modules {
		if module.Kind.Shoots() && own.Modules[module.ID].Working() && own.Bears(module.ID, target.Hex) {
			job := crew.Job{Action: shotOf[module.Kind], At: module.Terminals[0], Target: enemy, Aim: aim}
			shot.Weapons++
			shot.Chance = max(shot.Chance, situation.Check(&gunner, &job).Chance())
		}
	}
	switch {
	case own.Cover() == 0:
		return Shot{Hindrance: crew.StationBroken}
	case situation.Terrain.Blocks(own.Hex, target.Hex):
		return Shot{Hindrance: crew.NoLine}
	case shot.Weapons == 0:
		return Shot{Hindrance: crew.NotBearing}
	}
	shot.Stern = target.Shows(own.Hex) == 1<<space.Astern
	return shot
}

// BoardingOutlook says what still keeps a ship's boarders from an enemy, if anything does.
func (c *Chair) BoardingOutlook(id, enemy ecs.ID) lang.Phrase {
	situation := c.afterSailing(id)
	own, target, rules := situation.Own, situation.Ship(enemy), situation.Rules
	switch {
	case own.Working(ship.Teleporter) == 0:
		return say("board.broken")
	case own.Hex.Distance(target.Hex) > rules.TeleportRange:
		return say("board.far", "count", lang.N(rules.TeleportRange))
	case target.Power[ship.Shields] > rules.TeleportShields:
		return say("board.shields", "count", lang.N(rules.TeleportShields))
	}
	return say("board.open")
}

// afterSailing returns a ship's situation as it will be when its bots next act.
func (c *Chair) afterSailing(id ecs.ID) crew.Situation {
	world := c.State.World
	world.Ships = world.Ships.Clone()
	for i := range world.Ships {
		s := &world.Ships[i]
		world.Terrain.Sail(&s.Course)
		s.Hidden = world.Terrain.Hides(s.Hex)
	}
	return world.Situation(id)
}
