package value

import (
	"cmp"
	"math"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/allhands/allhands/game/rules/internal/numeral"
)

// AsText converts v to text, as JavaScript's String does.
func (v Value) AsText() string {
	switch v.kind {
	case KindText:
		return v.text
	case KindNumber:
		return numeral.Format(v.number)
	case KindBool:
		return strconv.FormatBool(v.number != 0)
	case KindNull:
		return "null"
	case KindList:
		return string(v.appendJoined(nil))
	case KindObject:
		return "[object Object]"
	default:
		return "undefined"
	}
}

func (v Value) appendJoined(out []byte) []byte {
	for i, item := range v.node.items {
		if i > 0 {
			out = append(out, ',')
		}
		if item.kind == KindList {
			out = item.appendJoined(out)
		} else if !item.Is(Nothing) {
			out = append(out, item.AsText()...)
		}
	}
	return out
}

// AsNumber converts v to a number, as JavaScript's Number does. It is NaN where there is none.
func (v Value) AsNumber() float64 {
	switch v.kind {
	case KindNumber, KindBool, KindNull:
		return v.number
	case KindText, KindList:
		return numeral.Parse(v.AsText())
	default:
		return math.NaN()
	}
}

// Compare orders a and b as JavaScript's < and > do: two texts, lists or
// objects by their text, all else as numbers. It reports false if one of them is no number.
func Compare(a, b Value) (order int, ok bool) {
	if a.Is(Textual) && b.Is(Textual) {
		return compareUTF16(a.AsText(), b.AsText()), true
	}
	x, y := a.AsNumber(), b.AsNumber()
	return cmp.Compare(x, y), !math.IsNaN(x) && !math.IsNaN(y)
}

func compareUTF16(a, b string) int {
	for a != "" && b != "" {
		x, xSize := utf8.DecodeRuneInString(a)
		y, ySize := utf8.DecodeRuneInString(b)
		if x != y {
			return cmp.Or(cmp.Compare(firstUnit(x), firstUnit(y)), cmp.Compare(x, y))
		}
		a, b = a[xSize:], b[ySize:]
	}
	return cmp.Compare(len(a), len(b))
}

func firstUnit(r rune) rune {
	if utf16.RuneLen(r) == 2 {
		r, _ = utf16.EncodeRune(r)
	}
	return r
}
