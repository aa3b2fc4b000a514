package skipper

import (
	"math"

	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

// Planner weighs each offer by rules of thumb, in salvage. The zero Planner has no bias.
type Planner struct {
	// Always is a purchase that it makes ahead of all others whenever it can, and Never one that it does without.
	Always, Never Purchase
}

// Pick takes the offer that is worth most, or of equals the first.
func (p Planner) Pick(v *campaign.Voyage, open []campaign.Offer) campaign.Action {
	const overruling = 1 << 20
	best, most := open[0].Action, math.MinInt
	for _, o := range open {
		worth := worthOf(v, o)
		switch PurchaseOf(v, o.Action) {
		case "":
		case p.Always:
			worth += overruling
		case p.Never:
			worth -= overruling
		}
		if worth > most {
			best, most = o.Action, worth
		}
	}
	return best
}

func worthOf(v *campaign.Voyage, o campaign.Offer) int {
	switch o.Verb {
	case campaign.Continue:
		return 0
	case campaign.Jump:
		return worthOfCourse(v, o.N)
	case campaign.Rest:
		return worthOfRest(v)
	case campaign.Choose:
		return worthOfChoice(v, &v.Event().Choices[o.N])
	case campaign.KeepPrize:
		return worthOfEscort(v, v.Prizes[0].Hull)
	case campaign.SellPrize:
		return -o.Price
	}
	return worthOfTrade(v, o)
}

// worthOfEscort is low for a small ship, which draws as many enemies and takes as large a share as any.
func worthOfEscort(v *campaign.Voyage, hull *ship.Hull) int {
	return (hull.Price-300)/2 - 15*len(v.Escorts)
}

// worthOfHull is that of one percent of it, which rises as it runs out.
func worthOfHull(v *campaign.Voyage, percent int) int {
	left := v.Ship.HullLeft() + percent/2
	return percent * (100 + 4*max(0, 80-left)) / 100
}

func worthOfChoice(v *campaign.Voyage, choice *content.Choice) int {
	const perLead, caught, module, escort, sequel, lostBot = 18, 70, 55, 70, 25, 110
	sum, bot := 0, v.Actor(choice)
	for _, outcome := range choice.Outcomes {
		o := v.Fitted(outcome, bot)
		worth := o.Salvage + worthOfHull(v, o.Hull) + perLead*o.Lead + o.Practice/2
		add := func(happens bool, more int) {
			if happens {
				worth += more
			}
		}
		add(v.Lead+o.Lead < 0, -caught)
		add(o.Slag, -12)
		add(o.Mend, 12)
		add(o.Chart, 5)
		add(o.Module != ship.Empty, module)
		add(o.Recruit.Given, bot.Wage())
		add(o.Lose, -lostBot)
		add(o.Escort != "", escort)
		add(o.Later != "", sequel)
		add(o.Fight != "", v.Ship.HullLeft()-100)
		sum += o.Chance * worth
	}
	return sum/100 - choice.Price
}
