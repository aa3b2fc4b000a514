package textfile

import (
	"fmt"
	"strings"

	"github.com/allhands/allhands/game/lang"
)

// Problem is a mistake in a file. Line is 0 when it concerns the file as a whole.
type Problem struct {
	File         string
	Line, Column int
	// Offset counts bytes into the decoded [Text].
	Offset int
	// What names the mistake and its fix.
	What lang.Phrase
}

// Error reads "file:line:column: what", in English.
func (p *Problem) Error() string { return p.Phrase().Error() }

// Phrase returns the place and the mistake for translation.
func (p *Problem) Phrase() lang.Phrase {
	place := p.File
	if p.Line > 0 {
		place = strings.TrimPrefix(fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column), ":")
	}
	if place == "" {
		return p.What
	}
	return lang.P("file.problem", "place", place).With("what", p.What)
}
