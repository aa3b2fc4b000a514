// Package numeral reads and writes numbers in text as JavaScript does.
package numeral

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

var (
	decimal       = regexp.MustCompile(`^[+-]?(Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)$`)
	prefixed      = regexp.MustCompile(`^0([xX][0-9a-fA-F]+|[oO][0-7]+|[bB][01]+)$`)
	numberStart   = regexp.MustCompile(`^[+-]?(Infinity|\.?\d)`)
	integerStart  = regexp.MustCompile(`^[+-]?\d+`)
	baseForPrefix = map[byte]float64{'x': 16, 'o': 8, 'b': 2}
)

// Format returns the shortest text that reads back as n.
func Format(n float64) string {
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

// Parse returns the number that the whole text stands for, or NaN. A blank text is 0.
func Parse(text string) float64 {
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

// Begins reports whether text begins like a number, as "4px" does.
func Begins(text string) bool { return numberStart.MatchString(strings.TrimLeftFunc(text, isSpace)) }

// LeadingInteger returns the whole number that text begins with, if any.
func LeadingInteger(text string) (float64, bool) {
	digits := integerStart.FindString(strings.TrimLeftFunc(text, isSpace))
	return Parse(digits), digits != ""
}

// Index reads key as a list index: digits only, without a leading zero.
func Index(key string) (int64, bool) {
	if key == "" || key[0] < '0' || key[0] > '9' || (key[0] == '0' && len(key) > 1) {
		return 0, false
	}
	index, err := strconv.ParseInt(key, 10, 64)
	return index, err == nil && index < 1<<32-1
}

func isSpace(r rune) bool { return r == '\ufeff' || (r != '\u0085' && unicode.IsSpace(r)) }
