package pilot

import (
	"cmp"

	"github.com/allhands/allhands/modules/rover"
)

// Result is how one run ended.
type Result struct {
	Seed                uint64
	Score, Level, Turns int
	Ending              rover.Ending
}

// Result sums the run up.
func (r *Run) Result() Result {
	return Result{r.World.Seed, r.World.Score, r.World.Level, len(r.Turns), r.World.Ending}
}

// Trial sums up many runs.
type Trial struct {
	Results []Result
}

// MeanScore is the mean of the samples collected.
func (t Trial) MeanScore() float64 {
	sum := 0
	for _, r := range t.Results {
		sum += r.Score
	}
	return float64(sum) / float64(max(len(t.Results), 1))
}

// Count returns how many runs match.
func (t Trial) Count(matches func(Result) bool) (runs int) {
	for _, r := range t.Results {
		if matches(r) {
			runs++
		}
	}
	return runs
}

// ClearedFirstLevel counts the runs that took all samples of level 1.
func (t Trial) ClearedFirstLevel() int {
	return t.Count(func(r Result) bool { return r.Level > 1 || r.Ending == rover.Completed })
}

// Ended counts the runs with this ending.
func (t Trial) Ended(ending rover.Ending) int {
	return t.Count(func(r Result) bool { return r.Ending == ending })
}

// Worst returns the matching run with the lowest score; of equals, the one that ended soonest, on the lowest seed.
func (t Trial) Worst(matches func(Result) bool) (worst Result, found bool) {
	for _, r := range t.Results {
		worse := cmp.Or(r.Score-worst.Score, r.Turns-worst.Turns, cmp.Compare(r.Seed, worst.Seed)) < 0
		if matches(r) && (!found || worse) {
			worst, found = r, true
		}
	}
	return worst, found
}
