package campaign

import "github.com/allhands/allhands/modules/battle/internal/campaign/content"

// worth reckons all that the voyage has in salvage: what it would cost to buy again, less the repairs that are due.
func (v *Voyage) worth() int {
	prices := &setting().Prices
	worth := v.Salvage + prices.Lead*v.Lead - v.Ship.repairPrice() + prices.Frame*v.Frame*(v.Frame+1)/2
	for i := range v.Ship.Hull.Modules {
		worth += v.Ship.Hull.Modules[i].Kind.Price()
	}
	for i := range v.Crew {
		worth += v.Crew[i].Wage()
	}
	for i := range v.Escorts {
		worth += 2 * v.Escorts[i].Resale()
	}
	return worth
}

// TurningPoints returns the entries that cost and that won the most, or nil where none did. The battle that ended
// the voyage is neither: it is where the others came due.
func (v *Voyage) TurningPoints() (worst, best *Entry) {
	log := v.Log
	if v.Ending != UnderWay {
		log = log[:len(log)-1]
	}
	for i := range log {
		e := &log[i]
		if e.Swing < 0 && (worst == nil || e.Swing < worst.Swing) {
			worst = e
		}
		if e.Swing > 0 && (best == nil || e.Swing > best.Swing) {
			best = e
		}
	}
	return worst, best
}

// Points is one line of the score: so many of something, at so much each.
type Points struct {
	What        string
	Count, Each int
}

// Score returns the voyage's points, and their sum at its difficulty.
func (v *Voyage) Score() (lines []Points, total int) {
	won, sectors, salvage := 0, v.Sector, 0
	for i := range v.Log {
		if v.Log[i].Won {
			won++
		}
	}
	if v.Ending == Won {
		sectors, salvage = content.Sectors, v.Salvage
	}
	lines = []Points{
		{"sectors", sectors, 300}, {"battles", won, 50}, {"crew", len(v.Crew), 40}, {"skill", v.crewSkill(), 15},
		{"salvage", salvage, 1},
	}
	for _, line := range lines {
		total += line.Count * line.Each
	}
	return lines, total * v.terms().Score / 100
}
