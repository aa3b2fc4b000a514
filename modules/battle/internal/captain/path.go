package captain

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// longestPath is how many phases a pilot will plot.
const longestPath = 18

// Path is how a pilot means to fly to a place.
type Path struct {
	// Hexes is where the ship will be after each phase.
	Hexes []space.Hex
	// Chance is that no manoeuvre on the way fails.
	Chance           ship.Chance
	Arrives, Crashes bool
}

// Plot asks a ship's pilot for the way to a place. The pilot thinks again for each phase, as in the
// battle, but takes it that power lasts and that all other ships hold their courses.
func (c *Chair) Plot(id ecs.ID, to space.Hex) Path {
	s, path := c.foresee().Clone(), Path{Chance: ship.Certain}
	own := s.Ship(id)
	s.Bridge(id).Orders.Course, s.Missiles = crew.Choose(to), nil
	for len(path.Hexes) < longestPath && !path.Arrives {
		commands, from := c.Thinker.Think(s), own.Hex
		for i := range s.Ships {
			if other := &s.Ships[i]; other.Present() && s.Terrain.Sail(&other.Course).Struck != nil && other == own {
				path.Crashes = true
			}
		}
		path.Hexes = append(path.Hexes, own.Hex)
		path.Arrives = own.Hex.Distance(to) <= 1 || to.Between(from, own.Hex, 1)
		if !path.Arrives {
			path.Chance = path.Chance * steer(s, own, commands) / ship.Certain
		}
		own.OOC = max(0, own.OOC-1)
		own.Power[ship.HelmPower] = max(s.Rules.ShortBelow[ship.HelmPower], own.Power[ship.HelmPower])
		s.Played++
		if s.Played%s.Rules.PhasesPerRound == 0 {
			own.Speed = s.Rules.Slowed(own.Speed)
		}
	}
	return path
}

// steer makes the manoeuvres among a phase's commands, and returns the chance that they all succeed.
// Bots are put where they were going.
func steer(s *battle.State, own *ship.Ship, commands []battle.Command) ship.Chance {
	chance, situation := ship.Certain, s.Situation(own.ID)
	for _, command := range commands {
		d := command.Decision
		if d == nil || command.Ship != own.ID {
			continue
		}
		bot := s.Bot(d.Bot)
		bot.At, bot.Job = d.Job.At, d.Job
		if d.Job.Steer(own.Course) != own.Course && situation.Hindrance(bot, &d.Job) == crew.NoCause {
			chance = chance * situation.Check(bot, &d.Job).Chance() / ship.Certain
			own.Course = d.Job.Steer(own.Course)
			own.Power[ship.HelmPower]--
		}
	}
	return chance
}
