package content

import (
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/ship"
)

// Module is a kind of module that files give by its name.
type Module ship.Kind

var moduleNames = func() enum.Names[Module] {
	var names []string
	for kind := range ship.Kinds {
		names = append(names, kind.String())
	}
	return enum.From(Module(ship.Empty), names...)
}()

// Kind returns it as the ship's rules know it.
func (m Module) Kind() ship.Kind { return ship.Kind(m) }

// MarshalText writes the name.
func (m Module) MarshalText() ([]byte, error) { return []byte(moduleNames.Of(m)), nil }

// UnmarshalText reads the name.
func (m *Module) UnmarshalText(text []byte) error { return moduleNames.Parse(text, m) }

// Feat is something done on a voyage that earns a ship.
type Feat int

// The feats.
const (
	NoFeat Feat = iota
	LeftFirstSector
	TookPrize
	ReachedLastStop
	// Feats counts the values above.
	Feats
)

var featNames = enum.From(NoFeat, "nothing", "second-sector", "prize", "last-stop")

// String returns the feat's name in files and text keys.
func (f Feat) String() string { return featNames.Of(f) }

// MarshalText writes the name.
func (f Feat) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the name.
func (f *Feat) UnmarshalText(text []byte) error { return featNames.Parse(text, f) }

// Picture is what an event shows beside the player's ship.
type Picture int

// The pictures. Ship and Wreck show the event's hull.
const (
	Beacon Picture = iota
	Station
	Rocks
	Cloud
	Planet
	Ship
	Wreck
	// Aboard shows nothing, for what happens among the crew.
	Aboard
)

var pictureNames = enum.From(Beacon, "beacon", "station", "rocks", "cloud", "planet", "ship", "wreck", "aboard")

// String returns the picture's name in files and text keys.
func (p Picture) String() string { return pictureNames.Of(p) }

// MarshalText writes the name.
func (p Picture) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the name.
func (p *Picture) UnmarshalText(text []byte) error { return pictureNames.Parse(text, p) }
