package commands

import (
	"fmt"
	"slices"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/battle/internal/ai/skipper"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
)

// CampaignPurchases is "campaign purchases": whether any purchase is always right, or never.
type CampaignPurchases struct {
	Only []string `arg:"" optional:"" help:"The purchases to try, such as hire or armour; all if none is given."`
	VoyageFlags
	Runs int `help:"Voyages to play for each figure." default:"300" placeholder:"N"`
	cli.JobsFlag
	JSON bool `help:"Print the result as JSON."`
}

type purchasesReport struct {
	Seed      uint64           `json:"seed"`
	Runs      int              `json:"runs"`
	Won       int              `json:"won"`
	Purchases []purchaseReport `json:"purchases"`
}

type purchaseReport struct {
	Name   skipper.Purchase `json:"name"`
	Always int              `json:"won_always"`
	Never  int              `json:"won_never"`
}

// Run sets the planner against itself: once making a purchase whenever it can, and once never.
func (c *CampaignPurchases) Run(env *cli.Env) error {
	purchases, err := c.purchases()
	if err != nil {
		return err
	}
	report := purchasesReport{Seed: c.TakeSeed(), Runs: c.Runs}
	report.Won, err = c.wins(env, skipper.Planner{})
	for _, name := range purchases {
		row := purchaseReport{Name: name}
		if err == nil {
			row.Always, err = c.wins(env, skipper.Planner{Always: name})
		}
		if err == nil {
			row.Never, err = c.wins(env, skipper.Planner{Never: name})
		}
		report.Purchases = append(report.Purchases, row)
	}
	switch {
	case err != nil:
		return err
	case c.JSON:
		return cli.PrintJSON(env.Out, report)
	}
	fmt.Fprintf(env.Out, "The planner wins %.0f%% of %d voyages from seed %d.\n",
		percent(report.Won, c.Runs), c.Runs, report.Seed)
	table := env.Table()
	fmt.Fprintln(table, "Purchase\tAlways\tNever")
	for _, row := range report.Purchases {
		fmt.Fprintf(table, "%s\t%.0f%%\t%.0f%%\n", row.Name, percent(row.Always, c.Runs), percent(row.Never, c.Runs))
	}
	return table.Flush()
}

func (c *CampaignPurchases) purchases() (chosen []skipper.Purchase, err error) {
	all := skipper.Purchases()
	if len(c.Only) == 0 {
		return all, nil
	}
	for _, name := range c.Only {
		if !slices.Contains(all, skipper.Purchase(name)) {
			return nil, cli.UsageError(fmt.Sprintf("%q is none of the purchases %v", name, all))
		}
		chosen = append(chosen, skipper.Purchase(name))
	}
	return chosen, nil
}

func (c *CampaignPurchases) wins(env *cli.Env, planner skipper.Planner) (wins int, err error) {
	endings, err := sail(env, &c.VoyageFlags, c.JobsFlag, c.Runs, func(uint64) skipper.Skipper { return planner },
		func(v *campaign.Voyage) campaign.Ending { return v.Ending })
	for _, ending := range endings {
		if ending == campaign.Won {
			wins++
		}
	}
	return wins, err
}
