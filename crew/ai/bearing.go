package ai

import "github.com/allhands/allhands/ship/space"

// The sides to which one turn brings the bow.
const (
	starboard space.Heading = 1
	port      space.Heading = space.Headings - 1
)

// turnTowards returns a course's heading after one turn towards a hex, if it needs one.
func turnTowards(c space.Course, hex space.Hex) space.Heading {
	if hex == c.Hex {
		return c.Heading
	}
	return twiceRound[c.Heading+turnTo[sideOf(direction(hex.Minus(c.Hex)), c.Heading)]]
}

// direction returns the heading that comes closest to an offset.
func direction(offset space.Hex) space.Heading {
	first, _ := space.Hex{}.Towards(offset)
	return first
}

// sideOf returns on which side of a ship with some heading a direction lies.
func sideOf(direction, heading space.Heading) space.Heading {
	return twiceRound[space.Headings+direction-heading]
}

// The pilot looks these up, because a processor cannot guess which way a comparison of sides will go.
var (
	twiceRound = [2 * space.Headings]space.Heading{0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5}
	// For each side: the first turn towards it, the number of turns, and whether it is the stern.
	turnTo  = [space.Headings]space.Heading{space.Ahead, starboard, starboard, starboard, port, port}
	offBow  = [space.Headings]int{0, 1, 2, 3, 2, 1}
	isStern = [space.Headings]int{space.Astern: 1}
)
