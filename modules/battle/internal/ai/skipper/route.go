package skipper

import (
	"math"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
)

// costOfThreat is what a battle is feared to cost, by its threat.
var costOfThreat = [campaign.MaxThreat + 1]int{0, 40, 50, 80, 130, 200}

// worthOfCourse is that of a stop and of the best way on from it, as far as the ship sees.
func worthOfCourse(v *campaign.Voyage, stop int) int {
	worth := worthOfWay(v, stop)
	if v.Map[stop].Column == v.Here().Column {
		worth -= worthOfLead(v)
	}
	return worth
}

func worthOfWay(v *campaign.Voyage, stop int) int {
	onward := 0
	for i, next := range v.Map[stop].Next {
		if worth := worthOfWay(v, next); i == 0 || worth > onward {
			onward = worth
		}
	}
	return worthOfStop(v, stop) + onward
}

func worthOfStop(v *campaign.Voyage, stop int) int {
	const event, unknown, prize = 22, 20, 25
	switch v.Map[stop].Kind {
	case campaign.EventStop:
		return event
	case campaign.DockStop:
		return min(v.Salvage, 250)/4 + min(v.Salvage, worthOfHull(v, 100-v.Ship.HullLeft()))/2
	case campaign.BattleStop, campaign.EliteStop:
		fight := v.FightAt(stop)
		worth := v.Takings(fight.Reward) - costOfThreat[v.Threat(fight)]
		if task := v.Task(fight); task == crew.Disable || task == crew.Capture {
			worth += prize
		}
		return worth
	}
	return unknown
}

// worthOfLead is high for the last jump of it, which may be wanted for lying up before the set battle.
func worthOfLead(v *campaign.Voyage) int {
	if v.Lead == 1 {
		return 45
	}
	return 15
}

func worthOfRest(v *campaign.Voyage) int {
	onward := math.MinInt
	for _, next := range v.Here().Next {
		onward = max(onward, worthOfWay(v, next))
	}
	mended := min(content.Builtin().Rest, 100-v.Ship.HullLeft())
	if v.Map[v.Here().Next[0]].Kind == campaign.GuardStop { // lead does not keep
		return onward + mended
	}
	return onward + worthOfHull(v, mended) - worthOfLead(v) - 20
}
