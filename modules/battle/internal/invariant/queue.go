package invariant

import (
	"fmt"
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

// queue keeps its own books of the power queue from the events: one request for
// each system, first come first served, and none left open for a full system or a
// broken bot.
func queue(f *timeline.Frame, side battle.Side) error {
	open := slices.Clone(f.Before.Ships[side].Queue.Requests())
	for _, event := range f.Events {
		if event.Whose() != side {
			continue
		}
		switch e := event.(type) {
		case battle.PowerRequested:
			if slices.ContainsFunc(open, func(r ship.Request) bool { return r.System == e.System }) {
				return fmt.Errorf("%s has two requests", e.System)
			}
			open = append(open, e.Request)
		case battle.PowerWithdrawn:
			open = slices.DeleteFunc(open, func(r ship.Request) bool { return r == e.Request })
		case battle.PowerMoved:
			if e.Granted != (len(open) > 0) || e.Granted && (e.Request != open[0] || e.To != open[0].System) {
				return fmt.Errorf("power goes to %s while the queue is %v", e.To, open)
			}
			if e.Granted {
				open = open[1:]
			}
		}
	}
	s := &f.After.Ships[side]
	if !slices.Equal(open, s.Queue.Requests()) {
		return fmt.Errorf("the queue is %v, but its events make it %v", s.Queue.Requests(), open)
	}
	for _, r := range open {
		if s.Power[r.System] == s.Hull.Size || f.After.Crews[side][r.Bot].State == crew.Broken {
			return fmt.Errorf("the request for %s should have been withdrawn", r.System)
		}
	}
	return nil
}
