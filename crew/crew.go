package crew

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// MaxBots is the size of the largest crew.
const MaxBots = ship.MaxOfAKind * ship.BotsPerLifeSupport

// NoBot stands where no bot's index is meant.
const NoBot = -1

// Crew is a ship's bots, in the order in which they decide and act.
type Crew ecs.Store[Bot]

// Muster returns the crew of a ship, each bot at a station of its role if one is
// free. The bots have no names yet, and their IDs follow the ship's.
func Muster(s *ship.Ship) Crew {
	hull, rules, first := s.Hull, s.Rules, s.ID+1
	var c Crew
	for role, count := range hull.Design.Roster() {
		for range count {
			at := c.berth(hull, ship.Role(role))
			c = append(c, Bot{
				Entity: ecs.Entity{ID: first + ecs.ID(len(c))}, Role: ship.Role(role),
				Need: needOf(ship.Role(role), rules), At: at, Job: Job{At: at}, Reason: Reason{Cause: NothingToDo},
			})
		}
	}
	return c
}

// needOf returns the power that a role asks for when nothing else is ordered.
func needOf(role ship.Role, rules *ship.Rules) Need {
	if system := role.System(); system != ship.NoSystem {
		return Need{system, rules.ShortBelow[system]}
	}
	return Need{}
}

// berth finds a new bot's first place, spreading a role over its modules.
func (c Crew) berth(hull *ship.Hull, role ship.Role) ship.Square {
	stations := hull.OfKind(role.Station())
	if len(stations) == 0 {
		stations = hull.OfKind(ship.MissileBay)
	}
	first := hull.Modules[stations[0]].Terminals
	for seat := range first {
		for _, id := range stations {
			if terminal := hull.Modules[id].Terminals[seat]; c.Holder(terminal) == NoBot {
				return terminal
			}
		}
	}
	return hull.NearestFloor(first[0], c.vacant)
}

// Holder returns the index of the bot that has claimed a square, or NoBot. A
// broken bot holds the floor that it lies on.
func (c Crew) Holder(s ship.Square) int {
	for i := range c {
		if c[i].Job.At == s {
			return i
		}
	}
	return NoBot
}

// Index returns the index of the bot with an ID, or NoBot.
func (c Crew) Index(id ecs.ID) int {
	for i := range c {
		if c[i].ID == id {
			return i
		}
	}
	return NoBot
}

// Unbroken counts the bots that still work.
func (c Crew) Unbroken() int {
	n := 0
	for i := range c {
		if c[i].State != Broken {
			n++
		}
	}
	return n
}

// Break breaks a bot, which slides to the nearest free floor.
func (c Crew) Break(bot int, hull *ship.Hull) {
	b := &c[bot]
	b.At = hull.NearestFloor(b.At, func(s ship.Square) bool {
		return c[:bot].vacant(s) && c[bot+1:].vacant(s)
	})
	b.fire(breakDown)
}

// vacant reports whether nobody stands on a square or has claimed it.
func (c Crew) vacant(s ship.Square) bool {
	for i := range c {
		if c[i].At == s || c[i].Job.At == s {
			return false
		}
	}
	return true
}
