// Package team names the sides of a battle. A side has any number of ships.
package team

import "github.com/allhands/allhands/game/enum"

// Side is a team of ships. In a mission the player has the left one.
type Side int

// The sides.
const (
	Left Side = iota
	Right
	// Sides counts the values above.
	Sides
	// Nobody is the winner of a draw.
	Nobody Side = -1
)

var names = enum.From(Nobody, "none", "left", "right")

// String returns "left", "right" or "none".
func (s Side) String() string { return names.Of(s) }

// MarshalText writes the name.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the name.
func (s *Side) UnmarshalText(text []byte) error { return names.Parse(text, s) }
