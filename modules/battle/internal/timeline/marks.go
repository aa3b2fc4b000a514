package timeline

import (
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship/team"
)

// heavyBlow is the part of a ship's Hull bar, in percent, from which one blow is a key event.
const heavyBlow = 7

// Mark is a key event, to be shown on the timeline.
type Mark struct {
	// Frame is the index of its phase.
	Frame int
	// Side is the one that the event befell, or Nobody.
	Side  team.Side
	Event battle.Event
}

// Marks returns the key events so far, in order: for each phase and side, only
// the one that matters most.
func (t *Timeline) Marks() (marks []Mark) {
	for i, frame := range t.frames {
		for side := team.Nobody; side < team.Sides; side++ {
			best, most := battle.Event(nil), 0
			for _, event := range frame.Events {
				if frame.Before.SideOf(event) != side {
					continue
				}
				if weight := importance(event, frame.Before); weight > most {
					best, most = event, weight
				}
			}
			if best != nil {
				marks = append(marks, Mark{i, side, best})
			}
		}
	}
	return marks
}

// importance ranks events; those at 0 are no key events.
func importance(event battle.Event, before *battle.State) int {
	switch e := event.(type) {
	case battle.Ended, battle.Retired, battle.Arrived, battle.ObjectiveDecided:
		return 6
	case battle.OrdersGiven, battle.Dispatched, battle.DoctrineFailed:
		return 5
	case battle.Teleported, battle.BotLost, battle.Crashed:
		return 4
	case battle.JumpProgrammed:
		if e.Done == 1 {
			return 4
		}
	case battle.Blow:
		exploded := e.Source == battle.ByMissile || e.Source == battle.ByBayExplosion
		if exploded || 100*e.HullDamage >= heavyBlow*before.Ship(e.Ship).HullLimit() {
			return 3
		}
	case battle.BotBroke:
		return 2
	case battle.MissileJammed:
		return 1
	}
	return 0
}
