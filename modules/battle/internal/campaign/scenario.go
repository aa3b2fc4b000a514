package campaign

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// Where the objectives lie. The sides start startRange apart, the player's at the origin.
const (
	startRange = 16
	holdRadius = 4
	goalRadius = 2
	wardClass  = "freighter"
)

// BoardingCrew is the number of Security bots from which a crew board unasked. Fewer would leave the guns silent
// for a fight that they cannot win.
const BoardingCrew = 4

var (
	middle   = space.Hex{Q: startRange / 2}
	farGoal  = space.Hex{Q: 2*startRange + 8, R: -4}
	wardGoal = space.Hex{Q: 2 * startRange, R: 6}
)

// Scenario returns the battle that waits, or is being fought. The player's ship comes first, and then its escorts.
func (v *Voyage) Scenario() battle.Scenario {
	f, foe := v.Fight, v.Fight.Foe()
	s := battle.Scenario{Seed: f.Seed, Rules: ship.StandardRules(), Range: startRange, Sky: v.Region().Sky}
	s.Region = foe.Terrain.Or(v.Region().Terrain)

	own := v.Ship.entry()
	own.Vital = true
	for i := range v.Crew {
		own.Crew = append(own.Crew, v.Crew[i].recruit())
	}
	if len(v.Ship.Hull.OfKind(ship.Teleporter)) > 0 && !v.boards() {
		own.Orders.Board = crew.Choose(false)
	}
	s.Ships = []battle.Entry{own}
	for i := range v.Escorts {
		escort := v.Escorts[i].entry()
		escort.Crew = battle.RecruitsFor(v.Escorts[i].Roster(), nil)
		s.Ships = append(s.Ships, escort)
	}

	objective := crew.Objective{Task: v.Task(f), Phases: foe.Phases, MayQuit: !v.AtLastStop()}
	next := crew.ShipID(len(s.Ships))
	switch objective.Task {
	case crew.Disable, crew.Capture:
		objective.Ship = next
	case crew.Escort:
		objective.Ship, objective.Place, objective.Radius = next, wardGoal, goalRadius
		ward := battle.Entry{Team: team.Left, Hull: ship.Class(wardClass)}
		ward.Orders.Flee = crew.Choose(false)
		s.Ships = append(s.Ships, ward)
	case crew.Hold:
		objective.Place, objective.Radius = middle, holdRadius
	case crew.Reach:
		objective.Ship, objective.Place, objective.Radius = flagship, farGoal, goalRadius
	case crew.Destroy:
		if foe.Ships[0].Name != "" {
			objective.Ship = next
		}
	}
	s.Ships, s.Objectives = append(s.Ships, f.Fleet()...), []crew.Objective{objective}
	return s
}

// Rehearsal returns the sector's set battle for a whole ship and another seed, to try designs in.
func (v *Voyage) Rehearsal() battle.Scenario {
	trial := v.Visible()
	trial.Ship.HullDamage, trial.Ship.Slagged, trial.Fight = 0, nil, trial.FightAt(len(v.Map)-1)
	return trial.Scenario()
}

// FightAlone leaves the battle to the crew, and concludes it.
func (v *Voyage) FightAlone() error {
	state, err := battle.New(v.Scenario())
	if err != nil {
		return err
	}
	var thinker battle.Thinker
	var tally Tally
	for !state.Result.Over() {
		tally.Watch(state.Step(thinker.Think(state)), state)
	}
	v.Conclude(&tally)
	return nil
}
