// Package puzzle holds the rover's puzzles: a few maps each, drawn by hand, that one set of rules must all clear.
package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

// Score is what a solution takes. Less is better.
type Score struct {
	// Turns is the sum over all maps.
	Turns int `json:"turns"`
	// Conditions counts the comparisons in the file. Groups and the use of a name are free.
	Conditions int `json:"conditions"`
}

// Puzzle is about one idea.
type Puzzle struct {
	// Name is that of its maps in assets/puzzles, and the middle of its text keys.
	Name string
	// Limit is the turns allowed on each map.
	Limit int
	Par   Score

	foggy bool
	// power and fatalRadiation are 0 where they are as in free play.
	power, fatalRadiation int
}

// All returns the puzzles, easiest first.
func All() []*Puzzle { return slices.Clone(all) }

var all = []*Puzzle{
	{Name: "breadcrumbs", Limit: 30, Par: Score{52, 1}},
	{Name: "crossroads", Limit: 12, Par: Score{16, 4}},
	{Name: "long-haul", Limit: 50, Par: Score{103, 2}},
	{Name: "storm-coast", Limit: 24, Par: Score{57, 3}},
	{Name: "lake", Limit: 24, Par: Score{70, 4}},
	{Name: "causeway", Limit: 23, Par: Score{76, 4}},
	{Name: "valley", Limit: 24, Par: Score{72, 4}},
	{Name: "comb", Limit: 32, Par: Score{65, 4}},
	{Name: "fog-road", Limit: 26, Par: Score{76, 5}, foggy: true},
	{Name: "hot-crossing", Limit: 36, Par: Score{76, 5}, power: 4},
	{Name: "minefield", Limit: 24, Par: Score{58, 6}, fatalRadiation: 1},
	{Name: "numbered", Limit: 36, Par: Score{108, 5}},
	{Name: "piers", Limit: 20, Par: Score{52, 4}},
	{Name: "bay", Limit: 22, Par: Score{67, 8}},
	{Name: "labyrinth", Limit: 170, Par: Score{138, 10}},
}

// Named returns the puzzle with this name, in any letter case.
func Named(name string) (*Puzzle, error) {
	names := make([]string, len(all))
	for i, p := range all {
		names[i] = p.Name
		if strings.EqualFold(p.Name, name) {
			return p, nil
		}
	}
	return nil, lang.P("rover.puzzle.unknown", "name", lang.Line(name)).With("hint", textfile.Hint(name, names))
}

// Number counts from 1.
func (p *Puzzle) Number() int { return slices.Index(all, p) + 1 }

// Title names the puzzle.
func (p *Puzzle) Title() lang.Phrase { return lang.P("rover.puzzle." + p.Name + ".title") }

// Task says what is to be done.
func (p *Puzzle) Task() lang.Phrase { return lang.P("rover.puzzle." + p.Name + ".task") }

// Hint leads towards a solution.
func (p *Puzzle) Hint() lang.Phrase { return lang.P("rover.puzzle." + p.Name + ".hint") }

// Start returns the rules that the player begins with.
func (p *Puzzle) Start() *textfile.Text {
	given := pilot.Asset("puzzle")
	if p.Number() == 1 {
		given = pilot.Asset("puzzle-first")
	}
	return textfile.New("puzzle-"+p.Name, given.Content)
}

// Worlds returns the start of each map. Its seed is fixed, so storms blow alike on every try.
func (p *Puzzle) Worlds() (worlds []rover.World) {
	tuning := rover.StandardTuning()
	tuning.TurnsPerLevel, tuning.FatalRadiation = p.Limit, cmp.Or(p.fatalRadiation, tuning.FatalRadiation)
	for i, landing := range landings(p.Name) {
		landing.Power, landing.Charted = cmp.Or(p.power, tuning.MaxPower), !p.foggy
		worlds = append(worlds, landing.World(uint64(10*p.Number()+i), tuning))
	}
	return worlds
}

// Stars returns how many of three a solution earns: one for itself, and one for each par that it meets.
func (p *Puzzle) Stars(s Score) int {
	stars := 1
	if s.Turns <= p.Par.Turns {
		stars++
	}
	if s.Conditions <= p.Par.Conditions {
		stars++
	}
	return stars
}
