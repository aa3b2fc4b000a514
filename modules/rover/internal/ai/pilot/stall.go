package pilot

import (
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/rover"
)

// loopFinder notices when all that the rules can see comes back with no dice
// rolled in between. From then on they would repeat themselves for ever.
type loopFinder struct {
	readsTurn, readsHeading, readsVisits bool

	// seen gives the turn after which each situation came about. Fog, samples
	// and radiation only ever change one way, so any change to them empties it.
	seen map[situation]int
	// found says that the turns from start on make a loop.
	found bool
	start int
}

type situation struct {
	rover   rover.Point
	power   int
	heading rover.Direction
}

func newLoopFinder(set *rules.Set, turn int, w *rover.World) loopFinder {
	f := loopFinder{
		readsTurn: set.Reads(turnFact), readsHeading: set.Reads(headingFact), readsVisits: set.Reads(visitsFact),
		seen: map[situation]int{},
	}
	f.restart(turn, w)
	return f
}

func (f *loopFinder) restart(turn int, w *rover.World) {
	clear(f.seen)
	f.seen[f.situation(w)], f.found = turn, false
}

func (f *loopFinder) situation(w *rover.World) situation {
	s := situation{rover: w.Rover, power: w.Power}
	if f.readsHeading {
		s.heading = w.Heading
	}
	return s
}

func (f *loopFinder) note(turn int, o rover.Outcome, w *rover.World) {
	progress := o.Revealed > 0 || o.Result == rover.Collected || o.Irradiated
	if progress || o.Chance || f.readsTurn || (f.readsVisits && o.Result == rover.Moved) {
		f.restart(turn, w)
		return
	}
	f.start, f.found = f.seen[f.situation(w)]
	if !f.found {
		f.seen[f.situation(w)] = turn
	}
}

// Loop returns the turns that would repeat for ever, if the run has stalled.
func (r *Run) Loop() []Turn {
	if r.World.Ending != rover.Stalled || !r.loops.found {
		return nil
	}
	return r.Turns[r.loops.start : len(r.Turns)-1]
}
