package textfile

import (
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/allhands/allhands/game/lang"
)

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
