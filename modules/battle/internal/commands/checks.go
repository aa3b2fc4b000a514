package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/battle/internal/balance"
	"github.com/allhands/allhands/modules/battle/internal/invariant"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

// Balance is "battle balance": the measures of a good battle.
type Balance struct {
	RunsFlags
	RulesFlags
	cli.SeedFlag
	Study []string `help:"Measure only this: flying, jobs, contest, boarding, fleets, missions, suspense, orders or hulls." placeholder:"NAME"`
	JSON  bool     `help:"Print the measures as JSON."`
}

// Run prints every measure, and fails if one misses its target.
func (c *Balance) Run(env *cli.Env) error {
	if err := c.check(); err != nil {
		return err
	}
	studies, err := c.studies()
	if err != nil {
		return err
	}
	lab := balance.Lab{Base: scenario.New(ship.Class(defaultShip), ship.Class(defaultShip), c.TakeSeed()), Runs: c.Runs}
	lab.Each = func(runs int, play func(run int)) {
		_, refused := cli.Runs(env, c.JobsFlag, runs, func(run int) (bool, error) { play(run); return true, nil })
		err = cmp.Or(err, refused)
	}
	err = c.apply(&lab.Base)
	for i := 0; i < len(studies) && err == nil; i++ {
		studies[i].Run(&lab)
	}
	if err != nil {
		return err
	}
	measures := lab.Measures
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

func (c *Balance) studies() (chosen []balance.Study, err error) {
	var names []string
	for _, study := range balance.Studies {
		names = append(names, study.Name)
		if len(c.Study) == 0 || slices.Contains(c.Study, study.Name) {
			chosen = append(chosen, study)
		}
	}
	for _, name := range c.Study {
		if !slices.Contains(names, name) {
			return nil, cli.UsageError(fmt.Sprintf("--study: %q is none of %s", name, strings.Join(names, ", ")))
		}
	}
	return chosen, nil
}

func (c *Balance) print(env *cli.Env, measures []balance.Measure) error {
	if c.JSON {
		return cli.PrintJSON(env.Out, struct {
			Runs     int               `json:"runs"`
			Seed     uint64            `json:"seed"`
			Measures []balance.Measure `json:"measures"`
		}{c.Runs, c.TakeSeed(), measures})
	}
	fmt.Fprintf(
		env.Out,
		"%d battles for each measure, from seed %d. A target is met within the margin.\n\n",
		c.Runs,
		c.TakeSeed(),
	)
	table := env.Table()
	fmt.Fprintln(table, "Pairing\tMeasure\tValue\tMust be\tMet")
	for _, m := range measures {
		met := "yes"
		if !m.Met {
			met = "NO"
		}
		fmt.Fprintf(table, "%s\t%s\t%g ±%g\t%s\t%s\n", m.Pairing, m.Name, m.Value, m.Margin, m.Target, met)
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
