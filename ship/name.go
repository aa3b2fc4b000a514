package ship

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/allhands/allhands/game/textfile"
)

// MaxNameLength is the most characters in the name of a design, a rule set, a ship or a bot.
const MaxNameLength = 40

// ValidName reports whether a name is short enough, and free of control characters.
func ValidName(name string) bool {
	return utf8.RuneCountInString(name) <= MaxNameLength && !strings.ContainsFunc(name, unicode.IsControl)
}

// nameOfFile returns the name for something whose file gives it none.
func nameOfFile(text *textfile.Text) string { return fmt.Sprintf("%.*s", MaxNameLength, text.Stem()) }
