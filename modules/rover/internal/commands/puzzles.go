package commands

import (
	"fmt"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/puzzle"
)

// Puzzles is "rover puzzles".
type Puzzles struct {
	JSON bool `help:"Print the list as JSON."`
}

type listedPuzzle struct {
	Name      string       `json:"name"`
	Title     string       `json:"title"`
	Task      string       `json:"task"`
	Maps      int          `json:"maps"`
	TurnLimit int          `json:"turn_limit"`
	Par       puzzle.Score `json:"par"`
}

// Run lists the puzzles in order.
func (c *Puzzles) Run(env *cli.Env) error {
	var all []listedPuzzle
	for _, p := range puzzle.All() {
		all = append(all, listedPuzzle{p.Name, p.Title().Error(), p.Task().Error(), len(p.Worlds()), p.Limit, p.Par})
	}
	if c.JSON {
		return cli.PrintJSON(env.Out, map[string][]listedPuzzle{"puzzles": all})
	}
	table := env.Table()
	fmt.Fprintln(table, "Name\tMaps\tTurns a map\tPar turns\tPar conditions\tTitle")
	for _, p := range all {
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%s\n", p.Name, p.Maps, p.TurnLimit, p.Par.Turns, p.Par.Conditions,
			p.Title)
	}
	return table.Flush()
}

type puzzleSummary struct {
	summary
	Puzzle string `json:"puzzle"`
	Solved bool   `json:"solved"`
	puzzle.Score
	Par   puzzle.Score `json:"par"`
	Stars int          `json:"stars"`
}

// solve plays every map of a puzzle, and explains the first that fails.
func (c *Run) solve(env *cli.Env, p *puzzle.Puzzle, set *rules.Set) error {
	verdict := p.Judge(set)
	var trial pilot.Trial
	for i, run := range verdict.Runs {
		trial.Results = append(trial.Results, run.Result())
		if c.Log {
			fmt.Fprintf(env.Out, "map %d\n", i+1)
			printLog(env, run)
		}
	}
	s := puzzleSummary{
		summary: summarise(trial), Puzzle: p.Name, Solved: verdict.Solved(), Score: verdict.Score, Par: p.Par,
	}
	if s.Solved {
		s.Stars = p.Stars(s.Score)
	} else {
		printFindings(env.Err, verdict.Runs[verdict.FirstFailure()].Postmortem())
	}
	if c.JSON {
		return cli.PrintJSON(env.Out, s)
	}
	table := env.Table()
	for i, result := range trial.Results {
		fmt.Fprintf(table, "Map %d\t%s after %d turns\n", i+1, result.Ending, result.Turns)
	}
	if s.Solved {
		fmt.Fprintf(table, "Solved\tyes, with %d of 3 stars\n", s.Stars)
		fmt.Fprintf(table, "Turns\t%d, par %d\nConditions\t%d, par %d\n", s.Turns, p.Par.Turns, s.Conditions,
			p.Par.Conditions)
	} else {
		fmt.Fprintln(table, "Solved\tno")
	}
	return table.Flush()
}
