package ship

import "github.com/allhands/allhands/game/enum"

// Fate is whether a ship is in the battle, and if not, why.
type Fate int

// The fates. Of two ends that a ship meets at once, the earlier in this list counts.
const (
	InBattle Fate = iota
	Destroyed
	CrewLost
	Captured
	// Disabled is a ship that was to be stopped, and has been.
	Disabled
	WarpedOut
	// Awaited is a reinforcement that has yet to come.
	Awaited
	// Fates counts the values above.
	Fates
)

var fateNames = enum.From(InBattle,
	"in-battle", "destroyed", "crew-lost", "captured", "disabled", "warped-out", "awaited")

// String returns the fate's name in files and text keys, such as "crew-lost".
func (f Fate) String() string { return fateNames.Of(f) }

// MarshalText writes the name.
func (f Fate) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the name.
func (f *Fate) UnmarshalText(text []byte) error { return fateNames.Parse(text, f) }

// Out reports whether the ship has left the battle for good.
func (f Fate) Out() bool { return f != InBattle && f != Awaited }

// Survived reports whether the ship is still its crew's.
func (f Fate) Survived() bool { return f == InBattle || f >= WarpedOut }
