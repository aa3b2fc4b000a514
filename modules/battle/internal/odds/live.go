package odds

import (
	"cmp"
	"context"
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship/team"
)

const (
	// LiveMargin is how far off the live odds may be, 19 times in 20, once they are done.
	LiveMargin = 0.03
	// LiveRuns is the number of play-outs that this takes at even odds. Long odds take fewer.
	LiveRuns = 1200
	// roughRuns is enough for the shape of the curve.
	roughRuns = 48
	// aimedMargin is less than LiveMargin, because a tally that stops when it looks sure is too sure.
	aimedMargin = 0.028
	// batch is how many play-outs of one phase are made at a time, and batchesAtOnce how many such are handed out.
	batch, batchesAtOnce = 24, 8
)

// PlayOut finishes a copy of a battle with fresh dice. Every phase of a battle uses
// the same series of seeds, so that the luck of the play-outs largely cancels out
// of the difference between two phases.
func PlayOut(thinker *battle.Thinker, s *battle.State, run int) Outcome {
	future := s.Clone()
	fresh := dice.New(s.Scenario.Seed, -1, run, 0)
	future.Seed = fresh.Uint64()
	thinker.PlayOut(future)
	return OutcomeOf(future)
}

// Live rates the phases of a battle and of its branches in the background. A rough curve comes first, then
// the phase that is being looked at, and then the others sharpen evenly. It serves one goroutine, and hands out
// new work only while that keeps asking.
type Live struct {
	runs    int
	closed  bool
	ratings map[*battle.State]*rating
	// ordered holds, for a frame with orders, the rating of its first state with those orders given.
	ordered map[*battle.Frame]*rating
	pending []*rating
	// focus is the phase that is being looked at. If alone is set, the others stay rough.
	focus *battle.State
	alone bool
	work  *background.Series[played]
}

type rating struct {
	thinker *battle.Thinker
	state   *battle.State
	tally   Tally
}

// chore is one batch of play-outs that is to be made, from the run numbered first.
type chore struct {
	rating *rating
	first  int
}

// played is one batch of play-outs.
type played struct {
	*rating
	outcomes []Outcome
}

// NewLive returns a Live that plays each phase out until it is within LiveMargin, but at most so many times.
func NewLive(runs int) *Live {
	return &Live{runs: runs, ratings: map[*battle.State]*rating{}, ordered: map[*battle.Frame]*rating{}}
}

// Curve returns the tallies so far after 0 to t.Len() phases, and sets to work on
// those that are new. One without Runs is not rated yet. Call it as often as you like.
func (l *Live) Curve(t *timeline.Timeline) []Tally {
	curve := make([]Tally, t.Len()+1)
	for played := range curve {
		state := t.State(played)
		if l.ratings[state] == nil {
			l.ratings[state] = l.rate(t, state)
			if played > 0 && len(t.Frames()[played-1].Orders()) > 0 {
				frame := t.Frames()[played-1]
				l.ordered[frame] = l.rate(t, frame.Before.After(frame.Orders()))
			}
		}
	}
	l.carryOn(l.work.Take())
	for played := range curve {
		curve[played] = l.ratings[t.State(played)].tally
	}
	return curve
}

// Focus has one phase sharpened before the others, or none for nil. With alone, the others are left rough, so that
// a paused battle soon lets the processor rest.
func (l *Live) Focus(state *battle.State, alone bool) { l.focus, l.alone = state, alone }

// Ordered returns the odds with a frame's orders given but none of its dice rolled. Curve must have seen
// the frame. Without orders in it there are no Runs.
func (l *Live) Ordered(frame *battle.Frame) Tally {
	if r := l.ordered[frame]; r != nil {
		return r.tally
	}
	return Tally{}
}

func (l *Live) rate(t *timeline.Timeline, state *battle.State) *rating {
	if t.Match.Captain {
		state = withFireFree(state)
	}
	r := &rating{thinker: t.Match.Thinker(), state: state}
	l.pending = append(l.pending, r)
	return r
}

// withFireFree lets a captain's gunners judge for themselves again. A captain holds fire for a volley, but a play-out
// would hold it to the end, and lose. Fire that is held for boarders stays held.
func withFireFree(s *battle.State) *battle.State {
	var commands []battle.Command
	for _, own := range s.Fleet(team.Left) {
		if orders := s.Bridge(own.ID).Orders; orders.HoldFire.Value && !orders.Board.Value {
			orders.HoldFire = crew.Choice[bool]{}
			commands = append(commands, battle.Command{Ship: own.ID, Orders: &orders})
		}
	}
	return s.After(commands)
}

// Done reports whether every phase that Curve has seen is rated as far as Focus asks.
func (l *Live) Done() bool {
	l.carryOn(l.work.Take())
	return l.closed || len(l.next()) == 0
}

// Wait blocks until Done.
func (l *Live) Wait() {
	for !l.Done() {
		l.carryOn(l.work.Wait())
	}
}

// Close stops the work for good. It returns at once, and Curve still gives what was found.
func (l *Live) Close() {
	l.closed = true
	l.work.Stop()
}

// carryOn counts finished batches in, and when all are back hands out the next.
func (l *Live) carryOn(batches []played) {
	for _, b := range batches {
		// What was played past the point of being sure is dropped, or the odds would depend on the focus.
		if l.finished(b.rating) {
			continue
		}
		for _, outcome := range b.outcomes {
			b.tally.Count(outcome)
		}
	}
	if l.closed || l.work != nil && !l.work.Done() {
		return
	}
	l.pending = slices.DeleteFunc(l.pending, l.finished)
	next := l.next()
	if len(next) == 0 {
		return
	}
	l.work = background.Each(len(next), func(ctx context.Context, n int) played {
		b, first := played{rating: next[n].rating}, next[n].first
		for run := first; run < min(first+batch, l.runs) && background.Continue(ctx); run++ {
			b.outcomes = append(b.outcomes, PlayOut(b.thinker, b.state, run))
		}
		return b
	})
}

func (l *Live) finished(r *rating) bool { return r.tally.Runs >= l.runs || r.tally.sure() }

// sure reports whether the chances of both sides are known well enough to stop.
func (t Tally) sure() bool {
	for side := range team.Sides {
		if low, high := t.Interval(side); max(t.Rate(side)-low, high-t.Rate(side)) > aimedMargin {
			return false
		}
	}
	return true
}

// next returns the batches that are most needed.
func (l *Live) next() (chores []chore) {
	slices.SortStableFunc(l.pending, func(a, b *rating) int {
		return cmp.Or(cmp.Compare(a.tally.Runs, b.tally.Runs), cmp.Compare(b.state.Played, a.state.Played))
	})
	focus := l.ratings[l.focus]
	focused := focus != nil && !l.finished(focus)
	for _, r := range l.pending {
		if len(chores) < batchesAtOnce && !l.finished(r) && (r.tally.Runs < roughRuns || !focused && !l.alone) {
			chores = append(chores, chore{r, r.tally.Runs})
		}
	}
	if len(chores) == 0 && focused {
		for n := range batchesAtOnce {
			chores = append(chores, chore{focus, focus.tally.Runs + n*batch})
		}
	}
	return chores
}
