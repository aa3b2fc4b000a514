package invariant

import (
	"fmt"
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

// mostBlocked is the most phases in a row for which others may stand in a bot's way.
const mostBlocked = 6

// habits watches all bots over many phases, for those that dither or get stuck.
type habits struct {
	// abandoned holds, for each bot, the places that it has set out for and given up
	// since it last arrived anywhere or there was news.
	abandoned map[ecs.ID][]ship.Square
	blocked   map[ecs.ID]int
}

// check holds that a bot gets on when it walks, and that it does not turn back to
// a place which it gave up on the way, unless something new has happened or it was sent.
func (h *habits) check(f *battle.Frame) error {
	if len(f.Orders()) > 0 {
		clear(h.abandoned) // an order is news at once
	}
	for i, before := range f.Before.Bots {
		d, after, id := f.Decision(before.ID), &f.After.Bots[i], before.ID
		if d == nil || before.At == before.Job.At || before.Reason.Order == crew.ErrandOrder {
			delete(h.abandoned, id)
		} else if d.Job.At != before.Job.At {
			if slices.Contains(h.abandoned[id], d.Job.At) && d.Reason.Order != crew.ErrandOrder {
				return fmt.Errorf("%s dithers between %v and %v", before.Name, d.Job.At, before.Job.At)
			}
			h.abandoned[id] = append(h.abandoned[id], before.Job.At)
		}
		if hasNews(f, before.Ship) {
			delete(h.abandoned, id)
		}

		h.blocked[id]++
		if d == nil || after.At == after.Job.At || after.Place != before.Place {
			h.blocked[id] = 0
		} else if h.blocked[id] > mostBlocked {
			return fmt.Errorf("%s is stuck at %v on its way to %v", after.Name, after.At, after.Job.At)
		}
	}
	return nil
}

// hasNews reports whether a phase gave those aboard a ship cause to think again.
func hasNews(f *battle.Frame, id ecs.ID) bool {
	return slices.ContainsFunc(f.Events, func(event battle.Event) bool {
		switch e := event.(type) {
		case battle.Blow, battle.BotRevived, battle.Repaired, battle.FireSpread, battle.FireOut, battle.Sealed,
			battle.MarkersRemoved, battle.Ionised, battle.Sabotaged:
			return event.Where() == id
		case battle.Fought:
			return e.Ship == id && e.Hit
		case battle.MissileLaunched:
			return e.Target == id
		case battle.Teleported:
			return e.From.Ship == id || e.To.Ship == id
		case battle.Retired, battle.Arrived, battle.ObjectiveDecided:
			return true
		}
		return false
	})
}
