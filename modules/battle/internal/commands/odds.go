package commands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// maxRuns keeps the outcomes of a command within memory.
const maxRuns = 1_000_000

// RunsFlags say how many battles to play, and on how many cores.
type RunsFlags struct {
	Runs int `help:"Battles to play for each pairing." default:"1000" placeholder:"N"`
	cli.JobsFlag
}

func (f RunsFlags) check() error {
	if f.Runs < 1 || f.Runs > maxRuns {
		return cli.UsageError(fmt.Sprintf("--runs must be from 1 to %d", maxRuns))
	}
	return nil
}

// Odds is "battle odds": many battles, on all cores.
type Odds struct {
	MatchFlags
	RunsFlags
	Matrix bool `help:"Play all 16 pairings of the classes."`
	JSON   bool `help:"Print the result as JSON."`
}

type oddsReport struct {
	LeftShip     string         `json:"left_ship"`
	RightShip    string         `json:"right_ship"`
	Runs         int            `json:"runs"`
	Left         int            `json:"left"`
	Right        int            `json:"right"`
	None         int            `json:"none"`
	Endings      map[string]int `json:"endings"`
	MedianPhases int            `json:"median_phases"`
	Seed         uint64         `json:"seed"`

	tally odds.Tally
}

// Run plays the battles and reports how they ended.
func (c *Odds) Run(env *cli.Env) error {
	if err := c.check(); err != nil {
		return err
	}
	if c.Matrix && c.ShipsGiven() {
		return cli.UsageError("--matrix plays every pairing of the classes, so leave out --left, --right and --scenario")
	}
	m, err := c.Match()
	if err != nil {
		return err
	}
	matches := []scenario.Match{m}
	if c.Matrix {
		matches = m.Pairings()
	}
	reports, err := c.play(env, matches)
	switch {
	case err != nil:
		return err
	case c.JSON && c.Matrix:
		return cli.PrintJSON(env.Out, struct {
			Pairings []oddsReport `json:"pairings"`
		}{reports})
	case c.JSON:
		return cli.PrintJSON(env.Out, reports[0])
	case c.Matrix:
		return printMatrix(env, reports)
	}
	return printOdds(env, m, reports[0])
}

func (c *Odds) play(env *cli.Env, matches []scenario.Match) ([]oddsReport, error) {
	outcomes, err := cli.Runs(env, c.JobsFlag, c.Runs*len(matches), func(run int) (odds.Outcome, error) {
		final, err := matches[run/c.Runs].Run(run % c.Runs).Play()
		if err != nil {
			return odds.Outcome{}, err
		}
		return odds.OutcomeOf(final), nil
	})
	if err != nil {
		return nil, err
	}
	reports := make([]oddsReport, len(matches))
	for i, m := range matches {
		own := outcomes[i*c.Runs : (i+1)*c.Runs]
		reports[i] = summarise(m, own)
		run := slices.IndexFunc(own, func(o odds.Outcome) bool { return o.DoctrineFailed != [team.Sides]bool{} })
		if run < 0 {
			continue
		}
		if err := showFault(env, m.Run(run), reports[i].tally); err != nil {
			return nil, err
		}
	}
	return reports, nil
}

// showFault plays a battle in which a doctrine failed again, this time to see why.
func showFault(env *cli.Env, m scenario.Match, tally odds.Tally) error {
	start, err := battle.New(m.Scenario)
	if err != nil {
		return err
	}
	fmt.Fprintf(env.Err, "A doctrine failed in %d of %d battles, first with seed %d.\n",
		slices.Max(tally.DoctrineFailures[:]), tally.Runs, m.Seed)
	playAndLog(env, m, start)
	return nil
}

func fleetName(m scenario.Match, side team.Side) string { return strings.Join(m.HullNames(side), ", ") }

func summarise(m scenario.Match, outcomes []odds.Outcome) oddsReport {
	r := oddsReport{
		LeftShip: fleetName(m, team.Left), RightShip: fleetName(m, team.Right),
		Endings: map[string]int{}, MedianPhases: odds.MedianPhases(outcomes), Seed: m.Seed,
	}
	for _, outcome := range outcomes {
		r.tally.Count(outcome)
	}
	r.Runs, r.Left, r.Right, r.None = r.tally.Runs, r.tally.Wins[team.Left], r.tally.Wins[team.Right], r.tally.Draws()
	for ending := battle.Destroyed; ending < battle.Endings; ending++ {
		r.Endings[ending.String()] = r.tally.Endings[ending]
	}
	return r
}

func printOdds(env *cli.Env, m scenario.Match, r oddsReport) error {
	table := env.Table()
	fmt.Fprintln(table, "Side\tShip\tDoctrine\tWins\tRate")
	for side := range team.Sides {
		fmt.Fprintf(table, "%s\t%s\t%s\t%d\t%s\n",
			side, fleetName(m, side), m.Doctrine(side).Name, r.tally.Wins[side], rate(r.tally, side))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	var endings []string
	for ending := battle.Destroyed; ending < battle.Endings; ending++ {
		if count := r.tally.Endings[ending]; count > 0 {
			endings = append(endings, fmt.Sprintf("%s %d", ending, count))
		}
	}
	fmt.Fprintf(env.Out, "\n%d battles from seed %d, %d drawn. The median lasted %d phases.\nEndings: %s.\n",
		r.Runs, r.Seed, r.None, r.MedianPhases, strings.Join(endings, ", "))
	return nil
}

func rate(tally odds.Tally, side team.Side) string {
	return fmt.Sprintf("%.1f%% ±%.1f", 100*tally.Rate(side), 100*tally.Margin(side))
}

func printMatrix(env *cli.Env, reports []oddsReport) error {
	fmt.Fprintf(env.Out, "How often the left ship wins, in %d battles each from seed %d:\n\n",
		reports[0].Runs, reports[0].Seed)
	table := env.Table()
	fmt.Fprint(table, `Left \ right`)
	for _, hull := range ship.Classes() {
		fmt.Fprint(table, "\t", hull.Design.Name)
	}
	for row := range slices.Chunk(reports, len(ship.Classes())) {
		fmt.Fprint(table, "\n", row[0].LeftShip)
		for _, r := range row {
			fmt.Fprint(table, "\t", rate(r.tally, team.Left))
		}
	}
	fmt.Fprintln(table)
	return table.Flush()
}
