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
	"github.com/allhands/allhands/modules/battle/internal/scenario"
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
	start, err := battle.New(m.Scenario)
	if err != nil {
		return err
	}
	// Each use plays the battle anew, which takes little time. Keeping all its phases could take much memory.
	final := playAndLog(env, m, start)
	if c.Record != "" {
		whole, err := new(recording.Recorder).Record(m, start, m.Frames(start))
		if err == nil {
			err = c.Record.Save(whole)
		}
		if err != nil {
			return err
		}
	}
	switch {
	case c.Trace:
		return writeTrace(env.Out, m.Frames(start))
	case c.JSON:
		r, hash := final.Result, fmt.Sprintf("%016x", final.Hash())
		return cli.PrintJSON(env.Out, runReport{r.Winner.String(), r.Ending.String(), final.Played, hash, m.Seed})
	}
	return printOutcome(env, m, final)
}

// playAndLog plays a battle to its end, and logs each doctrine that fails on the way.
func playAndLog(env *cli.Env, m scenario.Match, start *battle.State) (final *battle.State) {
	const message = "The %s doctrine failed in round %d, phase %d, and the crew carried on by standard:\n%v\n"
	for frame := range m.Frames(start) {
		for _, event := range frame.Events {
			if e, failed := event.(battle.DoctrineFailed); failed {
				round, phase := frame.Before.Clock(frame.Before.Played)
				fmt.Fprintf(env.Err, message, frame.Before.SideOf(e), round, phase, e.Why)
			}
		}
		final = frame.After
	}
	return final
}

func printOutcome(env *cli.Env, m scenario.Match, final *battle.State) error {
	fmt.Fprintf(env.Out, "%s.\nWinner: %s, after %d phases (seed %d).\n\n",
		lang.For(lang.English).Say(narration.Summary(final)), final.Result.Winner, final.Played, m.Seed)
	table := env.Table()
	fmt.Fprintln(table, "Side\tShip\tClass\tDoctrine\tHull damage\tBots working\tFate")
	for i, s := range final.Ships {
		followed := cmp.Or(m.Doctrines[i], doctrine.Standard())
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d of %d\t%d of %d\t%s\n", s.Team, s.Name, s.Hull.Design.Name, followed.Name,
			s.HullDamage, s.HullLimit(), final.Able(s.ID), len(final.Crew(s.ID)), s.Fate)
	}
	return table.Flush()
}
