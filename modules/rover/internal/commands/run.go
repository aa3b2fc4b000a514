package commands

import (
	"fmt"
	"path/filepath"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/puzzle"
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
	Puzzle string         `help:"Play the maps of a puzzle, and say whether it is solved." placeholder:"NAME"`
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
		return cli.UsageError(
			"--record and --log are for a single run: leave out --runs, and choose the map with --seed")
	}
	var chosen *puzzle.Puzzle
	if c.Puzzle != "" {
		var err error
		chosen, err = puzzle.Named(c.Puzzle)
		if err != nil {
			return cli.UsageError(err.Error())
		}
		if c.Runs != 1 || c.Record != "" {
			return cli.UsageError("a puzzle has its own maps: leave out --runs and --record")
		}
	}
	text, err := ReadRules(c.Rules)
	if err == nil {
		err = c.Record.Check()
	}
	if err != nil {
		return err
	}
	set, findings := rules.Review(text, pilot.Schema())
	errs := findings.Errors()
	printFindings(env.Err, findings[len(errs):])
	switch {
	case len(errs) > 0:
		return lang.P("rover.run.refused").With("errors", errs.Phrase())
	case chosen != nil:
		return c.solve(env, chosen, set)
	}
	printFindings(env.Err, pilot.Advise(set))
	return c.roam(env, set)
}

// roam plays the maps that the seeds give.
func (c *Run) roam(env *cli.Env, set *rules.Set) error {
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
		trial.Results = append(trial.Results, run.Result)
		if postmortem == nil {
			postmortem = run.postmortem
		}
	}
	printFindings(env.Err, postmortem)
	if c.JSON {
		return cli.PrintJSON(env.Out, summarise(trial))
	}
	return printTrial(env, trial)
}

func printLog(env *cli.Env, run *pilot.Run) {
	for _, turn := range run.Turns {
		rule := "-"
		if turn.Rule != pilot.NoRule {
			rule = lang.N(turn.Rule + 1)
		}
		fmt.Fprintf(env.Out, "level %d turn %-4d (%2d,%2d) rule %-3s %s\n", turn.Level, turn.Number, turn.To.X,
			turn.To.Y, rule, turn.Phrase().Error())
	}
}

// keep logs and records a run, as far as that was asked for.
func (c *Run) keep(env *cli.Env, run *pilot.Run) error {
	if c.Log {
		printLog(env, run)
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
