// Package enum spells the values of enumerations, so that files can hold names where code holds numbers.
package enum

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

// Number is what an enumeration is made of.
type Number interface{ ~int | ~uint8 }

// Names holds a word for each value of E.
type Names[E Number] struct {
	first E
	words []string
}

// From returns the names of the values that count up from first.
func From[E Number](first E, words ...string) Names[E] { return Names[E]{first, words} }

// Of returns a value's name. It panics for a value that has none.
func (n Names[E]) Of(value E) string { return n.words[value-n.first] }

// Parse is the body of an UnmarshalText method. Its error suggests what may have been meant.
func (n Names[E]) Parse(text []byte, into *E) error {
	i := slices.Index(n.words, string(text))
	if i < 0 {
		return lang.P("enum.unknown", "word", string(text)).With("hint", textfile.Hint(string(text), n.words))
	}
	*into = n.first + E(i)
	return nil
}

// Within reports whether n is one of the first count whole numbers from 0.
func Within[N Number](n, count N) bool { return n >= 0 && n < count }
