package board

import (
	"fmt"
	"strings"
)

// String is the board's text, which [Parse] reads back.
func (b *Board) String() string {
	var text strings.Builder
	for y := b.height; y >= 0; y-- {
		for x := 1; x <= b.width; x++ {
			writeEdge(&text, b.At(Pos{x, y + 1}).Sides[South], b.At(Pos{x, y}).Sides[North])
		}
		text.WriteByte('\n')
		if y == 0 {
			break
		}
		for x := 0; x <= b.width; x++ {
			if x > 0 {
				writeFloor(&text, b.At(Pos{x, y}).Floor)
			}
			writeEdge(&text, b.At(Pos{x, y}).Sides[East], b.At(Pos{x + 1, y}).Sides[West])
		}
		text.WriteByte('\n')
	}
	text.WriteString(".\n")
	return text.String()
}

// MarshalText writes the board's text, so that it is one string in JSON.
func (b *Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// writeEdge writes an edge from its north or west face and its south or east face.
func writeEdge(text *strings.Builder, before, after Side) {
	if !before.Wall && !after.Wall {
		text.WriteByte('_')
		return
	}
	if device := deviceText(before); device != "" {
		text.WriteString("[" + device)
	}
	text.WriteByte('#')
	if device := deviceText(after); device != "" {
		text.WriteString(device + "]")
	}
}

func deviceText(side Side) string {
	switch {
	case side.Laser > 0:
		return fmt.Sprintf("L(%d)", side.Laser)
	case side.Pusher:
		return "S(" + phasesText(side.Phases) + ")"
	}
	return ""
}

func phasesText(phases Phases) string {
	var text []byte
	for _, phase := range phases.List() {
		text = fmt.Appendf(text, "%d,", phase)
	}
	return string(text)
}

func writeFloor(text *strings.Builder, f Floor) {
	switch f.Kind {
	case Plain:
		text.WriteByte('B')
	case Pit:
		text.WriteByte('G')
	case Garage:
		fmt.Fprintf(text, "R(%d)", f.Repair)
	case Gear:
		sense := 'L'
		if f.Clockwise {
			sense = 'R'
		}
		fmt.Fprintf(text, "D(%c)", sense)
	case Belt:
		writeBelt(text, f)
	}
}

func writeBelt(text *strings.Builder, f Floor) {
	speed := 1
	if f.Express {
		speed = 2
	}
	fmt.Fprintf(text, "F(%c,%d,(", dirCapitals[f.Dir], speed)
	if f.FromRight {
		fmt.Fprintf(text, "(%c,D(R))", dirCapitals[f.Dir.Right()])
	}
	if f.FromLeft {
		fmt.Fprintf(text, "(%c,D(L))", dirCapitals[f.Dir.Left()])
	}
	text.WriteString(")(" + phasesText(f.Crusher) + "))")
}
