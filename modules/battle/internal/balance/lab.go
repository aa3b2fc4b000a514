// Package balance measures whether battles are good ones: whether flying and every job pay, whether the crew
// can be bettered but not by one line, whether it is a contest, and whether designs trade off.
package balance

import (
	"slices"

	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// Lab plays the battles of the studies, and collects their measures.
type Lab struct {
	// Base gives the rules, the terrain and the first seed.
	Base scenario.Match
	// Runs is the number of battles behind a measure. Searches try their candidates with fewer.
	Runs int
	// Each calls play once for each run, on any goroutines, and returns when all are done.
	Each func(runs int, play func(run int))

	Measures []Measure
}

// Study is some measures that belong together.
type Study struct {
	Name string
	Run  func(*Lab)
}

// Studies lists all that the lab can do, the quickest first.
var Studies = []Study{
	{"flying", (*Lab).flying}, {"jobs", (*Lab).jobs}, {"contest", (*Lab).contest}, {"boarding", (*Lab).boarding},
	{"fleets", (*Lab).fleets}, {"missions", (*Lab).missions},
	{"suspense", (*Lab).suspense}, {"orders", (*Lab).orders}, {"hulls", (*Lab).hulls},
}

// duel returns the base with one ship a side.
func (l *Lab) duel(left, right *ship.Hull) scenario.Match {
	m := l.Base
	m.SetFleet(team.Left, left)
	m.SetFleet(team.Right, right)
	return m
}

func (l *Lab) frigates() scenario.Match { return l.duel(frigate(), frigate()) }

func frigate() *ship.Hull { return ship.Class("frigate") }

// start begins a battle. The base is valid, and the studies only put valid hulls in it.
func start(m scenario.Match) *battle.State {
	state, err := battle.New(m.Scenario)
	if err != nil {
		panic(err)
	}
	return state
}

func gather[T any](l *Lab, runs int, play func(run int) T) []T {
	results := make([]T, runs)
	l.Each(runs, func(run int) { results[run] = play(run) })
	return results
}

func (l *Lab) outcomes(m scenario.Match, runs int) []odds.Outcome {
	return gather(l, runs, func(run int) odds.Outcome {
		state := start(m.Run(run))
		m.Thinker().PlayOut(state)
		return odds.OutcomeOf(state)
	})
}

// Tally plays a match so many times.
func (l *Lab) Tally(m scenario.Match, runs int) odds.Tally { return tallyOf(l.outcomes(m, runs)) }

func tallyOf(outcomes []odds.Outcome) (tally odds.Tally) {
	for _, outcome := range outcomes {
		tally.Count(outcome)
	}
	return tally
}

// Wins measures how often the left side wins a match.
func (l *Lab) Wins(pairing, name string, m scenario.Match, target Target) {
	l.Add(pairing, name+" wins, %", Share(l.Tally(m, l.Runs).Wins[team.Left], l.Runs), target)
}

// candidate is one of many ways to win that a search tries.
type candidate struct {
	name  string
	match scenario.Match
	wins  int
}

// best sorts candidates by their wins, and returns the first. It drops two thirds of them after each set of battles,
// and gives the rest more. It keeps off the base's seeds, so that a measure of the winner is not a lucky one.
func (l *Lab) best(candidates []candidate) candidate {
	played := l.Runs
	for runs := max(1, l.Runs/20); len(candidates) > 1; played, runs = played+runs, 2*runs {
		for i := range candidates {
			candidates[i].wins += l.Tally(candidates[i].match.Run(played), runs).Wins[team.Left]
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return b.wins - a.wins })
		candidates = candidates[:(len(candidates)+2)/3]
	}
	return candidates[0]
}
