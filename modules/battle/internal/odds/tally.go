// Package odds says who is likely to win, by playing battles out.
//
// A [Tally] counts outcomes and gives rates with their uncertainty. A [Survey]
// fills one in the background for a set-up, a trial of doctrines or a challenge.
// [Live] rates every phase of a running battle. Neither ever blocks its caller or
// changes what it is given.
package odds

import (
	"math"
	"slices"

	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship/team"
)

// Tally counts how some battles ended.
type Tally struct {
	Runs    int
	Wins    [team.Sides]int
	Endings [battle.Endings]int
	// Survived counts the battles that a crew of each side lived through, if only by fleeing.
	Survived [team.Sides]int
	// DoctrineFailures counts, for each side, the battles in which its doctrine failed.
	DoctrineFailures [team.Sides]int
}

// Outcome is what is kept of one finished battle.
type Outcome struct {
	Result                   battle.Result
	Phases                   int
	Survived, DoctrineFailed [team.Sides]bool
}

// OutcomeOf returns the outcome of a battle that is over.
func OutcomeOf(final *battle.State) Outcome {
	o := Outcome{Result: final.Result, Phases: final.Played}
	for i := range final.Ships {
		side := final.Ships[i].Team
		o.Survived[side] = o.Survived[side] || final.Ships[i].Fate.Survived()
		o.DoctrineFailed[side] = o.DoctrineFailed[side] || final.Bridges[i].DoctrineFailed
	}
	return o
}

// MedianPhases returns the length of the median battle, of one or more.
func MedianPhases(outcomes []Outcome) int {
	phases := make([]int, len(outcomes))
	for i, outcome := range outcomes {
		phases[i] = outcome.Phases
	}
	slices.Sort(phases)
	return phases[len(phases)/2]
}

// Count adds a finished battle.
func (t *Tally) Count(final Outcome) {
	t.Runs++
	t.Endings[final.Result.Ending]++
	if final.Result.Winner != team.Nobody {
		t.Wins[final.Result.Winner]++
	}
	for side, failed := range final.DoctrineFailed {
		if final.Survived[side] {
			t.Survived[side]++
		}
		if failed {
			t.DoctrineFailures[side]++
		}
	}
}

// Draws returns the number of battles that nobody won.
func (t Tally) Draws() int { return t.Runs - t.Wins[team.Left] - t.Wins[team.Right] }

// Rate returns the share of battles that a side won, from 0 to 1; without any runs, a half.
func (t Tally) Rate(side team.Side) float64 {
	if t.Runs == 0 {
		return 0.5
	}
	return float64(t.Wins[side]) / float64(t.Runs)
}

// Interval returns where a side's true chance lies with 95% confidence. It is
// Wilson's interval, which stays honest for few runs and for rates near 0 or 1.
func (t Tally) Interval(side team.Side) (low, high float64) {
	if t.Runs == 0 {
		return 0, 1
	}
	const z = 1.96
	n, p := float64(t.Runs), t.Rate(side)
	centre, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return max(0, (centre-spread)/(1+z*z/n)), min(1, (centre+spread)/(1+z*z/n))
}

// Margin returns half the width of the Interval: the "±" of a rate.
func (t Tally) Margin(side team.Side) float64 {
	low, high := t.Interval(side)
	return (high - low) / 2
}
