// Package balance measures whether battles between the classes are good ones:
// fair, of a fitting length, and with every part of the game in use.
package balance

import (
	"fmt"
	"math"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// Sample is what is counted in one battle, both sides together.
type Sample struct {
	odds.Outcome
	MarkerWalks [ship.Roles]int
	Actions     [crew.Actions]int
}

// Play plays one battle and counts. Only battles between equals need their events.
func Play(m scenario.Match) (sample Sample, err error) {
	if m.Hull(team.Left) != m.Hull(team.Right) {
		final, err := m.Play()
		if err != nil {
			return sample, err
		}
		return Sample{Outcome: odds.OutcomeOf(final)}, nil
	}
	state, err := battle.New(m.Scenario)
	if err != nil {
		return sample, err
	}
	for thinker := m.Thinker(); !state.Result.Over(); {
		for _, event := range state.Step(thinker.Think(state)) {
			switch e := event.(type) {
			case battle.Checked:
				sample.Actions[e.Job.Action]++
			case battle.SetOut:
				if e.Reason.Cause == crew.UsedMarkers {
					sample.MarkerWalks[state.Bot(e.Bot).Role]++
				}
			}
		}
	}
	sample.Outcome = odds.OutcomeOf(state)
	return sample, nil
}

// Measure is one figure, and the bounds within which it must lie.
type Measure struct {
	Pairing string  `json:"pairing"`
	Name    string  `json:"measure"`
	Value   float64 `json:"value"`
	Target  string  `json:"target"`
	Met     bool    `json:"met"`
}

// Judge returns the measures of one pairing of classes, from its samples.
func Judge(m scenario.Match, samples []Sample) []Measure {
	left, right := m.Hull(team.Left), m.Hull(team.Right)
	j := judge{pairing: left.Design.Name + " v " + right.Design.Name, samples: samples}
	var tally odds.Tally
	outcomes := make([]odds.Outcome, len(samples))
	for i, s := range samples {
		tally.Count(s.Outcome)
		outcomes[i] = s.Outcome
	}
	switch {
	case left == right:
		decided := max(1, tally.Runs-tally.Draws())
		j.between("left wins, % of decided", 100*float64(tally.Wins[team.Left])/float64(decided), 45, 55)
		j.between("median phases", float64(odds.MedianPhases(outcomes)), 18, 60)
		j.atLeast("marker walks a battle", j.mean(func(s *Sample) int { return total(s.MarkerWalks[:]) }), 10)
	case left.Size > right.Size:
		j.atLeast("larger wins, %", 100*tally.Rate(team.Left), 55)
	default:
		j.atLeast("larger wins, %", 100*tally.Rate(team.Right), 55)
	}
	j.between("round limit, %", 100*float64(tally.Endings[battle.RoundLimit])/float64(tally.Runs), 0, 1)
	if frigate := ship.Class("frigate"); left == frigate && right == frigate {
		j.variety()
	}
	return j.measures
}

type judge struct {
	pairing  string
	samples  []Sample
	measures []Measure
}

func (j *judge) variety() {
	for _, role := range []ship.Role{ship.Engineering, ship.Science, ship.Security} {
		j.atLeast("marker walks a battle, "+role.String(), j.mean(func(s *Sample) int { return s.MarkerWalks[role] }), 1)
	}
	for action := crew.StandBy + 1; action < crew.Actions; action++ {
		if action != crew.Decelerate {
			j.atLeast("battles with "+action.String()+", %", 100*j.mean(func(s *Sample) int { return min(1, s.Actions[action]) }), 3)
		}
	}
	surplus := j.mean(func(s *Sample) int { return s.Actions[crew.FireCannon] - s.Actions[crew.LaunchMissile] })
	j.add("shots less launches a battle", surplus, "above 0", surplus > 0)
}

func (j *judge) mean(count func(*Sample) int) float64 {
	sum := 0
	for i := range j.samples {
		sum += count(&j.samples[i])
	}
	return float64(sum) / float64(len(j.samples))
}

func (j *judge) between(name string, value, low, high float64) {
	j.add(name, value, fmt.Sprintf("%g to %g", low, high), value >= low && value <= high)
}

func (j *judge) atLeast(name string, value, low float64) {
	j.add(name, value, fmt.Sprintf("at least %g", low), value >= low)
}

func (j *judge) add(name string, value float64, target string, met bool) {
	j.measures = append(j.measures, Measure{j.pairing, name, math.Round(10*value) / 10, target, met})
}

func total(counts []int) (sum int) {
	for _, n := range counts {
		sum += n
	}
	return sum
}
