package puzzle

import (
	"slices"

	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

// Verdict is how a set of rules fares on a puzzle.
type Verdict struct {
	// Runs has the finished run on each map.
	Runs []*pilot.Run
	Score
	// Tally counts what the rules did on all of them.
	Tally *rules.Tally
}

// Judge plays rules on all maps.
func (p *Puzzle) Judge(set *rules.Set) *Verdict {
	v := &Verdict{Score: Score{Conditions: set.Comparisons()}, Tally: rules.NewTally(set, pilot.Schema())}
	for _, world := range p.Worlds() {
		run := pilot.RunFrom(set, world)
		run.Watch()
		background.Share()
		run.Finish()
		v.Runs, v.Turns = append(v.Runs, run), v.Turns+len(run.Turns)
		v.Tally.Add(run.Tally)
	}
	return v
}

// FirstFailure returns the index of the first map that is not cleared, or -1.
func (v *Verdict) FirstFailure() int {
	return slices.IndexFunc(v.Runs, func(run *pilot.Run) bool { return run.World.Ending != rover.Completed })
}

// Solved reports whether every map is cleared.
func (v *Verdict) Solved() bool { return v.FirstFailure() < 0 }
