package cli

import (
	"math/rand/v2"
	"runtime"
)

// SeedFlag is the --seed flag, for embedding in a command.
type SeedFlag struct {
	Seed *uint64 `help:"Seed of the dice; random if not given." placeholder:"N"`
}

// TakeSeed returns the given seed, or else picks one and keeps it. The command must show it.
func (f *SeedFlag) TakeSeed() uint64 {
	if f.Seed == nil {
		f.Seed = new(RandomSeed())
	}
	return *f.Seed
}

// RandomSeed returns a seed that is short enough to read out and type in.
// It is easy to guess, and so will not do where players compete.
func RandomSeed() uint64 { return 1 + rand.Uint64N(999_999) }

// JobsFlag is the --jobs flag, for embedding in a command.
type JobsFlag struct {
	Jobs int `help:"Cores to use; all if not given." placeholder:"N"`
}

// workers returns how many runs to play at once.
func (f JobsFlag) workers() int {
	if f.Jobs > 0 {
		return f.Jobs
	}
	return runtime.GOMAXPROCS(0)
}
