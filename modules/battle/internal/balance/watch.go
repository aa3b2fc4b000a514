package balance

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

// sample is what is counted in one battle, both sides together.
type sample struct {
	// phaseEnds counts each ship's, and the next four those of them with some Speed or Scans.
	phaseEnds                           int
	parked, fast, scansFull, scansSpent int
	shots, hits                         int
	markerWalks                         [ship.Roles]int
}

func (l *Lab) watch(m scenario.Match) []sample {
	return gather(l, l.Runs, func(run int) (s sample) {
		state, thinker := start(m.Run(run)), m.Thinker()
		for !state.Result.Over() {
			for _, event := range state.Step(thinker.Think(state)) {
				s.countEvent(state, event)
			}
			for i := range state.Ships {
				s.countPhaseEnd(&state.Ships[i])
			}
		}
		return s
	})
}

func (s *sample) countEvent(state *battle.State, event battle.Event) {
	switch e := event.(type) {
	case battle.Checked:
		s.shots += one(e.Job.Action == crew.FireCannon)
		s.hits += one(e.Job.Action == crew.FireCannon && e.Success)
	case battle.SetOut:
		s.markerWalks[state.Bot(e.Bot).Role] += one(e.Reason.Cause == crew.UsedMarkers)
	}
}

func (s *sample) countPhaseEnd(own *ship.Ship) {
	s.phaseEnds++
	s.parked += one(own.Speed == 0)
	s.fast += one(own.Speed >= 3)
	s.scansFull += one(own.Scans == own.Hull.Size)
	s.scansSpent += one(own.Scans <= 1)
}

func one(is bool) int {
	if is {
		return 1
	}
	return 0
}

func shareOfPhases(samples []sample, count func(*sample) int) Figure {
	return ratio(samples, 100, func(s *sample) (int, int) { return count(s), s.phaseEnds })
}

func mean(samples []sample, count func(*sample) int) Figure {
	return ratio(samples, 1, func(s *sample) (int, int) { return count(s), 1 })
}
