package space

import "github.com/allhands/allhands/game/enum"

// Matter is what a body is.
type Matter int

// The kinds of body.
const (
	// Asteroid stops shots and missiles. A ship ploughs through it, and is hurt.
	Asteroid Matter = iota
	// Nebula hides a ship, and drains its Shields.
	Nebula
	// Planet stops shots, missiles and ships, and bends a course that passes near.
	Planet
	// Matters counts the values above.
	Matters
)

var matterNames = enum.From(Asteroid, "asteroid", "nebula", "planet")

// String returns the name in files and text keys, such as "nebula".
func (m Matter) String() string { return matterNames.Of(m) }

// MarshalText writes the name.
func (m Matter) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the name.
func (m *Matter) UnmarshalText(text []byte) error { return matterNames.Parse(text, m) }

// WellDepth is how many hexes past its surface a planet bends a course.
const WellDepth = 2

// Body is one piece of terrain: all hexes within Radius of Hex.
type Body struct {
	Matter Matter `json:"kind"`
	Hex    Hex    `json:"hex"`
	Radius int    `json:"radius,omitzero"`
}

// Holds reports whether a hex lies in the body.
func (b *Body) Holds(hex Hex) bool { return b.Hex.Distance(hex) <= b.Radius }

// Terrain is all the bodies of a battle. It never changes, and nil is open space.
type Terrain []Body

// Blocks reports whether something solid lies between two hexes.
func (t Terrain) Blocks(from, to Hex) bool {
	line := to.Minus(from)
	length := line.dot(line)
	for i := range t {
		b := &t[i]
		here := b.Hex.Minus(from)
		if line.passes(here, b.Radius, length) && line.spans(here, length) &&
			b.Matter != Nebula && !b.Holds(from) && !b.Holds(to) {
			return true
		}
	}
	return false
}

// Hides reports whether a hex lies in a nebula.
func (t Terrain) Hides(hex Hex) bool {
	for i := range t {
		if t[i].Matter == Nebula && t[i].Holds(hex) {
			return true
		}
	}
	return false
}

func (t Terrain) solidAt(hex Hex) *Body {
	for i := range t {
		if t[i].Matter != Nebula && t[i].Holds(hex) {
			return &t[i]
		}
	}
	return nil
}

// within reports whether anything solid reaches to within some hexes of a place.
func (t Terrain) within(hex Hex, hexes int) bool {
	for i := range t {
		if t[i].Hex.Distance(hex) <= hexes+t[i].Radius && t[i].Matter != Nebula {
			return true
		}
	}
	return false
}

// Near appends to a list the bodies that reach to within some hexes of a place.
func (t Terrain) Near(hex Hex, hexes int, list Terrain) Terrain {
	for i := range t {
		if t[i].Hex.Distance(hex) <= hexes+t[i].Radius {
			list = append(list, t[i])
		}
	}
	return list
}

// Passage is what befell a ship on its way.
type Passage struct {
	// Struck is the body that it ran into, or nil.
	Struck *Body
	// Bent is set if a planet's pull has turned it.
	Bent bool
}

// Sail moves a ship for one phase. One that runs into something ends its move there, at Speed 1.
func (t Terrain) Sail(c *Course) Passage {
	if !t.within(c.Hex, c.Speed) {
		c.Hex = c.Hex.Moved(c.Heading, c.Speed)
		return Passage{Bent: c.Speed > 0 && t.bend(c)}
	}
	for range c.Speed {
		next := c.Hex.Moved(c.Heading, 1)
		body := t.solidAt(next)
		if body == nil || body.Holds(c.Hex) { // a ship can always leave what it is in
			c.Hex = next
			continue
		}
		c.Speed = 1
		if body.Matter == Planet {
			c.Heading, _ = body.Hex.Towards(c.Hex)
		} else {
			c.Hex = next
		}
		return Passage{Struck: body}
	}
	return Passage{Bent: c.Speed > 0 && t.bend(c)}
}

// bend turns a ship towards a planet that it has just passed, which swings it round and never into it.
func (t Terrain) bend(c *Course) bool {
	const starboardQuarter, portQuarter = 2, 4
	for i := range t {
		b := &t[i]
		if b.Matter != Planet || b.Hex.Distance(c.Hex) > b.Radius+WellDepth {
			continue
		}
		switch c.Shows(b.Hex) {
		case 1 << starboardQuarter:
			c.Heading = c.Heading.Turned(1)
			return true
		case 1 << portQuarter:
			c.Heading = c.Heading.Turned(-1)
			return true
		}
	}
	return false
}
