package analysis

import (
	"context"
	"math"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

const (
	// screeningRuns are played for every idea.
	screeningRuns = 40
	// TipRuns are played, with other seeds, for the best one and for no change.
	TipRuns = 400
	// tipSeed is far from any seed that is watched.
	tipSeed = 1 << 41
)

// Tip is one thing to try next time, with what a trial made of it.
type Tip struct {
	Side team.Side
	// Change names it, and Match is the battle with it made.
	Change lang.Phrase
	Match  scenario.Match
	// Before and After are the side's battles without the change and with it, over the same seeds.
	Before, After odds.Tally
}

// Gains reports whether the change won more battles than no change, if only by luck.
func (t *Tip) Gains() bool { return t.After.Wins[t.Side] > t.Before.Wins[t.Side] }

// Helps reports whether the trial showed a gain that is unlikely to be luck.
func (t *Tip) Helps() bool {
	return t.After.Rate(t.Side)-t.Before.Rate(t.Side) > math.Hypot(t.After.Margin(t.Side), t.Before.Margin(t.Side))
}

type idea struct {
	change lang.Phrase
	match  scenario.Match
}

// TipFor tries single orders and the built-in doctrines for a side, and returns the best. It takes seconds.
// The choice is checked on fresh seeds, since the best of many is always a little lucky.
func TipFor(ctx context.Context, t *timeline.Timeline, side team.Side) Tip {
	trial := func(m scenario.Match, from, runs int) (tally odds.Tally) {
		m.Seed = tipSeed
		for run := from; run < from+runs && background.Continue(ctx); run++ {
			if final, err := m.Run(run).Play(); err == nil {
				tally.Count(odds.OutcomeOf(final))
			}
		}
		return tally
	}
	ideas := ideasFor(t, side)
	fewer := min(len(t.State(0).Ships)/2, 4) // a fleet's battles take longer
	best := ideas[odds.Rank(len(ideas), screeningRuns/fewer, func(i, from, runs int) int {
		return trial(ideas[i].match, TipRuns+from, runs).Wins[side]
	})[0]]
	return Tip{side, best.change, best.match, trial(t.Match, 0, TipRuns/fewer), trial(best.match, 0, TipRuns/fewer)}
}

func ideasFor(t *timeline.Timeline, side team.Side) (ideas []idea) {
	start := t.State(0)
	own := start.Ship(start.Flagship(side))
	orders := []crew.Orders{
		{Range: crew.Choose(1)}, {Range: crew.Choose(8)}, {SparePower: crew.Choose(ship.Shields)},
		{FireAt: crew.Choose(own.Hull.Size)}, {MissilesFree: crew.Choose(true)}, {Flee: crew.Choose(false)},
	}
	for _, kind := range []ship.Kind{ship.Cannon, ship.Engine} {
		if modules := start.Ship(own.Target).Hull.OfKind(kind); len(modules) > 0 && len(start.Ships) == int(team.Sides) {
			orders = append(orders, crew.Orders{Aim: crew.Choose(modules[len(modules)/2])})
		}
	}
	for _, o := range orders {
		m := t.Match
		m.SetOrders(side, o)
		ideas = append(ideas, idea{narration.List(narration.Command(start, battle.Command{Ship: own.ID, Orders: &o})), m})
	}
	for _, d := range doctrine.Builtins() {
		if m := t.Match; d != m.Doctrine(side) {
			m.SetDoctrine(side, d)
			ideas = append(ideas, idea{lang.P("debrief.tip.doctrine").With("name", lang.P("built-in."+d.Name)), m})
		}
	}
	return ideas
}
