package lang

import (
	"fmt"
	"strings"
	"unicode"
)

// longestLine is the most characters that [Line] keeps. It is above the length of any real path.
const longestLine = 1000

// Acts reports whether a terminal would obey a character instead of showing it: control codes,
// line separators, and the marks that reorder the text around them.
func Acts(character rune) bool {
	return unicode.In(character, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// Escaped writes a character as JSON would.
func Escaped(character rune) string { return fmt.Sprintf(`\u%04x`, character) }

// Line makes text from outside, such as a name from a file, into one line that a terminal only shows.
func Line(text string) string {
	var line strings.Builder
	count := 0
	for _, character := range text {
		count++
		switch {
		case count > longestLine:
			return line.String() + "…"
		case Acts(character):
			line.WriteString(Escaped(character))
		default:
			line.WriteRune(character)
		}
	}
	return line.String()
}

// Lines returns a phrase that says each of phrases on a line of its own.
func Lines(phrases ...Phrase) Phrase {
	switch len(phrases) {
	case 0:
		return Phrase{}
	case 1:
		return phrases[0]
	}
	half := len(phrases) / 2
	return P("lines").With("first", Lines(phrases[:half]...)).With("second", Lines(phrases[half:]...))
}
