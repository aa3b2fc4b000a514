package content

import "github.com/allhands/allhands/game/enum"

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
