package course

import (
	"fmt"
	"strings"

	"github.com/allhands/allhands/modules/factory/board"
)

// Legend explains the signs of [Draw].
const Legend = `^ > v <  belt (doubled: express; with !: crusher)   (L) (R)  gear   ###  pit
+1 +2  garage   F1  flag   | ---  wall   1 2 3  laser on a wall   P  pusher on a wall`

// Draw pictures a course as text, four columns and two lines to a square. It
// may have no flags.
func Draw(c board.Course) string {
	var text strings.Builder
	b := c.Board
	for y := b.Height(); y >= 0; y-- {
		line := "   "
		for x := 1; x <= b.Width(); x++ {
			above := b.At(board.Pos{X: x, Y: y + 1}).Sides[board.South]
			below := b.At(board.Pos{X: x, Y: y}).Sides[board.North]
			rail := wallSign(board.Side{Wall: above.Wall || below.Wall}, board.Side{}, "-")
			line += "." + rail + wallSign(above, below, "-") + rail
		}
		text.WriteString(line + ".\n")
		if y > 0 {
			text.WriteString(strings.TrimRight(squareLine(&c, y), " ") + "\n")
		}
	}
	text.WriteString("  ")
	for x := 1; x <= b.Width(); x++ {
		fmt.Fprintf(&text, "%4d", x)
	}
	return text.String() + "\n"
}

func squareLine(c *board.Course, y int) string {
	line := fmt.Sprintf("%2d ", y)
	for x := 0; x <= c.Board.Width(); x++ {
		pos := board.Pos{X: x, Y: y}
		square := c.Board.At(pos)
		if flag := c.FlagAt(pos); flag > 0 {
			line += fmt.Sprintf("F%d ", flag)
		} else if x > 0 {
			line += floorSign(square.Floor)
		}
		line += wallSign(square.Sides[board.East], c.Board.At(pos.Step(board.East)).Sides[board.West], "|")
	}
	return line
}

func wallSign(one, other board.Side, bare string) string {
	switch {
	case one.Laser > 0 || other.Laser > 0:
		return fmt.Sprint(max(one.Laser, other.Laser))
	case one.Pusher || other.Pusher:
		return "P"
	case one.Wall || other.Wall:
		return bare
	}
	return " "
}

func floorSign(f board.Floor) string {
	switch f.Kind {
	case board.Pit:
		return "###"
	case board.Garage:
		return fmt.Sprintf("+%d ", f.Repair)
	case board.Gear:
		if f.Clockwise {
			return "(R)"
		}
		return "(L)"
	case board.Belt:
		sign := []byte{' ', "^>v<"[f.Dir], ' '}
		if f.Express {
			sign[0] = sign[1]
		}
		if f.Crusher != 0 {
			sign[2] = '!'
		}
		return string(sign)
	}
	return "   "
}
