package commands

import (
	"fmt"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/factory/internal/invariant"
)

// Soak is "factory soak".
type Soak struct {
	Runs int `help:"Races to check." default:"200" placeholder:"N"`
	cli.JobsFlag
	cli.SeedFlag
}

// Run stops at the first race that breaks an invariant.
func (s *Soak) Run(env *cli.Env) error {
	seed := s.TakeSeed()
	_, err := cli.Runs(env, s.JobsFlag, s.Runs, func(run int) (struct{}, error) {
		return struct{}{}, invariant.Try(seed + uint64(run))
	})
	if err == nil {
		fmt.Fprintf(env.Out, "All invariants held in %d races from seed %d.\n", s.Runs, seed)
	}
	return err
}
