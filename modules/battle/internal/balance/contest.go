package balance

import (
	"fmt"
	"slices"

	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// contest measures, for each pairing of the classes, whether it is fair, of a fitting length, and ends.
func (l *Lab) contest() {
	for _, m := range l.Base.Pairings() {
		outcomes, who := l.outcomes(m, l.Runs), pairing(m)
		tally, left, right := tallyOf(outcomes), m.Hull(team.Left), m.Hull(team.Right)
		switch {
		case left == right:
			l.Add(who, "left wins, % of decided", Share(tally.Wins[team.Left], tally.Runs-tally.Draws()), Target{45, 55})
			var phases []int
			for _, outcome := range outcomes {
				phases = append(phases, outcome.Phases)
			}
			l.Add(who, "median phases", median(phases), Target{24, 72})
		case left.Size > right.Size:
			l.Add(who, "larger wins, %", Share(tally.Wins[team.Left], tally.Runs), AtLeast(55))
		default:
			l.Add(who, "larger wins, %", Share(tally.Wins[team.Right], tally.Runs), AtLeast(55))
		}
		l.Add(who, "round limit, %", Share(tally.Endings[battle.RoundLimit], tally.Runs), AtMost(1))
	}
	for region := range space.Regions {
		if m := l.frigates(); region != m.Region {
			m.Region = region
			stalled := Share(l.Tally(m, l.Runs).Endings[battle.RoundLimit], l.Runs)
			l.Add(pairing(m)+", "+region.String(), "round limit, %", stalled, AtMost(1))
		}
	}
}

// suspense measures how far through the median battle the live odds pass 90% for good.
func (l *Lab) suspense() {
	const steps, playOuts = 20, 100
	m := l.frigates()
	settled := gather(l, max(1, l.Runs/10), func(run int) (percent int) {
		played := timeline.From(m, start(m.Run(run)))
		played.Finish()
		winner := played.Latest().Result.Winner
		for percent = 100; percent > 0; percent -= 100 / steps {
			earlier, upsets := played.State(played.Len()*(percent-100/steps)/100), 0
			for n := 0; n < playOuts && upsets <= playOuts/10; n++ {
				if odds.PlayOut(m.Thinker(), earlier, n).Result.Winner != winner {
					upsets++
				}
			}
			if upsets > playOuts/10 {
				return percent - 100/steps/2
			}
		}
		return 0
	})
	l.Add(pairing(m), "the odds pass 90% for good, % through", median(settled), AtLeast(66.7))
}

// boarding measures whether boarding is one way to win, and no more.
func (l *Lab) boarding() {
	m := l.duel(ship.Class("boarder"), frigate())
	lost := func(o odds.Outcome) bool { return o.Result.Winner != team.Left }
	won := tallyOf(slices.DeleteFunc(l.outcomes(m, l.Runs), lost))
	l.Add(pairing(m), "left wins, %", Share(won.Runs, l.Runs), Target{35, 65})
	l.Add(pairing(m), "captures, % of its wins", Share(won.Endings[battle.Captured], won.Runs), AtLeast(20))
}

// evenFleets are a few small ships, and last one large of about their price.
var evenFleets = [][]string{
	{"scout", "scout", "frigate"}, {"scout", "skiff", "skiff", "frigate"}, {"frigate", "skiff", "skiff", "cruiser"},
	{"frigate", "frigate", "dreadnought"},
}

// fleets measures whether prices are fair between many and one.
func (l *Lab) fleets() {
	for _, names := range evenFleets {
		var hulls []*ship.Hull
		for _, name := range names {
			hulls = append(hulls, ship.Class(name))
		}
		m := l.Base
		m.SetFleet(team.Left, hulls[:len(hulls)-1]...)
		m.SetFleet(team.Right, hulls[len(hulls)-1])
		l.Wins(pairing(m), fmt.Sprintf("at %d for %d, left", m.Price(team.Left), m.Price(team.Right)), m, Target{35, 65})
	}
}
