package value

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// AsText converts v to text, as JavaScript's String does.
func (v Value) AsText() string {
	switch v.kind {
	case KindText:
		return v.text
	case KindNumber:
		return formatNumber(v.number)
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
		} else if !item.Is(KindNull | KindUndefined) {
			out = append(out, item.AsText()...)
		}
	}
	return out
}

func formatNumber(n float64) string {
	switch size := math.Abs(n); {
	case size == 0:
		return "0"
	case math.IsInf(n, 1):
		return "Infinity"
	case math.IsInf(n, -1):
		return "-Infinity"
	case size >= 1e-6 && size < 1e21:
		return strconv.FormatFloat(n, 'f', -1, 64)
	default:
		// Go pads the exponent to two digits.
		return strings.Replace(strconv.FormatFloat(n, 'e', -1, 64), "e-0", "e-", 1)
	}
}

// AsNumber converts v to a number, as JavaScript's Number does. It is NaN where there is none.
func (v Value) AsNumber() float64 {
	switch v.kind {
	case KindNumber, KindBool, KindNull:
		return v.number
	case KindText, KindList:
		return parseNumber(v.AsText())
	default:
		return math.NaN()
	}
}

var (
	decimal       = regexp.MustCompile(`^[+-]?(Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)$`)
	prefixed      = regexp.MustCompile(`^0([xX][0-9a-fA-F]+|[oO][0-7]+|[bB][01]+)$`)
	numberStart   = regexp.MustCompile(`^[+-]?(Infinity|\.?\d)`)
	integerStart  = regexp.MustCompile(`^[+-]?\d+`)
	baseForPrefix = map[byte]float64{'x': 16, 'o': 8, 'b': 2}
)

func parseNumber(text string) float64 {
	text = strings.TrimFunc(text, isSpace)
	switch {
	case text == "":
		return 0
	case decimal.MatchString(text):
		n, _ := strconv.ParseFloat(text, 64) // out of range gives the infinity that we want
		return n
	case prefixed.MatchString(text):
		text = strings.ToLower(text)
		n := 0.0
		for _, digit := range text[2:] {
			n = n*baseForPrefix[text[1]] + float64(strings.IndexRune("0123456789abcdef", digit))
		}
		return n
	default:
		return math.NaN()
	}
}

func isSpace(r rune) bool { return r == '\ufeff' || (r != '\u0085' && unicode.IsSpace(r)) }

// StartsAsNumber reports whether the text of v begins like a number, as "4px" does.
func (v Value) StartsAsNumber() bool {
	if v.Is(KindText | KindList) {
		return numberStart.MatchString(strings.TrimLeftFunc(v.AsText(), isSpace))
	}
	return v.kind == KindNumber
}

// LeadingInteger returns the whole number that the text of v begins with, if any.
func (v Value) LeadingInteger() (float64, bool) {
	digits := integerStart.FindString(strings.TrimLeftFunc(v.AsText(), isSpace))
	return parseNumber(digits), digits != ""
}

// Compare orders a and b as JavaScript's < and > do: two texts, lists or
// objects by their text, all else as numbers. It reports false if one of them is no number.
func Compare(a, b Value) (order int, ok bool) {
	const textual = KindText | KindList | KindObject
	if a.Is(textual) && b.Is(textual) {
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
