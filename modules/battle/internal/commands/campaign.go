package commands

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/ai/skipper"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
)

// VoyageFlags say which voyage to start.
type VoyageFlags struct {
	cli.SeedFlag
	Difficulty content.Level `help:"easy, normal or hard." default:"normal" placeholder:"LEVEL"`
	Ship       string        `help:"The ship to start in: frigate, archer, boarder or lancer." default:"frigate"`
}

// Check refuses a ship that no voyage starts in.
func (f *VoyageFlags) Check() error {
	var hulls []string
	for _, start := range content.Builtin().Starts {
		hulls = append(hulls, start.Hull)
	}
	if !slices.Contains(hulls, f.Ship) {
		return cli.UsageError(fmt.Sprintf("--ship must be one of %s, not %q", strings.Join(hulls, ", "), f.Ship))
	}
	return nil
}

// sail plays so many voyages, with the given seed and those that follow it, and keeps what sum makes of each.
func sail[T any](env *cli.Env, f *VoyageFlags, jobs cli.JobsFlag, runs int, captain func(seed uint64) skipper.Skipper,
	sum func(*campaign.Voyage) T,
) ([]T, error) {
	err := f.Check()
	if err != nil {
		return nil, err
	}
	first := f.TakeSeed()
	return cli.Runs(env, jobs, runs, func(run int) (T, error) {
		seed := first + uint64(run)
		v := campaign.New(seed, f.Difficulty, f.Ship)
		err := skipper.Sail(v, captain(seed))
		return sum(v), err
	})
}

// CampaignRun is "campaign run": voyages under an automatic captain.
type CampaignRun struct {
	Captain string `help:"Who chooses between battles: planner or random." enum:"planner,random" default:"planner"`
	VoyageFlags
	Runs int `help:"Voyages to play. A single one is told in full." default:"1" placeholder:"N"`
	cli.JobsFlag
	JSON bool `help:"Print the result as JSON."`
}

type voyagesReport struct {
	Captain    string        `json:"captain"`
	Difficulty content.Level `json:"difficulty"`
	Ship       string        `json:"ship"`
	Seed       uint64        `json:"seed"`
	Runs       int           `json:"runs"`
	Won        int           `json:"won"`
	// These three are 0 if none was won.
	MeanBattles   float64              `json:"mean_battles_when_won"`
	FewestBattles int                  `json:"fewest_battles_when_won"`
	MostBattles   int                  `json:"most_battles_when_won"`
	EndedInSector [content.Sectors]int `json:"ended_in_sector"`
}

type voyageSum struct {
	won             bool
	sector, battles int
	// whole is only kept of a single voyage.
	whole *campaign.Voyage
}

// Run plays the voyages and reports how they ended.
func (c *CampaignRun) Run(env *cli.Env) error {
	captain := func(seed uint64) skipper.Skipper {
		if c.Captain == "random" {
			return skipper.NewRandom(seed)
		}
		return skipper.Planner{}
	}
	sums, err := sail(env, &c.VoyageFlags, c.JobsFlag, c.Runs, captain, func(v *campaign.Voyage) voyageSum {
		sum := voyageSum{won: v.Ending == campaign.Won, sector: v.Sector, battles: v.Battles()}
		if c.Runs == 1 {
			sum.whole = v
		}
		return sum
	})
	if err != nil {
		return err
	}
	report := c.summarise(sums)
	if c.JSON {
		return cli.PrintJSON(env.Out, report)
	}
	fmt.Fprintf(env.Out, "Captain %s, %s, %s, from seed %d\n", c.Captain, c.Difficulty, c.Ship, report.Seed)
	if c.Runs == 1 {
		printLog(env.Out, sums[0].whole)
		return nil
	}
	fmt.Fprintf(env.Out, "Won %d of %d (%.1f%%)\n", report.Won, report.Runs, percent(report.Won, report.Runs))
	if report.Won > 0 {
		fmt.Fprintf(env.Out, "Battles in a won voyage: %.1f, from %d to %d\n",
			report.MeanBattles, report.FewestBattles, report.MostBattles)
	}
	for sector, lost := range report.EndedInSector {
		fmt.Fprintf(env.Out, "Lost in sector %d: %d (%.1f%%)\n", sector+1, lost, percent(lost, report.Runs))
	}
	return nil
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

func (c *CampaignRun) summarise(sums []voyageSum) voyagesReport {
	r := voyagesReport{Captain: c.Captain, Difficulty: c.Difficulty, Ship: c.Ship, Seed: *c.Seed, Runs: len(sums)}
	battles := 0
	for _, sum := range sums {
		if !sum.won {
			r.EndedInSector[sum.sector]++
			continue
		}
		r.Won, battles = r.Won+1, battles+sum.battles
		r.FewestBattles = min(cmp.Or(r.FewestBattles, sum.battles), sum.battles)
		r.MostBattles = max(r.MostBattles, sum.battles)
		r.MeanBattles = float64(battles) / float64(r.Won)
	}
	return r
}

func printLog(out io.Writer, v *campaign.Voyage) {
	say := lang.For(lang.English).Say
	for _, e := range v.Log {
		if e.Kind == campaign.SectorEntry {
			fmt.Fprintf(out, "\n%s\n", say(e.Title))
			continue
		}
		fmt.Fprintln(out, " ", strings.Join(strings.Fields(say(e.Title)+": "+say(e.Choice)+" "+say(e.Text)), " "))
		for _, change := range e.Changes {
			fmt.Fprintln(out, "     ", say(change.What))
		}
	}
	_, score := v.Score()
	fmt.Fprintf(out, "\n%s. Score %d.\n", say(lang.P("voyage.ending."+v.Ending.String())), score)
}
