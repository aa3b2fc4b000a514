package analysis

import (
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// weightiest returns the index of the event that did most for a side, or -1, and how much it did.
func weightiest(frame *battle.Frame, side team.Side) (index, most int) {
	index = -1
	for i, event := range frame.Events {
		weight := worth(event)
		if frame.After.SideOf(event) != side {
			weight = -weight
		}
		if weight > most {
			index, most = i, weight
		}
	}
	return index, most
}

// worth guesses what an event was worth to the side that it befell, in points of hull damage. Routine is worth
// nothing, since the odds already count on it.
func worth(event battle.Event) int {
	switch e := event.(type) {
	case battle.Blow:
		harm := e.HullDamage
		for _, hit := range e.Hits {
			harm += when(hit.Damaged, 4)
		}
		return -harm
	case battle.HullChecked:
		if e.Exploded {
			return -1000
		}
		return 30 * int(e.Risk) / int(ship.Certain)
	case battle.JumpProgrammed:
		return -5 - when(e.Done == e.Needed, 1000)
	case battle.Retired:
		return -500
	case battle.BotLost, battle.Sabotaged, battle.Ionised:
		return -9
	case battle.Teleported:
		return when(e.To.Ship != e.Ship, 9)
	case battle.Fought:
		return when(e.Hit, 4)
	case battle.Checked:
		return when(!e.Success, -1-5*int(e.Check.Chance())/int(ship.Certain))
	case battle.BotBroke:
		return -6
	case battle.MissileJammed:
		return -7
	case battle.FlakFired:
		return when(e.Hit, 7)
	case battle.MissileAttacked:
		return when(!e.Hit, -5)
	case battle.Repaired, battle.BotRevived, battle.Sealed:
		return 6
	case battle.FireOut:
		return when(e.Bot != 0, 4)
	case battle.MissileLaunched:
		return 4
	case battle.Steered:
		return when(e.Bot != 0, 1)
	case battle.Jinked:
		return 1
	}
	return 0
}

func when(holds bool, points int) int {
	if holds {
		return points
	}
	return 0
}
