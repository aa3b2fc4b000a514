package mission

import (
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle"
)

const (
	progressFile    = "battle/missions.json"
	progressVersion = 1
)

// Progress is what the player has earned.
type Progress struct {
	Version int `json:"version"`
	// Stars holds the most from one battle, by the mission's name. One that was tried and never won has 0.
	Stars map[string]int `json:"stars"`
}

// LoadProgress reads the player's progress. With an error, there is none.
func LoadProgress(home store.Store) (Progress, error) {
	p := Progress{Version: progressVersion}
	err := store.Load(home, progressFile, progressVersion, &p)
	return p, err
}

// Record keeps the stars of a battle that is over, unless an earlier one earned more.
func (m *Mission) Record(home store.Store, final *battle.State) error {
	if m.Name == "" {
		return nil
	}
	stars := m.Earned(final)
	return store.Update(home, progressFile, progressVersion, func(p *Progress) {
		if p.Stars == nil {
			p.Stars = map[string]int{}
		}
		p.Version, p.Stars[m.Name] = progressVersion, max(p.Stars[m.Name], stars)
	})
}
