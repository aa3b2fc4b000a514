package ai

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// maxOptions is how many of its options a bot keeps to explain itself.
const maxOptions = 6

// Option is a job as a bot weighed it.
type Option struct {
	Job crew.Job
	// Difficulty and Chance are those of the check, as they will be when it is made.
	Difficulty int
	Chance     ship.Chance
	// Delay is the number of phases until then, for the walk or for a weapon to bear.
	Delay int
	// Score is the job's worth after chance, cost and delay; 100 is about one
	// needed point of power, now and for certain. No job is taken at 0 or less.
	Score int
	// Hindrance is why the job cannot or may not be done, or NoCause.
	Hindrance crew.Cause
	Chosen    bool
}

// shortlist keeps the best options, and of like jobs in one place only the best.
func shortlist(options []Option, chosen *Option) (kept []Option) {
	for i := range options {
		o := &options[i]
		o.Chosen = chosen.Score > 0 && *o == *chosen
	}
	rank := func(o Option) int {
		if o.Chosen {
			return 1 << 30
		}
		return o.Score
	}
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(rank(b), rank(a)) })
	for _, o := range options {
		twin := func(k Option) bool {
			return k.Job.Action == o.Job.Action && k.Job.At == o.Job.At && k.Job.Turns == o.Job.Turns
		}
		if len(kept) < maxOptions && !slices.ContainsFunc(kept, twin) {
			kept = append(kept, o)
		}
	}
	return kept
}
