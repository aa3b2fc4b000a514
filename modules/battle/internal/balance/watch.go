package balance

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

// sample is what is counted in one battle, both sides together.
type sample struct {
	phaseEnds                map[phaseEnd]int
	shots, hits, markerWalks int
	markerWalksOf            [ship.Roles]int
}

// phaseEnd is how a ship stands after a phase.
type phaseEnd struct{ speed, scans int }

func (l *Lab) watch(m scenario.Match) []sample {
	return gather(l, l.Runs, func(run int) sample {
		s := sample{phaseEnds: map[phaseEnd]int{}}
		state, thinker := start(m.Run(run)), m.Thinker()
		for !state.Result.Over() {
			for _, event := range state.Step(thinker.Think(state)) {
				s.countEvent(state, event)
			}
			for i := range state.Ships {
				s.phaseEnds[phaseEnd{state.Ships[i].Speed, state.Ships[i].Scans}]++
			}
		}
		return s
	})
}

func (s *sample) countEvent(state *battle.State, event battle.Event) {
	switch e := event.(type) {
	case battle.Checked:
		if e.Job.Action == crew.FireCannon {
			s.shots++
			if e.Success {
				s.hits++
			}
		}
	case battle.SetOut:
		if e.Reason.Cause == crew.UsedMarkers {
			s.markerWalks++
			s.markerWalksOf[state.Bot(e.Bot).Role]++
		}
	}
}

func shareOfPhases(samples []sample, counts func(phaseEnd) bool) Figure {
	return ratio(samples, 100, func(s *sample) (part, whole int) {
		for end, times := range s.phaseEnds {
			whole += times
			if counts(end) {
				part += times
			}
		}
		return part, whole
	})
}

func mean(samples []sample, count func(*sample) int) Figure {
	return ratio(samples, 1, func(s *sample) (int, int) { return count(s), 1 })
}
