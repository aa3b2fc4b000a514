package logbook

import (
	"slices"

	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
)

const (
	honoursFile    = "voyage/honours.json"
	honoursVersion = 1
)

// Honours are what outlasts a voyage.
type Honours struct {
	Version int            `json:"version"`
	Feats   []content.Feat `json:"feats"`
	// Best is the highest score at each difficulty.
	Best [content.Levels]int `json:"best"`
}

// Hardest returns the hardest level at which a voyage has scored, and Easy for a newcomer.
func (h *Honours) Hardest() content.Level {
	level := content.Levels - 1
	for level > content.Easy && h.Best[level] == 0 {
		level--
	}
	return level
}

// LoadHonours returns those in the store. With an error there are none.
func LoadHonours(home store.Store) (*Honours, error) {
	h := &Honours{}
	return h, store.Load(home, honoursFile, honoursVersion, h)
}

// Earned reports whether the player may start in a ship.
func (h *Honours) Earned(start *content.Start) bool {
	return start.EarnedBy == content.NoFeat || slices.Contains(h.Feats, start.EarnedBy)
}

// Note adds a voyage's feats and, once it has ended, its score. It returns the ships that this has earned.
func (h *Honours) Note(home store.Store, v *campaign.Voyage) (earned []*content.Start, err error) {
	more := Honours{Feats: slices.Clone(v.Feats)}
	if v.Ending != campaign.UnderWay {
		_, more.Best[v.Level] = v.Score()
	}
	for _, start := range content.Builtin().Starts {
		if more.Earned(start) && !h.Earned(start) {
			earned = append(earned, start)
		}
	}
	feats, best := len(h.Feats), h.Best
	more.addTo(h)
	if len(h.Feats) == feats && h.Best == best {
		return nil, nil
	}
	return earned, store.Update(home, honoursFile, honoursVersion, more.addTo)
}

func (h *Honours) addTo(all *Honours) {
	all.Version = honoursVersion
	all.Feats = slices.Compact(slices.Sorted(slices.Values(slices.Concat(all.Feats, h.Feats))))
	for level, best := range h.Best {
		all.Best[level] = max(all.Best[level], best)
	}
}
