package odds

import (
	"runtime"
	"sync"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
)

// LiveRuns is a good number of play-outs for each phase: about ±6 points.
const LiveRuns = 240

// playOut finishes a copy of a battle with fresh dice. Every phase of a battle uses
// the same series of seeds, so that the luck of the play-outs largely cancels out
// of the difference between two phases.
func playOut(thinker battle.Thinker, s *battle.State, run int) Outcome {
	future := s.Clone()
	fresh := dice.New(s.Setup.Seed, -1, run, 0)
	future.Seed = fresh.Uint64()
	thinker.PlayOut(future)
	return OutcomeOf(future)
}

// Live rates the phases of a battle and of its branches in the background. It
// always works on the phase with the fewest play-outs, so a rough curve comes at
// once and then sharpens. With nothing left to do it keeps no goroutine.
type Live struct {
	runs int

	mutex   sync.Mutex
	ratings map[*battle.State]*rating
	pending []*rating
	busy    int
	closed  bool
	workers sync.WaitGroup
}

type rating struct {
	thinker battle.Thinker
	state   *battle.State
	started int
	tally   Tally
}

// NewLive returns a Live that plays each phase out so many times.
func NewLive(runs int) *Live { return &Live{runs: runs, ratings: map[*battle.State]*rating{}} }

// Curve returns the tallies so far after 0 to t.Len() phases, and sets to work on
// those that are new. One without Runs is not rated yet. Call it as often as you like.
func (l *Live) Curve(t *timeline.Timeline) []Tally {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	curve := make([]Tally, t.Len()+1)
	for played := range curve {
		state := t.State(played)
		r := l.ratings[state]
		if r == nil {
			r = &rating{thinker: t.Match.Thinker(), state: state}
			if played == 0 { // the opening orders are yet to be given
				r.state = state.Clone()
				r.state.Orders = t.Match.Orders
			}
			l.ratings[state], l.pending = r, append(l.pending, r)
		}
		curve[played] = r.tally
	}
	for !l.closed && len(l.pending) > 0 && l.busy < spareCores() {
		l.busy++
		l.workers.Go(l.work)
	}
	return curve
}

// Done reports whether every phase that Curve has seen is fully rated.
func (l *Live) Done() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.busy == 0
}

// Wait blocks until Done.
func (l *Live) Wait() { l.workers.Wait() }

// Close stops the work for good. It returns at once, and Curve still gives what was found.
func (l *Live) Close() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.closed = true
}

func (l *Live) work() {
	for r, run := l.next(); r != nil; r, run = l.next() {
		final := playOut(r.thinker, r.state, run)
		l.mutex.Lock()
		r.tally.Count(final)
		l.mutex.Unlock()
		runtime.Gosched()
	}
}

// next hands out the next play-out, or retires the worker that asks.
func (l *Live) next() (r *rating, run int) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.closed || len(l.pending) == 0 {
		l.busy--
		return nil, 0
	}
	neediest := 0
	for i, other := range l.pending {
		if other.started <= l.pending[neediest].started {
			neediest = i
		}
	}
	r = l.pending[neediest]
	if r.started++; r.started >= l.runs {
		l.pending = append(l.pending[:neediest], l.pending[neediest+1:]...)
	}
	return r, r.started - 1
}
