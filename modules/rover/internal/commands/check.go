package commands

import (
	"fmt"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

// Check is "rover check".
type Check struct {
	Rules string `arg:"" help:"A rule file, or starter, classic or explorer."`
	Runs  int    `help:"Also play this many maps, and warn of rules that never act and of stalls." placeholder:"N"`
}

// Run prints the errors and warnings, and fails if there are errors.
func (c *Check) Run(env *cli.Env) error {
	text, err := ReadRules(c.Rules)
	if err != nil {
		return err
	}
	set, findings := pilot.Review(text)
	if len(findings.Errors()) == 0 && c.Runs != 0 {
		seen, err := c.watch(env, set)
		if err != nil {
			return err
		}
		findings = append(findings, seen...)
	}
	printFindings(env.Out, findings)
	if count := len(findings.Errors()); count > 0 {
		return lang.P("rover.check.failed", "file", text.Name, "count", lang.N(count)).
			With("errors", findings.Errors().Count())
	}
	passed := lang.P("rover.check.passed", "file", text.Name, "count", lang.N(set.Len())).
		With("warnings", findings.Count())
	fmt.Fprintln(env.Out, passed.Error())
	return nil
}

// watch plays the seeds from 1 on, so that a check always says the same.
func (c *Check) watch(env *cli.Env, set *rules.Set) (rules.Findings, error) {
	type watched struct {
		tally      *rules.Tally
		postmortem rules.Findings
	}
	runs, err := cli.Runs(env, cli.JobsFlag{}, c.Runs, func(i int) (watched, error) {
		run := pilot.NewRun(set, uint64(i+1), rover.StandardTuning())
		run.Watch()
		run.Finish()
		if run.Failure == nil && run.Loop() == nil { // nearly all runs end in a death, which is no mistake in the file
			return watched{tally: run.Tally}, nil
		}
		return watched{run.Tally, run.Postmortem()}, nil
	})
	if err != nil {
		return nil, err
	}
	tally := rules.NewTally(set, pilot.Schema())
	var postmortem rules.Findings
	for _, run := range runs {
		tally.Add(run.tally)
		if postmortem == nil || (len(postmortem.Errors()) == 0 && len(run.postmortem.Errors()) > 0) {
			postmortem = run.postmortem
		}
	}
	return append(postmortem, tally.Idle()...), nil
}
