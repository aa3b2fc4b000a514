package commands

import (
	"cmp"
	"fmt"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/battle/internal/invariant"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
)

// Soak is "battle soak": the invariants, over as many battles as one cares to wait for.
type Soak struct {
	Runs int `help:"Battles to check." default:"1000" placeholder:"N"`
	RulesFlags
	cli.JobsFlag
	cli.SeedFlag
}

// Run stops at the first battle that breaks an invariant.
func (c *Soak) Run(env *cli.Env) error {
	play, err := c.player()
	if err := cmp.Or(RunsFlags{Runs: c.Runs}.check(), err); err != nil {
		return err
	}
	const advice = "To repeat it, with any other flags as they were: allhands battle soak --runs 1 --seed"
	first := c.TakeSeed()
	_, err = cli.Runs(env, c.JobsFlag, c.Runs, func(run int) (struct{}, error) {
		seed := first + uint64(run)
		played, err := play(seed)
		if err == nil {
			err = invariant.Check(played)
		}
		if err != nil {
			err = fmt.Errorf("%w\n%s %d", err, advice, seed)
		}
		return struct{}{}, err
	})
	if err == nil {
		fmt.Fprintf(env.Out, "All invariants held in %d battles from seed %d.\n", c.Runs, first)
	}
	return err
}

// player returns what plays the battle of a seed.
func (c *Soak) player() (func(seed uint64) (*timeline.Timeline, error), error) {
	if c.Scenario != "" {
		m, err := c.readScenario()
		return func(seed uint64) (*timeline.Timeline, error) { return invariant.Play(m.Match(seed)) }, err
	}
	rules, region, err := c.read()
	return func(seed uint64) (*timeline.Timeline, error) { return invariant.Scenario(seed, rules, region) }, err
}
