package play

import (
	"slices"

	"github.com/allhands/allhands/game/store"
)

const (
	habitsName    = "factory/habits.json"
	habitsVersion = 1
)

var speeds = []float64{0.5, 1, 2, 4}

// habits is how the player last had the race screen.
type habits struct {
	Version int     `json:"version"`
	Scout   bool    `json:"scout"`
	Speed   float64 `json:"speed"`
}

func (s *Screen) recallHabits() {
	s.habits.Scout = true
	s.app.Report(store.Load(s.app.Store, habitsName, habitsVersion, &s.habits))
	if slices.Contains(speeds, s.habits.Speed) {
		s.clock.Speed = s.habits.Speed
	}
	_, coached := s.table.(Coach)
	s.scouting = s.habits.Scout || coached
	s.habits = habits{habitsVersion, s.scouting, s.clock.Speed}
}

// keepHabits saves at once, since a browser's page gives no warning before it goes.
func (s *Screen) keepHabits() {
	now := habits{habitsVersion, s.scouting, s.clock.Speed}
	if now != s.habits {
		s.habits = now
		s.app.Report(store.Save(s.app.Store, habitsName, now))
	}
}
