package invariant

import (
	"fmt"
	"slices"

	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

// queue keeps its own books of the power queue from the events: one request for
// each system, first come first served, and none left open for a full system or for a
// bot that is broken or away.
func queue(f *battle.Frame, id ecs.ID) error {
	open := slices.Clone(f.Before.Ship(id).Queue.Requests())
	for _, event := range f.Events {
		if event.Where() != id {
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
	s := f.After.Ship(id)
	if !slices.Equal(open, s.Queue.Requests()) {
		return fmt.Errorf("the queue is %v, but its events make it %v", s.Queue.Requests(), open)
	}
	for _, r := range open {
		asker := f.After.Bot(r.Bot)
		if s.Power[r.System] == s.Hull.Size || asker != nil && (!asker.State.Able() || asker.Away()) {
			return fmt.Errorf("the request for %s should have been withdrawn", r.System)
		}
	}
	return nil
}
