// Package mission reads scenario files: a battle with a briefing, stars to earn, limits on what the player
// may change, and steps that teach. docs/missions.md describes the format.
package mission

import (
	"cmp"
	"encoding/json"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
)

// Mission is a scenario file, read. It never changes.
type Mission struct {
	// Name is how progress and saved battles know it. It is empty for a file from outside the library.
	Name                  string
	Title, Briefing, Hint Words
	Limits                captain.Limits
	// Hulls are those that the player may choose from for the first ship, its own first.
	Hulls []*ship.Hull
	// Stars are the feats that each earn one, beside the win.
	Stars []Star
	Steps []Step

	match scenario.Match
}

// Match returns the battle for a seed.
func (m *Mission) Match(seed uint64) scenario.Match {
	match := m.match
	match.Seed, match.Mission = seed, m.Name
	return match
}

// Under returns the mission with other rules. That has no name, and so earns no stars.
func (m *Mission) Under(rules *ship.Rules) *Mission {
	changed := *m
	changed.Name, changed.match.Rules = "", rules
	return &changed
}

// Stakes says which ships decide a battle by being lost.
func Stakes(s *battle.State) (stakes []lang.Phrase) {
	for i, e := range s.Scenario.Ships {
		if e.Vital {
			stakes = append(stakes, lang.P("objectives.vital."+e.Team.String(), "ship", s.Ships[i].Name))
		}
	}
	return stakes
}

// Words are a text in each language that its writer has given.
type Words map[lang.Code]string

// In returns the text in a language, or else in another.
func (w Words) In(code lang.Code) string {
	return cmp.Or(w[code], w[lang.English], w[lang.German])
}

// UnmarshalJSON reads a text for each language, or one for all. It leaves anything else as no Words
// but not nil, for the reader to locate.
func (w *Words) UnmarshalJSON(data []byte) error {
	var one string
	if json.Unmarshal(data, &one) == nil {
		*w = Words{lang.English: one}
	} else if json.Unmarshal(data, (*map[lang.Code]string)(w)) != nil {
		*w = Words{}
	}
	return nil
}
