package campaign

import (
	"slices"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

// Voyage is the whole state of a campaign. Its JSON is part of the saved format.
type Voyage struct {
	Seed  uint64        `json:"seed"`
	Level content.Level `json:"level"`
	// Start is the name of the hull that it began with.
	Start string `json:"start"`
	Stage Stage  `json:"stage"`
	// Ending is known from the last report on, before the Stage is Ended.
	Ending Ending `json:"ending,omitzero"`

	Ship Vessel `json:"ship"`
	// Frame is the most modules that the ship has had, and so can carry without paying for more.
	Frame   int      `json:"frame"`
	Crew    []Bot    `json:"crew"`
	Fallen  []Bot    `json:"fallen,omitempty"`
	Escorts []Vessel `json:"escorts,omitempty"`
	Salvage int      `json:"salvage"`

	// Sector counts from 0. The ship is At one of the stops of its Map, and Lead jumps ahead of the Recall.
	Sector int    `json:"sector"`
	Map    []Stop `json:"map"`
	At     int    `json:"at"`
	Lead   int    `json:"lead"`
	// Charted is set once the whole sector is known.
	Charted bool `json:"charted,omitzero"`

	// What is under way at the stop, or waits there.
	Meeting *Meeting `json:"meeting,omitempty"`
	Fight   *Fight   `json:"fight,omitempty"`
	Dock    *Dock    `json:"dock,omitempty"`
	Prizes  []Vessel `json:"prizes,omitempty"`

	// Met lists the events so far, and Due those that are to follow from them.
	Met []string  `json:"met,omitempty"`
	Due []Meeting `json:"due,omitempty"`
	// Named is the number of bots that have been given a name.
	Named int            `json:"named"`
	Feats []content.Feat `json:"feats,omitempty"`
	Log   []Entry        `json:"log"`
}

// New returns a voyage at its first report. Start must be the hull of one of the setting's starts.
func New(seed uint64, level content.Level, start string) *Voyage {
	begin := setting().Start(start)
	hull := begin.Ship()
	v := &Voyage{Seed: seed, Level: level, Start: start, Frame: len(hull.Modules)}
	v.Ship, v.Salvage = Vessel{Name: begin.Name, Hull: hull}, v.terms().Salvage
	v.enterSector(0)
	for role, count := range begin.Crew {
		for range count {
			v.enlist(v.newBot(ship.Role(role)))
		}
	}
	return v
}

func setting() *content.Content { return content.Builtin() }

func (v *Voyage) terms() *content.Terms { return &setting().Levels[v.Level] }

// Region returns the recipe of the present sector.
func (v *Voyage) Region() *content.Sector { return &setting().Sectors[v.Sector] }

// Here returns the stop that the ship is at.
func (v *Voyage) Here() *Stop { return &v.Map[v.At] }

// purpose keeps the rolls at one stop apart. Saved voyages go on with these numbers.
type purpose int

const (
	forMap purpose = iota
	forPlaces
	forEvent
	forOutcome
	forBattle
	forTraits
	forDock
	forLook
	forChatter
)

// rolls returns the dice for something at the present stop. N tells apart what can happen there more than once.
func (v *Voyage) rolls(why purpose, n int) *dice.Stream {
	const stopsPerSector = 100
	return new(dice.New(v.Seed, v.Sector*stopsPerSector+v.At, n, int(why)))
}

func pick[T any](rolls *dice.Stream, from []T) T { return from[rolls.IntN(len(from))] }

func shuffled[T any](rolls *dice.Stream, list []T) []T {
	list = slices.Clone(list)
	rolls.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

func (v *Voyage) achieve(feat content.Feat) {
	if !slices.Contains(v.Feats, feat) {
		v.Feats = append(v.Feats, feat)
	}
}
