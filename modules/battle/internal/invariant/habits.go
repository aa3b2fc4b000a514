package invariant

import (
	"fmt"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

// mostBlocked is the most phases in a row for which others may stand in a bot's way.
const mostBlocked = 6

// habits watches one crew over many phases, for bots that dither or get stuck.
type habits struct {
	// abandoned holds, for each bot, the places that it has set out for and given up
	// since it last arrived anywhere or there was news.
	abandoned [crew.MaxBots][]ship.Square
	blocked   [crew.MaxBots]int
}

// check holds that a bot gets on when it walks, and that it does not turn back to
// a place which it gave up on the way, unless something new has happened or it
// was sent.
func (h *habits) check(f *timeline.Frame, side battle.Side) error {
	if first := f.Commands[0]; first.Decision == nil {
		h.abandoned = [crew.MaxBots][]ship.Square{} // an order is news at once
	}
	for i, before := range f.Before.Crews[side] {
		d, after := f.Decision(side, i), f.After.Crews[side][i]
		if d == nil || before.At == before.Job.At || before.Reason.Order == crew.ErrandOrder {
			h.abandoned[i] = nil
		} else if d.Job.At != before.Job.At {
			for _, place := range h.abandoned[i] {
				if place == d.Job.At && d.Reason.Order != crew.ErrandOrder {
					return fmt.Errorf("%s dithers between %v and %v", before.Name, place, before.Job.At)
				}
			}
			h.abandoned[i] = append(h.abandoned[i], before.Job.At)
		}

		if after.State != crew.Walking || after.At != before.At {
			h.blocked[i] = 0
		} else if h.blocked[i]++; h.blocked[i] > mostBlocked {
			return fmt.Errorf("%s is stuck at %v on its way to %v", after.Name, after.At, after.Job.At)
		}
	}
	if hasNews(f, side) {
		h.abandoned = [crew.MaxBots][]ship.Square{}
	}
	return nil
}

// hasNews reports whether a phase gave a crew cause to think again.
func hasNews(f *timeline.Frame, side battle.Side) bool {
	for _, event := range f.Events {
		switch event.(type) {
		case battle.Blow, battle.BotRevived, battle.Repaired, battle.FireSpread, battle.FireOut,
			battle.MarkersRemoved:
			if event.Whose() == side {
				return true
			}
		case battle.MissileLaunched:
			if event.Whose() != side {
				return true
			}
		}
	}
	return false
}
