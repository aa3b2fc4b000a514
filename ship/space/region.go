package space

import (
	"slices"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/enum"
)

// Region is a kind of terrain, from which a seed makes the bodies.
type Region int

// The regions.
const (
	Open Region = iota
	Asteroids
	Nebulae
	Orbit
	// Regions counts the values above.
	Regions
)

var regionNames = enum.From(Open, "open", "asteroids", "nebula", "planet")

// String returns the name in files, flags and text keys, such as "planet".
func (r Region) String() string { return regionNames.Of(r) }

// MarshalText writes the name.
func (r Region) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads the name.
func (r *Region) UnmarshalText(text []byte) error { return regionNames.Parse(text, r) }

// scatter is how many pairs of one kind of body a region has, and how large they are.
type scatter struct {
	matter                   Matter
	pairs, smallest, largest int
}

var scatters = [Regions][]scatter{
	Asteroids: {{Asteroid, 2, 1, 1}, {Asteroid, 3, 0, 0}},
	Nebulae:   {{Nebula, 2, 2, 3}, {Asteroid, 1, 0, 1}},
	Orbit:     {{Asteroid, 2, 0, 0}},
}

// Make returns terrain for two sides that start at the origin and some hexes east of it. Each body has
// a twin opposite the middle, so that both sides see the same. Nothing lies close to a starting place.
func (r Region) Make(seed uint64, apart int, starts []Hex) Terrain {
	const planetRadius, spread, tries, room = 2, 11, 40, 4
	var terrain Terrain
	fits := func(b Body) bool {
		crowds := func(other Body) bool { return other.Hex.Distance(b.Hex) <= other.Radius+b.Radius+2 }
		near := func(start Hex) bool { return start.Distance(b.Hex) <= b.Radius+room }
		return !slices.ContainsFunc(terrain, crowds) && !slices.ContainsFunc(starts, near)
	}
	middle := Hex{Q: apart / 2}
	if r == Orbit {
		// Where the sides start too close for it, the planet lies beside them.
		planet := Body{Planet, middle, planetRadius}
		for !fits(planet) {
			planet.Hex = planet.Hex.Plus(Hex{-1, 2})
		}
		terrain = append(terrain, planet)
	}
	rolls := dice.New(seed, -1, 0, int(r)+1)
	for _, s := range scatters[r] {
		for placed, tried := 0, 0; placed < s.pairs && tried < tries; tried++ {
			offset := Hex{rolls.IntN(2*spread+1) - spread, rolls.IntN(2*spread+1) - spread}
			body := Body{s.matter, middle.Plus(offset), s.smallest + rolls.IntN(s.largest-s.smallest+1)}
			twin := Body{s.matter, Hex{Q: apart}.Minus(body.Hex), body.Radius}
			if middle.Distance(body.Hex) <= spread && body.Hex.Distance(twin.Hex) > 2*body.Radius+2 && fits(body) && fits(twin) {
				terrain = append(terrain, body, twin)
				placed++
			}
		}
	}
	return terrain
}
