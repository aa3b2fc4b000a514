package ship

// Hex is a place on the map, in axial coordinates. Drawn with pointed tops and
// y running down, its centre lies at x = √3·(Q + R/2), y = 1.5·R.
type Hex struct{ Q, R int }

// Heading is one of six directions: 0 is east, and each further one 60° clockwise.
type Heading int

// Headings is the number of directions on the map.
const Headings = 6

var directions = [Headings]Hex{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}

// hexFaces gives the ship's face on each hex side, clockwise from the bow.
var hexFaces = [Headings]Face{Fore, Starboard, Starboard, Aft, Port, Port}

// Turned returns the heading after some turns of 60° to starboard, or if negative to port.
func (h Heading) Turned(turns int) Heading {
	return Heading(((int(h)+turns)%Headings + Headings) % Headings)
}

// moved returns the hex some steps away along a heading.
func (h Hex) moved(heading Heading, steps int) Hex {
	return Hex{h.Q + directions[heading].Q*steps, h.R + directions[heading].R*steps}
}

// Distance returns the number of steps to another hex.
func (h Hex) Distance(to Hex) int {
	q, r := to.Q-h.Q, to.R-h.R
	return max(q, -q, r, -r, q+r, -q-r)
}

// Towards returns the hex side by which the line to another hex leaves this
// one. On a corner there are two, in clockwise order, and otherwise both results
// are the same. For the hex itself they mean nothing.
func (h Hex) Towards(to Hex) (first, second Heading) {
	q, r := to.Q-h.Q, to.R-h.R
	// These are the scalar products of the line with the six directions.
	reach := [Headings]int{2*q + r, q + 2*r, r - q, -2*q - r, -q - 2*r, q - r}
	for side := Heading(1); side < Headings; side++ {
		switch {
		case reach[side] > reach[first]:
			first, second = side, side
		case reach[side] == reach[first]:
			second = side
		}
	}
	if second-first > 1 { // the corner between the last side and the first
		return second, first
	}
	return first, second
}

// Course is where a ship is and where it is going.
type Course struct {
	Hex     Hex
	Heading Heading
	Speed   int
}

// Sail moves the ship for one phase.
func (c *Course) Sail() { c.Hex = c.Hex.moved(c.Heading, c.Speed) }

// FaceOn returns the face that the ship shows in a direction of the map.
func (c Course) FaceOn(side Heading) Face { return hexFaces[side.Turned(-int(c.Heading))] }

// Facing returns the faces that the ship shows to a hex: one, two on some
// corners, and all four in its own hex.
func (c Course) Facing(hex Hex) Arc {
	if hex == c.Hex {
		return allRound
	}
	first, second := c.Hex.Towards(hex)
	return 1<<c.FaceOn(first) | 1<<c.FaceOn(second)
}
