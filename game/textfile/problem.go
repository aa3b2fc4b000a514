package textfile

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"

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

// Suggest returns the choice that word was most likely meant to be, if any is close.
func Suggest(word string, choices []string) (best string, found bool) {
	word = strings.ToLower(word)
	bestDistance := max(len(word)/3, 1) + 1
	for _, choice := range choices {
		lower := strings.ToLower(choice)
		if len(word) > 2*len(lower)+2 {
			continue
		}
		distance := levenshtein.ComputeDistance(word, lower)
		if partOf(word, lower) || partOf(lower, word) || isSwap(word, lower) {
			distance = min(distance, 1)
		}
		if distance < bestDistance {
			best, bestDistance, found = choice, distance, true
		}
	}
	return best, found
}

func partOf(part, whole string) bool { return len(part) >= 3 && strings.Contains(whole, part) }

// isSwap reports whether a is b with two neighbouring letters exchanged.
func isSwap(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := 0; i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// Hint returns `Did you mean "x"?` if a choice is close to word, and else lists the choices.
func Hint(word string, choices []string) lang.Phrase {
	if best, found := Suggest(word, choices); found {
		return lang.P("file.did-you-mean", "name", best)
	}
	return lang.P("file.choices", "choices", strings.Join(choices, ", "))
}
