package balance

import (
	"slices"

	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/mission/plan"
	"github.com/allhands/allhands/ship/team"
)

// missions measures each built-in mission with its known plan and, past the tutorial, with the crew alone.
// A mission keeps its own rules and terrain.
func (l *Lab) missions() {
	for i, m := range mission.Builtins() {
		match := m.Match(l.Base.Seed)
		if i >= mission.Tutorials {
			l.Wins(m.Name, "a crew left alone", match, AtMost(plan.MostAlone))
		}
		won := gather(l, l.Runs, func(run int) bool {
			final, err := plan.Play(m, match.Run(run).Seed, plan.For(m))
			return err == nil && final.Result.Winner == team.Left
		})
		wins := len(slices.DeleteFunc(won, func(won bool) bool { return !won }))
		l.Add(m.Name, "the known plan wins, %", Share(wins, l.Runs), AtLeast(plan.LeastByPlan))
	}
}
