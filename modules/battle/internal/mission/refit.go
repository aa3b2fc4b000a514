package mission

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

// Refit returns one of the mission's matches with another of its Hulls for the first ship.
// A crew and broken modules that the file gives belong to the first hull.
func (m *Mission) Refit(match scenario.Match, hull *ship.Hull) scenario.Match {
	first := m.match.Ships[0]
	if hull != first.Hull {
		first.Hull, first.Crew, first.Damage = hull, nil, nil
	}
	match.Ships = slices.Concat([]battle.Entry{first}, match.Ships[1:])
	return match
}

// Following returns one of the mission's matches with a doctrine for each ship that takes the player's orders.
func (m *Mission) Following(match scenario.Match, d *doctrine.Doctrine) scenario.Match {
	for i := range match.Ships {
		if !slices.Contains(m.Limits.Deaf, crew.ShipID(i)) {
			match.Doctrines[i] = d
		}
	}
	return match
}

// Manned returns a match whose first ship has so many bots of each role, as skilled as those that it had.
func Manned(match scenario.Match, roster [ship.Roles]int) scenario.Match {
	first := match.Ships[0]
	first.Crew = battle.RecruitsFor(roster, first.Recruits()[0].Character)
	match.Ships = slices.Concat([]battle.Entry{first}, match.Ships[1:])
	return match
}
