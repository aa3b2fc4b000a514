package commands

import (
	"cmp"
	"fmt"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/recording"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
)

// Run is "battle run": one battle without a window.
type Run struct {
	MatchFlags
	JSON   bool           `help:"Print the result as JSON." xor:"output"`
	Trace  bool           `help:"Print what happens, one JSON object a line." xor:"output"`
	Record cli.RecordFile `help:"Save a recording of the battle." placeholder:"FILE"`
}

type runReport struct {
	Winner string `json:"winner"`
	Ending string `json:"ending"`
	Phases int    `json:"phases"`
	Hash   string `json:"hash"`
	Seed   uint64 `json:"seed"`
}

// Run plays the battle and reports on it.
func (c *Run) Run(env *cli.Env) error {
	m, err := c.Match()
	if err == nil {
		err = c.Record.Check()
	}
	if err != nil {
		return err
	}
	t, err := timeline.New(m)
	if err != nil {
		return err
	}
	t.Finish()
	reportFaults(env, t)
	if c.Record != "" {
		recording, err := recording.Of(t)
		if err != nil {
			return err
		}
		err = c.Record.Save(recording)
		if err != nil {
			return err
		}
	}
	final := t.Latest()
	switch {
	case c.Trace:
		return writeTrace(env.Out, t)
	case c.JSON:
		r := final.Result
		return cli.PrintJSON(
			env.Out,
			runReport{r.Winner.String(), r.Ending.String(), final.Played, fmt.Sprintf("%016x", final.Hash()), m.Seed},
		)
	}
	return printOutcome(env, t)
}

// reportFaults logs each doctrine that failed in mid-battle.
func reportFaults(env *cli.Env, t *timeline.Timeline) {
	for played, frame := range t.Frames() {
		for _, event := range frame.Events {
			if e, failed := event.(battle.DoctrineFailed); failed {
				round, phase := frame.Before.Clock(played)
				fmt.Fprintf(
					env.Err,
					"The %s doctrine failed in round %d, phase %d, and the crew carried on by standard:\n%v\n",
					frame.Before.SideOf(e),
					round,
					phase,
					e.Why,
				)
			}
		}
	}
}

func printOutcome(env *cli.Env, t *timeline.Timeline) error {
	final := t.Latest()
	fmt.Fprintf(env.Out, "%s.\nWinner: %s, after %d phases (seed %d).\n\n",
		lang.For(lang.English).Say(narration.Summary(final)), final.Result.Winner, final.Played, t.Match.Seed)
	table := env.Table()
	fmt.Fprintln(table, "Side\tShip\tClass\tDoctrine\tHull damage\tBots working\tFate")
	for i, s := range final.Ships {
		followed := cmp.Or(t.Match.Doctrines[i], doctrine.Standard())
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d of %d\t%d of %d\t%s\n", s.Team, s.Name, s.Hull.Design.Name, followed.Name,
			s.HullDamage, s.HullLimit(), final.Able(s.ID), len(final.Crew(s.ID)), s.Fate)
	}
	return table.Flush()
}
