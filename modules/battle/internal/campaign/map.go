package campaign

import (
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
)

// Kind is what lies at a stop.
type Kind int

// The kinds of stop.
const (
	// UnknownStop is one that the ship cannot see yet.
	UnknownStop Kind = iota
	StartStop
	BattleStop
	// EliteStop is a battle that is harder, and pays more.
	EliteStop
	EventStop
	DockStop
	// GuardStop is the set battle at a sector's end.
	GuardStop
)

var (
	kindNames  = enum.From(UnknownStop, "unknown", "start", "battle", "elite", "event", "dock", "guard")
	kindLetter = map[byte]Kind{'B': BattleStop, 'E': EliteStop, '?': EventStop, 'D': DockStop}
)

// String returns the kind's name in files and text keys.
func (k Kind) String() string { return kindNames.Of(k) }

// MarshalText writes the name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads the name.
func (k *Kind) UnmarshalText(text []byte) error { return kindNames.Parse(text, k) }

// Hostile reports whether a battle waits there.
func (k Kind) Hostile() bool { return k == BattleStop || k == EliteStop || k == GuardStop }

// Stop is a place on a sector's map. The stops are listed by Column, and within one from top to bottom.
type Stop struct {
	Name   string `json:"name"`
	Column int    `json:"column"`
	Kind   Kind   `json:"kind"`
	Enemy  string `json:"enemy,omitzero"`
	// Sign is what can be seen of an event from afar.
	Sign content.Picture `json:"sign,omitzero"`
	// Next lists the stops of the next column that can be reached from it.
	Next    []int `json:"next,omitempty"`
	Visited bool  `json:"visited,omitzero"`
}

func (v *Voyage) drawMap() []Stop {
	rolls, recipe := v.rolls(forMap, 0), v.Region()
	stops := []Stop{{Kind: DockStop}}
	if v.Sector == 0 {
		stops[0].Kind = StartStop
	}
	// Dealing the enemies like cards keeps like ones apart.
	enemies, dealt := shuffled(rolls, setting().Patrols(v.Sector)), 0
	events := shuffled(rolls, v.unmet())
	for i, column := range recipe.Columns {
		for _, letter := range shuffled(rolls, []byte(column)) {
			stop := Stop{Column: i + 1, Kind: kindLetter[letter]}
			if stop.Kind.Hostile() {
				stop.Enemy = enemies[dealt%len(enemies)].ID
				dealt++
			} else if stop.Kind == EventStop {
				stop.Sign = events[len(stops)%len(events)].Picture
			}
			stops = append(stops, stop)
		}
	}
	stops = append(stops, Stop{Column: len(recipe.Columns) + 1, Kind: GuardStop, Enemy: recipe.Guards[0]})
	for column := range len(recipe.Columns) + 1 {
		link(rolls, stops, Column(stops, column), Column(stops, column+1))
	}
	places := shuffled(new(dice.New(v.Seed, 0, 0, int(forPlaces))), setting().Places)
	for i := range stops {
		stops[i].Name = places[(v.Sector*len(places)/content.Sectors+i)%len(places)]
	}
	return stops
}

// Column returns the stops of one column of a map, from top to bottom.
func Column(stops []Stop, column int) (found []int) {
	for i := range stops {
		if stops[i].Column == column {
			found = append(found, i)
		}
	}
	return found
}

// link joins two columns like a zip, so that every stop has a way in and a way on, and no two ways cross.
func link(rolls *dice.Stream, stops []Stop, from, to []int) {
	for i, j := 0, 0; i < len(from) && j < len(to); {
		stops[from[i]].Next = append(stops[from[i]].Next, to[j])
		// Whichever side lags behind takes the next step, give or take a little.
		lag := (2*j+1)*len(from) - (2*i+1)*len(to) + rolls.IntN(5) - 2
		if j == len(to)-1 || i < len(from)-1 && lag > 0 {
			i++
		} else {
			j++
		}
	}
}
