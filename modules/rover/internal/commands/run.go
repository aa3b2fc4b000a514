package commands

import (
	"fmt"
	"path/filepath"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/recording"
)

// Run is "rover run".
type Run struct {
	Rules string `arg:"" help:"A rule file, or starter, classic or explorer."`
	cli.SeedFlag
	cli.JobsFlag
	Runs   int            `default:"1" help:"Maps to play, with seeds N, N+1 and so on."`
	JSON   bool           `xor:"output" help:"Print the result as JSON."`
	Log    bool           `xor:"output" help:"Print every turn of a single run."`
	Record cli.RecordFile `help:"Save a single run as a recording." placeholder:"FILE"`
}

// played is what is kept of each run.
type played struct {
	pilot.Result
	postmortem rules.Findings
}

// Run plays the rules, unless they have an error that shows before the run.
func (c *Run) Run(env *cli.Env) error {
	if c.Runs != 1 && (c.Record != "" || c.Log) {
		return cli.UsageError("--record and --log are for a single run: leave out --runs, and choose the map with --seed")
	}
	text, err := ReadRules(c.Rules)
	if err == nil {
		err = c.Record.Check()
	}
	if err != nil {
		return err
	}
	set, findings := pilot.Review(text)
	errs := findings.Errors()
	if printFindings(env.Err, findings[len(errs):]); len(errs) > 0 {
		return lang.P("rover.run.refused").With("errors", errs.Phrase())
	}
	seed := c.TakeSeed()
	runs, err := cli.Runs(env, c.JobsFlag, c.Runs, func(i int) (played, error) {
		run := pilot.NewRun(set, seed+uint64(i), rover.StandardTuning())
		run.Finish()
		if c.Runs > 1 && run.Failure == nil {
			return played{Result: run.Result()}, nil
		}
		return played{run.Result(), run.Postmortem()}, c.keep(env, run)
	})
	if err != nil {
		return err
	}
	var trial pilot.Trial
	var postmortem rules.Findings
	for _, run := range runs {
		if trial.Results = append(trial.Results, run.Result); postmortem == nil {
			postmortem = run.postmortem
		}
	}
	printFindings(env.Err, postmortem)
	if c.JSON {
		return cli.PrintJSON(env.Out, summarise(trial))
	}
	return printTrial(env, trial)
}

// keep logs and records a run, as far as that was asked for.
func (c *Run) keep(env *cli.Env, run *pilot.Run) error {
	for i := 0; c.Log && i < len(run.Turns); i++ {
		turn, rule := run.Turns[i], "-"
		if turn.Rule != pilot.NoRule {
			rule = lang.N(turn.Rule + 1)
		}
		fmt.Fprintf(env.Out, "level %d turn %-4d (%2d,%2d) rule %-3s %s\n", turn.Level, turn.Number, turn.To.X, turn.To.Y, rule, turn.Phrase().Error())
	}
	if c.Record == "" {
		return nil
	}
	file, err := recording.Of(run, filepath.Base(c.Rules))
	if err != nil {
		return err
	}
	return c.Record.Save(file)
}

type summary struct {
	Runs          int                  `json:"runs"`
	Seed          uint64               `json:"seed"`
	MeanSamples   float64              `json:"mean_samples"`
	ClearedLevel1 int                  `json:"cleared_level_1"`
	Endings       map[rover.Ending]int `json:"endings"`
	WorstSeed     uint64               `json:"worst_seed"`
}

func summarise(trial pilot.Trial) summary {
	worst, _ := trial.Worst(func(pilot.Result) bool { return true })
	s := summary{len(trial.Results), trial.Results[0].Seed, trial.MeanScore(), trial.ClearedFirstLevel(), map[rover.Ending]int{}, worst.Seed}
	for _, ending := range rover.Endings() {
		s.Endings[ending] = trial.Ended(ending)
	}
	return s
}

func printTrial(env *cli.Env, trial pilot.Trial) error {
	s, table := summarise(trial), env.Table()
	if only := trial.Results[0]; s.Runs == 1 {
		fmt.Fprintf(table, "Seed\t%d\nSamples\t%d\nLevel\t%d\nTurns\t%d\nEnding\t%s\n", only.Seed, only.Score, only.Level, only.Turns, only.Ending)
		return table.Flush()
	}
	fmt.Fprintf(table, "Runs\t%d, from seed %d\nMean samples\t%.2f\nCleared level 1\t%d\nWorst seed\t%d\n",
		s.Runs, s.Seed, s.MeanSamples, s.ClearedLevel1, s.WorstSeed)
	for _, ending := range rover.Endings() {
		if count := s.Endings[ending]; count > 0 {
			fmt.Fprintf(table, "Ended by %s\t%d\n", ending, count)
		}
	}
	return table.Flush()
}
