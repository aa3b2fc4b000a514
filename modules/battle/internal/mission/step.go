package mission

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// Step is something that a mission says in mid-battle. It pauses until the player has done a Deed.
type Step struct {
	Say Words
	// It is due After so many phases since the step before, once When holds.
	After int
	When  Occasion
	Until Deed
	// At is a place in space to point out.
	At crew.Choice[space.Hex]
}

// Deed is something that the player does.
type Deed int

// The deeds.
const (
	Read Deed = iota
	PickBot
	PickRoom
	SetCourse
	Target
	Aim
	Board
	AskPower
	Send
	Hold
	Fire
)

var deedNames = enum.From(Read,
	"read", "bot", "room", "course", "target", "aim", "board", "power", "send", "hold", "fire")

// UnmarshalText reads the deed's name.
func (d *Deed) UnmarshalText(text []byte) error { return deedNames.Parse(text, d) }

// Occasion is a state of the player's first ship.
type Occasion int

// The occasions.
const (
	Always Occasion = iota
	Markers
	Damaged
	AtTheMark
	InRange
	GunsReady
)

var occasionNames = enum.From(Always, "always", "markers", "damaged", "at-the-mark", "in-range", "guns-ready")

// UnmarshalText reads the occasion's name.
func (o *Occasion) UnmarshalText(text []byte) error { return occasionNames.Parse(text, o) }

// Holds reports whether it is the occasion, before the chair's next phase.
func (o Occasion) Holds(c *captain.Chair) bool {
	own := c.State.Ship(c.State.Flagship(team.Left))
	switch o {
	case Markers:
		return slices.ContainsFunc(own.Modules[:], func(m ship.Condition) bool { return m.UsedMarkers > 0 })
	case Damaged:
		return slices.ContainsFunc(own.Modules[:], func(m ship.Condition) bool { return !m.Whole() })
	case AtTheMark:
		return !c.Orders(own.ID).Course.Given
	case InRange:
		return 2*c.Shot(own.ID, c.Enemy(own.ID).ID, crew.Choice[ship.ModuleID]{}).Chance >= ship.Certain
	case GunsReady:
		return c.VolleyReady(own.ID)
	}
	return true
}

func (r *reader) step(entry stepEntry, path string) Step {
	step := Step{Say: r.words(entry.Say, maxStepText, path+"/say"), After: entry.After}
	r.need(step.Say.In(lang.English) != "", path+"/say", "scenario.missing", "key", "say")
	r.between(step.After, 0, mostPhases, path+"/after")
	if entry.When != "" {
		r.word(entry.When, &step.When, path+"/when")
	}
	if entry.Until != "" {
		r.word(entry.Until, &step.Until, path+"/until")
	}
	if entry.At != nil {
		step.At = crew.Choose(r.hex(entry.At, path+"/at"))
	}
	return step
}
