package protocol

import (
	"strings"
	"unicode"
)

// PlainText makes a stranger's text safe for a screen or a terminal: one line of
// at most limit characters, without control codes or changes of direction.
func PlainText(text string, limit int) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	line := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(line[:min(len(line), limit)]))
}
