package battle

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// Ending is how a battle came to its end.
type Ending int

// The endings. Those up to WarpedOut are the fate of the loser's last ship.
const (
	Undecided Ending = iota
	Destroyed
	CrewLost
	Captured
	Disabled
	WarpedOut
	RoundLimit
	ObjectiveMet
	ObjectiveFailed
	// Endings counts the values above.
	Endings
)

var endingNames = enum.From(Undecided, "undecided", "destroyed", "crew-lost", "captured", "disabled", "warped-out",
	"round-limit", "objective-met", "objective-failed")

// String returns the ending's name in files and text keys, such as "crew-lost".
func (e Ending) String() string { return endingNames.Of(e) }

// MarshalText writes the name.
func (e Ending) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads the name.
func (e *Ending) UnmarshalText(text []byte) error { return endingNames.Parse(text, e) }

var endingOf = [ship.Fates]Ending{
	ship.Destroyed: Destroyed, ship.CrewLost: CrewLost, ship.Captured: Captured, ship.Disabled: Disabled,
	ship.WarpedOut: WarpedOut,
}

// Result is who won and why.
type Result struct {
	// Winner is Nobody for a draw, and until the battle is over.
	Winner team.Side `json:"winner"`
	Ending Ending    `json:"ending"`
}

// Over reports whether the battle has ended.
func (r Result) Over() bool { return r.Ending != Undecided }

// doom notes a ship's end. What follows from it waits until the running system or turn is over,
// so that two ends in one step can be a draw.
func (p *phase) doom(s *ship.Ship, fate ship.Fate) {
	if slices.Contains(p.present, s) && (s.Present() || fate < s.Fate) {
		s.Fate, p.unsettled = fate, true
	}
}

// settle draws the consequences of ships' ends and of objectives, and reports whether the battle is over.
func (p *phase) settle() bool {
	if !p.unsettled {
		return p.Result.Over()
	}
	gravest := p.retireShips()
	p.reviewObjectives()
	p.Result = p.result(gravest)
	if p.Result.Over() {
		emit(p, Ended{Result: p.Result})
		return true
	}
	p.Missiles = slices.DeleteFunc(p.Missiles, func(m space.Missile) bool {
		aimless := !p.Ship(m.Target).Present()
		if aimless {
			emit(p, MissileExpired{On{m.Launcher}, m.ID, m.Hex, false})
		}
		return aimless
	})
	p.replaceTargets()
	return false
}

// retireShips takes the doomed out of the battle, and returns the gravest fate among them.
// Losing the boarders on one ship can leave another without a crew.
func (p *phase) retireShips() (gravest ship.Fate) {
	gravest = ship.WarpedOut
	for {
		i := slices.IndexFunc(p.present, func(s *ship.Ship) bool { return !s.Present() })
		if i < 0 {
			return gravest
		}
		s := p.present[i]
		p.present = slices.Delete(p.present, i, i+1)
		emit(p, Retired{On{s.ID}, s.Fate})
		p.clearBoarders(s)
		if !p.standing(s.Team) {
			gravest = min(gravest, s.Fate)
		}
	}
}

// standing reports whether a side has a ship that is in the battle or yet to come, and has lost no vital one.
func (s *State) standing(side team.Side) bool {
	for i := range s.Scenario.Ships {
		if e := &s.Scenario.Ships[i]; e.Vital && e.Team == side && s.Ships[i].Fate.Out() {
			return false
		}
	}
	return slices.ContainsFunc(s.Fleet(side), func(own *ship.Ship) bool { return !own.Fate.Out() })
}

func (p *phase) result(lastFate ship.Fate) Result {
	left, right := p.standing(team.Left), p.standing(team.Right)
	switch {
	case !left && !right:
		return Result{team.Nobody, endingOf[lastFate]}
	case !left:
		return Result{team.Right, endingOf[lastFate]}
	case slices.ContainsFunc(p.Objectives, func(o crew.Objective) bool { return o.Failed }):
		return Result{team.Right, ObjectiveFailed}
	case !right:
		return Result{team.Left, endingOf[lastFate]}
	case p.objectivesMet():
		return Result{team.Left, ObjectiveMet}
	}
	return Result{Winner: team.Nobody}
}

// replaceTargets turns each ship whose target is gone to the nearest enemy, until its crew have thought.
func (p *phase) replaceTargets() {
	for _, s := range p.present {
		p.alert(s.ID)
		if nearest := p.NearestEnemy(s); nearest != nil && !p.Ship(s.Target).Present() {
			p.aimAt(s, nearest, crew.Reason{Cause: crew.NearestEnemy, Subject: nearest.ID, Count: s.Hex.Distance(nearest.Hex)})
		}
	}
}

func callTime(p *phase) {
	if p.Played+1 >= p.Rules.RoundLimit*p.Rules.PhasesPerRound {
		p.Result = Result{team.Nobody, RoundLimit}
		emit(p, Ended{Result: p.Result})
	}
}
