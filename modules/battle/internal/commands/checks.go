package commands

import (
	"fmt"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/battle/internal/balance"
	"github.com/allhands/allhands/modules/battle/internal/invariant"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

// Balance is "battle balance": the measures of a good battle, over all 16 pairings.
type Balance struct {
	RunsFlags
	RulesFlags
	cli.SeedFlag
	JSON bool `help:"Print the measures as JSON."`
}

// Run prints every measure, and fails if one misses its target.
func (c *Balance) Run(env *cli.Env) error {
	if err := c.check(); err != nil {
		return err
	}
	var measures []balance.Measure
	base := scenario.New(ship.Class(defaultShip), ship.Class(defaultShip), c.TakeSeed())
	if err := c.apply(&base); err != nil {
		return err
	}
	for _, m := range base.Pairings() {
		samples, err := cli.Runs(env, c.JobsFlag, c.Runs, func(run int) (balance.Sample, error) { return balance.Play(m.Run(run)) })
		if err != nil {
			return err
		}
		measures = append(measures, balance.Judge(m, samples)...)
	}
	if err := c.print(env, measures); err != nil {
		return err
	}
	for _, m := range measures {
		if !m.Met {
			return fmt.Errorf("%s: %s is %g, but must be %s", m.Pairing, m.Name, m.Value, m.Target)
		}
	}
	return nil
}

func (c *Balance) print(env *cli.Env, measures []balance.Measure) error {
	if c.JSON {
		return cli.PrintJSON(env.Out, struct {
			Runs     int               `json:"runs"`
			Seed     uint64            `json:"seed"`
			Measures []balance.Measure `json:"measures"`
		}{c.Runs, c.TakeSeed(), measures})
	}
	fmt.Fprintf(env.Out, "%d battles for each pairing, from seed %d.\n\n", c.Runs, c.TakeSeed())
	table := env.Table()
	fmt.Fprintln(table, "Pairing\tMeasure\tValue\tMust be\tMet")
	for _, m := range measures {
		met := "yes"
		if !m.Met {
			met = "NO"
		}
		fmt.Fprintf(table, "%s\t%s\t%g\t%s\t%s\n", m.Pairing, m.Name, m.Value, m.Target, met)
	}
	return table.Flush()
}

// Soak is "battle soak": the invariants, over as many battles as one cares to wait for.
type Soak struct {
	Runs int `help:"Battles to check." default:"1000" placeholder:"N"`
	RulesFlags
	cli.JobsFlag
	cli.SeedFlag
}

// Run stops at the first battle that breaks an invariant.
func (c *Soak) Run(env *cli.Env) error {
	if err := (RunsFlags{Runs: c.Runs}).check(); err != nil {
		return err
	}
	rules, region, err := c.read()
	if err != nil {
		return err
	}
	seed := c.TakeSeed()
	_, err = cli.Runs(env, c.JobsFlag, c.Runs, func(run int) (struct{}, error) {
		return struct{}{}, invariant.Try(seed+uint64(run), rules, region)
	})
	if err == nil {
		fmt.Fprintf(env.Out, "All invariants held in %d battles from seed %d.\n", c.Runs, seed)
	}
	return err
}
