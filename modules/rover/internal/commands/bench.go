package commands

import (
	"fmt"
	"math"
	"time"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/rules"
)

type bench struct {
	RuleInput
	Repeat int  `default:"1" help:"Timed passes over the facts, after one that is not timed." placeholder:"N"`
	JSON   bool `hidden:"" help:"The result is always JSON."`
}

type speed struct {
	Runs          int64   `json:"runs"`
	Seconds       float64 `json:"seconds"`
	RunsPerSecond float64 `json:"runs_per_second"`
	Events        int64   `json:"events"`
}

// Run times the passes.
func (c *bench) Run(env *cli.Env) error {
	if c.Repeat < 1 {
		return cli.UsageError(fmt.Sprintf("--repeat must be 1 or more, not %d", c.Repeat))
	}
	set, sets, err := c.read()
	if err != nil {
		return err
	}
	evaluator := rules.NewEvaluator(set)
	var s speed
	var start time.Time
	for pass := 0; pass <= c.Repeat; pass++ {
		if pass == 1 {
			s, start = speed{}, time.Now()
		}
		for i := range sets {
			events, err := evaluator.Run(sets[i].Facts)
			if err != nil {
				return c.failedOn(sets[i], err)
			}
			s.Runs, s.Events = s.Runs+1, s.Events+int64(len(events))
		}
	}
	s.Seconds = max(time.Since(start), time.Nanosecond).Seconds()
	s.RunsPerSecond = math.Round(10*float64(s.Runs)/s.Seconds) / 10
	return cli.PrintJSON(env.Out, s)
}
