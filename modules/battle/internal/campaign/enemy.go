package campaign

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship/team"
)

// Fleet returns the enemy's ships: as many as come nearest to its strength. Skill and wear make up the difference.
func (f *Fight) Fleet() (fleet []battle.Entry) {
	foe, price := f.Foe(), 0
	budget := f.Danger * foe.Strength / 100
	for i := range foe.Ships {
		s := &foe.Ships[i]
		if i > 0 && price+s.Hull().Price*2/3 > budget {
			break
		}
		e := battle.Entry{Team: team.Right, Hull: s.Hull(), Name: s.Name, Arrives: s.Arrives, Vital: s.Name != ""}
		if foe.Stubborn {
			e.Orders.Flee = crew.Choose(false)
		}
		fleet, price = append(fleet, e), price+s.Hull().Price
	}
	for i := range fleet {
		// A prize that is worn blows up before it can be taken.
		whole := fleet[i].Vital || foe.Task == crew.Disable || foe.Task == crew.Capture
		scaleStrength(&fleet[i], 100*budget/price-100, whole)
	}
	return fleet
}

// scaleStrength makes a ship stronger by a percentage, or weaker. Weakness is half wear and half a raw crew,
// unless the ship is to be met whole. A point of skill below the usual costs more than one above it gains.
func scaleStrength(e *battle.Entry, percent int, whole bool) {
	switch {
	case percent >= 0:
	case whole:
		percent = percent * 2 / 3
	default:
		worn := Vessel{Hull: e.Hull}
		worn.patch(percent)
		e.HullDamage, percent = worn.HullDamage, percent/2
	}
	e.Crew = e.Recruits()
	// Handing the points out one bot at a time makes each percent count.
	points, bots := percent*len(e.Crew)/percentPerSkill, len(e.Crew)
	for i := range e.Crew {
		if skill := points*(i+1)/bots - points*i/bots; skill != 0 {
			e.Crew[i].Character = &crew.Character{Skill: min(max(skill, crew.LeastSkill), len(setting().Practice)+1)}
		}
	}
}
