package commands

import (
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/invariant"
)

// Soak is "rover soak".
type Soak struct {
	cli.SeedFlag
	cli.JobsFlag
	Runs int `default:"1000" help:"Runs to play; the seed picks the built-in rules of each."`
}

// Run plays the built-in rules and checks every turn against the invariants.
func (c *Soak) Run(env *cli.Env) error {
	var sets []*rules.Set
	for _, name := range pilot.BuiltIns() {
		text, _ := pilot.BuiltIn(name)
		set, err := rules.Load(text)
		if err != nil {
			return err
		}
		sets = append(sets, set)
	}
	first := c.TakeSeed()
	results, err := cli.Runs(env, c.JobsFlag, c.Runs, func(i int) (pilot.Result, error) {
		seed := first + uint64(i)
		run, err := invariant.Play(sets[seed%uint64(len(sets))], seed)
		return run.Result(), err
	})
	if err != nil {
		return err
	}
	return printTrial(env, pilot.Trial{Results: results})
}
