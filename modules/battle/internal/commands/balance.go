package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/battle/internal/balance"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

// Balance is "battle balance": the measures of a good battle.
type Balance struct {
	RunsFlags
	RulesFlags
	cli.SeedFlag
	Study []string `help:"Measure only this, such as flying, contest or missions." placeholder:"NAME"`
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
	if err := c.print(env, lab.Measures); err != nil {
		return err
	}
	for _, m := range lab.Measures {
		if !m.Met {
			return fmt.Errorf("%s: %s is %g, but must be %s", m.Pairing, m.Name, m.Value, m.Target)
		}
	}
	return nil
}

func (c *Balance) studies() (chosen []balance.Study, err error) {
	if c.Scenario != "" {
		if len(c.Study) > 0 {
			return nil, cli.UsageError("a scenario is a study of its own: leave out --study")
		}
		m, err := c.readScenario()
		return []balance.Study{{Run: func(l *balance.Lab) { l.Mission(m) }}}, err
	}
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
	fmt.Fprintf(env.Out, "%d battles for each measure, from seed %d. A target is met within the margin.\n\n",
		c.Runs, c.TakeSeed())
	table := env.Table()
	fmt.Fprintln(table, "Pairing\tMeasure\tValue\tMust be\tMet")
	for _, m := range measures {
		met := "yes"
		if !m.Met {
			met = "NO"
		}
		fmt.Fprintf(table, "%s\t%s\t%g ±%g\t%s\t%s\n", m.Pairing, m.Name, m.Value, m.Margin, m.Target, met)
	}
	for _, m := range measures {
		if m.Hull != "" {
			fmt.Fprintf(table, "\nThe left hull of %s, and its bots by role:\n  %s\n", m.Pairing, m.Hull)
		}
	}
	return table.Flush()
}
