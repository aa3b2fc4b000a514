package space

// Course is where a ship is and where it is going.
type Course struct {
	Hex     Hex     `json:"hex"`
	Heading Heading `json:"heading"`
	Speed   int     `json:"speed"`
}

// Sides is a set of a ship's six hex sides. Bit 0 is Ahead, and the others follow clockwise.
type Sides uint8

// AllSides is the set of all six.
const AllSides Sides = 1<<Headings - 1

// Has reports whether the set holds a side, counted from the bow.
func (s Sides) Has(side Heading) bool { return s&(1<<side) != 0 }

// Shows returns the sides that the ship shows to a hex: one, two on a corner, and all in its own hex.
func (c Course) Shows(to Hex) Sides {
	if to == c.Hex {
		return AllSides
	}
	first, second := c.Hex.Towards(to)
	return (Sides(1<<first | 1<<second)).SeenFrom(c.Heading)
}

// SeenFrom turns a set of the map's directions into the sides of a ship with that heading.
func (s Sides) SeenFrom(heading Heading) Sides {
	return (s>>heading | s<<(Headings-heading)) & AllSides
}
