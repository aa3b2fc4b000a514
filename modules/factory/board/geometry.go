package board

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Dir is a compass direction. In JSON it is "n", "e", "s" or "w".
type Dir uint8

// The directions, clockwise.
const (
	North Dir = iota
	East
	South
	West
)

const dirLetters = "nesw"

// Dirs lists the four directions, clockwise from north.
func Dirs() [4]Dir { return [4]Dir{North, East, South, West} }

// Right is the direction a quarter turn clockwise.
func (d Dir) Right() Dir { return (d + 1) % 4 }

// Opposite is the direction half a turn away.
func (d Dir) Opposite() Dir { return (d + 2) % 4 }

// Left is the direction a quarter turn anticlockwise.
func (d Dir) Left() Dir { return (d + 3) % 4 }

// String is the direction's letter, in lower case.
func (d Dir) String() string { return dirLetters[d%4 : d%4+1] }

// MarshalText writes the direction's letter.
func (d Dir) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a direction's letter, in either case.
func (d *Dir) UnmarshalText(text []byte) error {
	i := strings.Index(dirLetters, strings.ToLower(string(text)))
	if len(text) != 1 || i < 0 {
		return fmt.Errorf("%q is no direction: use n, e, s or w", text)
	}
	*d = Dir(i)
	return nil
}

// Pos is the position of a square. In JSON it is [x, y].
type Pos struct{ X, Y int }

// Step is the neighbouring position in direction d.
func (p Pos) Step(d Dir) Pos {
	switch d {
	case North:
		p.Y++
	case East:
		p.X++
	case South:
		p.Y--
	case West:
		p.X--
	}
	return p
}

// Distance counts the steps from p to q on an empty floor.
func (p Pos) Distance(q Pos) int {
	return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y)
}

// String writes the position as "(x,y)".
func (p Pos) String() string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }

// MarshalJSON writes [x, y].
func (p Pos) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, "[%d,%d]", p.X, p.Y), nil }

// UnmarshalJSON reads [x, y].
func (p *Pos) UnmarshalJSON(data []byte) error {
	var pair []int
	if err := json.Unmarshal(data, &pair); err != nil || len(pair) != 2 {
		return fmt.Errorf("%.40s is no position: write two whole numbers, as in [3, 7]", data)
	}
	*p = Pos{pair[0], pair[1]}
	return nil
}
