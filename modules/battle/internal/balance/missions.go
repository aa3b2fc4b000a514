package balance

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/mission/plan"
	"github.com/allhands/allhands/ship/team"
)

func (l *Lab) missions() {
	for _, m := range mission.Builtins() {
		l.Mission(m)
	}
}

// Mission measures a scenario, in its own rules and terrain: with the crew alone unless it is a tutorial, and with its
// known plan if it has one. How hard a player's own scenario should be is for its writer to say.
func (l *Lab) Mission(m *mission.Mission) {
	match, name := m.Match(l.Base.Seed), cmp.Or(m.Name, m.Title.In(lang.English))
	if plan.For(m) == nil {
		tally := l.Tally(match, l.Runs)
		l.Add(name, "a crew left alone wins, %", Share(tally.Wins[team.Left], l.Runs), Target{0, 100})
		l.Add(name, "round limit, %", Share(tally.Endings[battle.RoundLimit], l.Runs), AtMost(1))
		return
	}
	if !slices.Contains(mission.Builtins()[:mission.Tutorials], m) {
		l.Wins(name, "a crew left alone", match, AtMost(plan.MostAlone))
	}
	won := gather(l, l.Runs, func(run int) bool {
		final, err := plan.Play(m, match.Run(run).Seed, plan.For(m))
		return err == nil && final.Result.Winner == team.Left
	})
	wins := len(slices.DeleteFunc(won, func(won bool) bool { return !won }))
	l.Add(name, "the known plan wins, %", Share(wins, l.Runs), AtLeast(plan.LeastByPlan))
}
