// Package balance measures whether battles are good ones: whether flying and every job pay, whether the crew
// can be bettered but not by one line, whether it is a contest, and whether designs trade off.
package balance

import (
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

// must is for what cannot fail: the base is valid, and the studies only put valid hulls and doctrines in it.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func start(m scenario.Match) *battle.State { return must(battle.New(m.Scenario)) }

func gather[T any](l *Lab, runs int, play func(run int) T) []T {
	results := make([]T, runs)
	l.Each(runs, func(run int) { results[run] = play(run) })
	return results
}

func (l *Lab) outcomes(m scenario.Match, runs int) []odds.Outcome {
	return gather(l, runs, func(run int) odds.Outcome { return odds.OutcomeOf(must(m.Run(run).Play())) })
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

// rank returns the indexes of some matches, the left side's best first. It keeps off the base's seeds, so that
// a measure of the winner is not a lucky one.
func (l *Lab) rank(matches []scenario.Match) []int {
	return odds.Rank(len(matches), max(1, l.Runs/20), func(i, from, runs int) int {
		return l.Tally(matches[i].Run(l.Runs+from), runs).Wins[team.Left]
	})
}
