package commands

import (
	"fmt"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/recording"
)

// Race is "factory race".
type Race struct {
	Course string         `help:"A built-in course, or a .json or .spf file." default:"first-shift" placeholder:"COURSE"`
	Bots   int            `help:"How many AutoBots race, 1 to 8." default:"4" placeholder:"N"`
	Level  string         `help:"Their intelligence: ${enum}." default:"best" enum:"easy,medium,hard,best"`
	Runs   int            `help:"How many races to run." default:"1" placeholder:"N"`
	JSON   bool           `help:"Print the result as JSON."`
	Record cli.RecordFile `help:"Save the race as a recording." placeholder:"FILE"`
	cli.SeedFlag
	cli.JobsFlag
}

// raceReport is the command's JSON output.
type raceReport struct {
	Runs       int     `json:"runs"`
	Finished   int     `json:"finished"`
	MeanRounds float64 `json:"mean_rounds"`
	Seed       uint64  `json:"seed"`
}

// Run races AutoBots against each other.
func (r *Race) Run(env *cli.Env) error {
	switch {
	case r.Bots < 1 || r.Bots > factory.MaxSeats:
		return cli.UsageError(fmt.Sprintf("--bots must be from 1 to %d, not %d", factory.MaxSeats, r.Bots))
	case r.Record != "" && r.Runs != 1:
		return cli.UsageError("--record keeps one race: leave out --runs")
	}
	loaded, err := course.Load(r.Course)
	if err == nil {
		err = r.Record.Check()
	}
	if err != nil {
		return err
	}
	setup := factory.Setup{Course: loaded, Players: autobot.Field(autobot.Level(r.Level), r.Bots)}
	chart, report := autobot.Survey(&setup.Course), raceReport{Runs: r.Runs, Seed: r.TakeSeed()}
	var only *factory.Match
	wins, err := cli.Runs(env, r.JobsFlag, r.Runs, func(run int) (int, error) {
		match, err := chart.Race(setup, report.Seed+uint64(run))
		if err != nil {
			return 0, err
		}
		if r.Runs == 1 {
			only = match
		}
		return match.View(factory.Nobody).WonIn, nil
	})
	if err != nil {
		return err
	}
	report.tally(wins)
	if report.Finished == 0 {
		for _, gap := range scout.Gaps(&setup.Course) {
			fmt.Fprintln(env.Err, "Warning:", gap.What)
		}
	}
	if r.Record != "" {
		if err := saveRecording(r.Record, only, report.Seed); err != nil {
			return err
		}
	}
	switch {
	case r.JSON:
		return cli.PrintJSON(env.Out, report)
	case only != nil:
		return printRanking(env, only, report.Seed)
	case report.Finished == 0:
		fmt.Fprintf(env.Out, "%d races from seed %d: none had a winner.\n", report.Runs, report.Seed)
	default:
		fmt.Fprintf(env.Out, "%d races from seed %d: %d had a winner, after %.2f rounds on average.\n",
			report.Runs, report.Seed, report.Finished, report.MeanRounds)
	}
	return nil
}

// tally counts the rounds in which races were won; 0 stands for no winner.
func (r *raceReport) tally(wins []int) {
	total := 0
	for _, round := range wins {
		if round > 0 {
			r.Finished++
			total += round
		}
	}
	r.MeanRounds = float64(total) / float64(max(r.Finished, 1))
}

func saveRecording(file cli.RecordFile, match *factory.Match, seed uint64) error {
	saved, err := recording.Of(match, seed)
	if err != nil {
		return err
	}
	return file.Save(saved)
}

func printRanking(env *cli.Env, match *factory.Match, seed uint64) error {
	setup, view := match.Setup(), match.View(factory.Nobody)
	fmt.Fprintf(env.Out, "%v. Seed %d.\n\n", recording.Summary(setup, view), seed)
	table := env.Table()
	fmt.Fprintln(table, "\tRobot\tStatus\tFlag\tShots landed\tKills\tHits taken\tDeaths")
	for i, seat := range view.Ranking {
		robot := view.Robots[seat]
		fmt.Fprintf(table, "%d\t%s\t%s\t%d of %d\t%d\t%d\t%d\t%d\n", i+1, setup.Players[seat].Name, robot.Status,
			robot.NextFlag-1, len(setup.Course.Flags),
			robot.Stats.ShotsLanded, robot.Stats.Kills, robot.Stats.HitsTaken, robot.Stats.Deaths)
	}
	return table.Flush()
}
