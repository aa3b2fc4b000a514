package mission

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// MaxStars is what a mission gives at most: one for the win, and one for each feat.
const MaxStars = 3

// Feat is a way to win well.
type Feat int

// The feats, each with what its Count is.
const (
	InTime     Feat = iota // within so many phases
	HullLeft               // so many percent of its Hull bar left to each ship of the left side
	WholeCrew              // no bot lost
	WholeFleet             // no ship lost
	Victories              // so many enemy ships put out of the battle
	Prize                  // an enemy ship captured
)

var featNames = enum.From(InTime, "time", "hull", "crew", "fleet", "victories", "prize")

// mostOfFeat bounds the Count of the feats that have one.
var mostOfFeat = map[Feat]int{InTime: mostPhases, HullLeft: 100, Victories: battle.MaxFleet}

// UnmarshalText reads the feat's name.
func (f *Feat) UnmarshalText(text []byte) error { return featNames.Parse(text, f) }

// Star is a feat that a mission asks for.
type Star struct {
	Feat  Feat
	Count int
}

// Phrase says what it takes.
func (s Star) Phrase() lang.Phrase {
	return lang.P("star."+featNames.Of(s.Feat), "count", lang.N(s.Count))
}

// Holds reports whether a win in this state would earn the star.
func (s Star) Holds(state *battle.State) bool {
	own, enemies := state.Fleet(team.Left), state.Fleet(team.Right)
	switch s.Feat {
	case InTime:
		return state.Played <= s.Count
	case HullLeft:
		return !slices.ContainsFunc(own, func(o *ship.Ship) bool { return !o.Fate.Survived() || o.HullLeft() < s.Count })
	case WholeCrew:
		return !slices.ContainsFunc(state.Bots, func(b crew.Bot) bool {
			return b.Team == team.Left && (b.State == crew.Lost || !state.Ship(b.Home).Fate.Survived())
		})
	case WholeFleet:
		return !slices.ContainsFunc(own, func(o *ship.Ship) bool { return !o.Fate.Survived() })
	case Victories:
		return len(slices.DeleteFunc(enemies, func(e *ship.Ship) bool { return !e.Fate.Out() })) >= s.Count
	}
	return slices.ContainsFunc(enemies, func(e *ship.Ship) bool { return e.Fate == ship.Captured })
}

// Earned returns the stars for a battle that is over.
func (m *Mission) Earned(final *battle.State) (stars int) {
	if final.Result.Winner != team.Left {
		return 0
	}
	for _, star := range m.Stars {
		if star.Holds(final) {
			stars++
		}
	}
	return 1 + stars
}

func (r *reader) star(entry starEntry, path string) Star {
	star := Star{Count: entry.Count}
	r.word(entry.For, &star.Feat, path+"/for")
	if most, counts := mostOfFeat[star.Feat]; counts {
		r.between(star.Count, 1, most, path+"/count")
	} else {
		r.need(star.Count == 0, path+"/count", "scenario.unused", "key", "count")
	}
	return star
}
