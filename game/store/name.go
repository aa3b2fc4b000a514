package store

import (
	"cmp"
	"strings"
	"unicode"
)

// Stem makes a title into the name of a file, without its extension, that every file
// system takes. A title with no letter or digit gives fallback.
func Stem(title, fallback string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.Join(words, "-"), fallback)
}
