// Package space is the map that ships fly on: hexes and courses, terrain, and missiles. It is pure, and
// counts in whole numbers only, so that a course is the same on every machine.
package space

import "math/bits"

// Hex is a place on the map, in axial coordinates. Drawn with pointed tops and
// y running down, its centre lies at x = √3·(Q + R/2), y = 1.5·R.
type Hex struct {
	Q int `json:"q"`
	R int `json:"r"`
}

// Heading is one of six directions: 0 is east, and each further one 60° clockwise.
type Heading int

// Headings is the number of directions on the map.
const Headings = 6

// The directions as a ship sees them, where they have a name.
const (
	Ahead  Heading = 0
	Astern Heading = Headings / 2
)

var directions = [Headings]Hex{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}

// Turned returns the heading after some turns of 60° to starboard, or if negative to port.
func (h Heading) Turned(turns int) Heading {
	h = (h + Heading(turns)) % Headings
	if h < 0 {
		return h + Headings
	}
	return h
}

// Moved returns the hex some steps away along a heading.
func (h Hex) Moved(heading Heading, steps int) Hex {
	return Hex{h.Q + directions[heading].Q*steps, h.R + directions[heading].R*steps}
}

// Plus returns the hex at an offset from this one.
func (h Hex) Plus(offset Hex) Hex { return Hex{h.Q + offset.Q, h.R + offset.R} }

// Minus returns the offset from another hex to this one.
func (h Hex) Minus(from Hex) Hex { return Hex{h.Q - from.Q, h.R - from.R} }

// Distance returns the number of steps to another hex.
func (h Hex) Distance(to Hex) int {
	q, r := to.Q-h.Q, to.R-h.R
	return (max(q, -q) + max(r, -r) + max(q+r, -q-r)) >> 1
}

// dot returns twice the scalar product of two offsets.
func (h Hex) dot(o Hex) int { return 2*h.Q*o.Q + h.Q*o.R + h.R*o.Q + 2*h.R*o.R }

// Towards returns the hex side by which the line to another hex leaves this
// one. On a corner there are two, in clockwise order, and otherwise both results
// are the same. For the hex itself they mean nothing.
func (h Hex) Towards(to Hex) (first, second Heading) {
	offset := to.Minus(h)
	// The three lines through the corners cut the map into the six sides.
	index := 9*sign(offset.Q-offset.R) + 3*sign(offset.Q+2*offset.R) + sign(2*offset.Q+offset.R)
	sides := &sidesByCorners[index+len(sidesByCorners)/2]
	return sides[0], sides[1]
}

// sign returns -1, 0 or 1. It takes no branch, since a pilot asks for directions that no processor can guess.
func sign(n int) int { return n>>(bits.UintSize-1) - (-n)>>(bits.UintSize-1) }

// sidesByCorners holds the answers of Towards, by the side of each corner line on which a hex lies.
var sidesByCorners = [27][2]Heading{
	0: {3, 3}, 3: {2, 3}, 6: {2, 2}, 7: {1, 2}, 8: {1, 1}, 9: {3, 4}, 13: {5, 0},
	17: {0, 1}, 18: {4, 4}, 19: {4, 5}, 20: {5, 5}, 23: {5, 0}, 26: {0, 0},
}

// Between reports whether the line from one hex to another passes within a radius of this one, on its way.
// With radius 0, the line must cross the hex itself.
func (h Hex) Between(from, to Hex, radius int) bool {
	line, here := to.Minus(from), h.Minus(from)
	length := line.dot(line)
	return line.passes(here, radius, length) && line.spans(here, length)
}

// passes reports whether the endless line along this offset comes within a radius of another. Length is
// the offset's dot with itself.
func (h Hex) passes(o Hex, radius, length int) bool {
	// The cross product is the distance from the line, times the line's length, in units of √3/2.
	across, width := int64(h.Q*o.R-h.R*o.Q), int64(2*radius+1)
	return 6*across*across < width*width*int64(length)
}

// spans reports whether another offset lies abreast of this one, past its start and short of its end.
func (h Hex) spans(o Hex, length int) bool {
	along := h.dot(o)
	return along > 0 && along < length
}
