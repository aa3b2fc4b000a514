package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// judgeObjectives looks at where the ships are, and how long they have lasted.
func judgeObjectives(p *phase) {
	for i := range p.Objectives {
		o := &p.Objectives[i]
		if !o.Open() {
			continue
		}
		switch {
		case o.Task == crew.Disable && p.Ship(o.Ship).Lacks(ship.Engine):
			p.doom(p.Ship(o.Ship), ship.Disabled)
		case o.Task == crew.Survive || o.Task == crew.Hold && p.atPlace(o, team.Left) && !p.atPlace(o, team.Right):
			o.Progress++
			p.decide(i, o.Progress >= o.Phases, false)
		case o.Task != crew.Hold:
			p.decide(i, o.HasPlace() && p.atPlace(o, team.Left), ship.Reaches(p.Played+1, o.Phases))
		}
	}
}

// atPlace reports whether a ship of a side that counts for an objective is at its place.
func (p *phase) atPlace(o *crew.Objective, side team.Side) bool {
	for _, s := range p.present {
		if s.Team == side && o.Within(s.Hex) && (o.Ship == 0 || o.Ship == s.ID || side != team.Left) {
			return true
		}
	}
	return false
}

// reviewObjectives looks at the ships that have left the battle.
func (p *phase) reviewObjectives() {
	for i, o := range p.Objectives {
		s := p.Ship(o.Ship)
		switch {
		case !o.Open():
		case s == nil:
			p.decide(i, o.Task == crew.Destroy && !p.standing(team.Right), false)
		case s.Fate.Out():
			taken := s.Fate == ship.Captured || s.Fate == ship.CrewLost
			met := o.Task == crew.Destroy && s.Fate != ship.WarpedOut || o.Task == crew.Capture && taken ||
				o.Task == crew.Disable && (taken || s.Fate == ship.Disabled)
			p.decide(i, met, true)
		}
	}
	p.unsettled = false
}

// decide marks an objective as met or, failing that, as failed.
func (p *phase) decide(index int, met, failed bool) {
	if met || failed {
		o := &p.Objectives[index]
		o.Met, o.Failed, p.unsettled = met, !met, true
		emit(p, ObjectiveDecided{Objective: index, Met: met})
	}
}

// objectivesMet reports whether all are met. Keeping a ship alive is never finished, so it only must not fail.
func (p *phase) objectivesMet() (met bool) {
	for _, o := range p.Objectives {
		if o.Open() && (o.Task != crew.Escort || o.HasPlace()) {
			return false
		}
		met = met || o.Met
	}
	return met
}
