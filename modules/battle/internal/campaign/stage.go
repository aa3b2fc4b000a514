package campaign

import (
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

// Stage is what a voyage waits for.
type Stage int

// The stages.
const (
	Reporting Stage = iota // the last entry of the log is to be read
	Charting               // the next stop is to be picked
	Choosing               // an event wants an answer
	Briefing               // a battle is about to begin
	Fighting
	Claiming // the first of the prizes is to be kept or sold
	Docked
	Ended
)

var stageNames = enum.From(Reporting,
	"reporting", "charting", "choosing", "briefing", "fighting", "claiming", "docked", "ended")

// String returns the stage's name in files.
func (s Stage) String() string { return stageNames.Of(s) }

// MarshalText writes the name.
func (s Stage) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the name.
func (s *Stage) UnmarshalText(text []byte) error { return stageNames.Parse(text, s) }

// Ending is how a voyage came to its end.
type Ending int

// The endings.
const (
	UnderWay Ending = iota
	Won
	Destroyed
	Taken    // captured, or left without a working bot
	Recalled // turned back from the last battle with no lead left
)

var endingNames = enum.From(UnderWay, "under-way", "won", "destroyed", "taken", "recalled")

// String returns the ending's name in files and text keys.
func (e Ending) String() string { return endingNames.Of(e) }

// MarshalText writes the name.
func (e Ending) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads the name.
func (e *Ending) UnmarshalText(text []byte) error { return endingNames.Parse(text, e) }

// moveOn takes up the most pressing thing that waits, and with none goes back to the map.
func (v *Voyage) moveOn() {
	switch {
	case v.Ending != UnderWay:
		v.Stage = Ended
	case len(v.Prizes) > 0:
		v.Stage = Claiming
	case v.Fight != nil:
		v.Stage = Briefing
	case v.Lead < 0:
		v.Lead = 0
		v.Fight, v.Stage = v.fightAt(v.Here(), setting().Hunters), Briefing
	case v.Dock != nil:
		v.Stage = Docked
		v.begin(DockEntry, lang.P("voyage.dock.title", "place", v.Here().Name))
	case v.Here().Kind == GuardStop:
		v.achieve(content.LeftFirstSector)
		v.enterSector(v.Sector + 1)
	default:
		v.Stage = Charting
	}
}

func (v *Voyage) enterSector(sector int) {
	v.Sector, v.At, v.Charted, v.Stage = sector, 0, false, Reporting
	v.Lead = v.terms().Lead + v.perk(ship.Hyperdrive)
	v.Map = v.drawMap()
	v.Here().Visited = true
	if v.Here().Kind == DockStop {
		v.Dock = v.openDock()
	}
	id := v.Region().ID
	v.begin(SectorEntry, lang.P("sector."+id)).Text = lang.P("sector." + id + ".text")
}

// arrive begins whatever is at a stop.
func (v *Voyage) arrive(stop int) {
	if v.Map[stop].Column == v.Here().Column {
		v.Lead--
	}
	v.At = stop
	here := v.Here()
	here.Visited = true
	switch here.Kind {
	case EventStop:
		v.Meeting, v.Stage = v.meet(), Choosing
		return
	case DockStop:
		v.Dock = v.openDock()
	default:
		v.Fight = v.FightAt(stop)
	}
	if v.AtLastStop() {
		v.achieve(content.ReachedLastStop)
	}
	v.moveOn()
}

// AtLastStop reports whether the ship has come to the battle that ends the voyage.
func (v *Voyage) AtLastStop() bool {
	return v.Sector == content.Sectors-1 && v.Here().Kind == GuardStop
}
