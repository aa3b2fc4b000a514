package missions

import (
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/play"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship/team"
)

// BattleOptions are those of a mission that is played without this screen below it.
func BattleOptions(app *game.App, m *mission.Mission) play.Options {
	o := options(app, m, func(shown *mission.Mission) { app.Replace(Showing(app, shown)) })
	o.Nested = false
	return o
}

// Of returns the mission that a saved battle is of, or nil if there is none, or its file has other ships now.
func Of(home store.Store, match scenario.Match) *mission.Mission {
	if match.Mission == "" || !match.Captain {
		return nil
	}
	all, _ := mission.All(home)
	for _, m := range all {
		sameSides := func(a, b battle.Entry) bool { return a.Team == b.Team }
		if m.Name == match.Mission && slices.EqualFunc(m.Match(0).Ships, match.Ships, sameSides) {
			return m
		}
	}
	return nil
}

// options returns those of a mission's battle. Its result calls leave with the mission to show next.
func options(app *game.App, m *mission.Mission, leave func(*mission.Mission)) play.Options {
	o := play.Options{Nested: true, Captain: true, Mission: m}
	o.Choices = func(t *timeline.Timeline) []play.Choice {
		won, builtins := t.Latest().Result.Winner == team.Left, mission.Builtins()
		again := play.Choice{Label: lang.P("missions.again"), Primary: !won, Do: func() {
			match := t.Match
			match.Seed = cli.RandomSeed()
			if next, err := play.Launch(app, match, o); !app.Report(err) {
				app.Replace(next)
			}
		}}
		if i := slices.Index(builtins, m); won && i >= 0 && i+1 < len(builtins) {
			next := func() { leave(builtins[i+1]) }
			return []play.Choice{again, {Label: lang.P("missions.next"), Primary: true, Do: next}}
		}
		return []play.Choice{again, {Label: lang.P("missions.title"), Primary: won, Do: func() { leave(m) }}}
	}
	return o
}
