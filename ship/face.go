package ship

import (
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/ship/space"
)

// Face is a side of a ship.
type Face int

// The faces, clockwise from the bow.
const (
	Fore Face = iota
	Starboard
	Aft
	Port
	// Faces counts the values above.
	Faces
)

var faceNames = enum.From(Fore, "fore", "starboard", "aft", "port")

// String returns the face's name in files and text keys, such as "port".
func (f Face) String() string { return faceNames.Of(f) }

// MarshalText writes the name.
func (f Face) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the name.
func (f *Face) UnmarshalText(text []byte) error { return faceNames.Parse(text, f) }

// outward is the step on the deck that leads towards the face.
func (f Face) outward() (dx, dy int) {
	return [...]int{0, 1, 0, -1}[f], [...]int{-1, 0, 1, 0}[f]
}

// hexFaces gives the ship's face on each hex side, clockwise from the bow.
var hexFaces = [space.Headings]Face{Fore, Starboard, Starboard, Aft, Port, Port}

// Arc is a set of faces.
type Arc uint8

// allRound is the arc of all four faces.
const allRound Arc = 1<<Faces - 1

// Has reports whether the arc includes the face.
func (a Arc) Has(f Face) bool { return a&(1<<f) != 0 }

// Sides returns the hex sides that the arc's faces lie on.
func (a Arc) Sides() (sides space.Sides) {
	for side, face := range hexFaces {
		if a.Has(face) {
			sides |= 1 << side
		}
	}
	return sides
}
