// Package lang turns phrases into English or German.
//
// Rules and readers describe what happened as a [Phrase], which is plain data. Screens
// put it into words with a [Translator]. The texts are go-i18n files named
// assets/text/AREA.LANGUAGE.json, with placeholders written as {{.name}}. An argument
// named "count" also chooses between a text's "one" and "other" forms.
package lang

import (
	"slices"
	"strconv"
	"strings"
)

// Phrase is something to say, in no language yet. As an error it reads in English.
type Phrase struct {
	Key string `json:"key"`
	// Args alternates placeholder names and their values. Values are never interpreted.
	Args []string `json:"args,omitempty"`
	// Parts fill the placeholders whose values need translating themselves.
	Parts []Part `json:"parts,omitempty"`
}

// Part is a phrase inside another phrase.
type Part struct {
	Name   string `json:"name"`
	Phrase Phrase `json:"phrase"`
}

// P returns the phrase for key. The args alternate placeholder names and values.
func P(key string, args ...string) Phrase { return Phrase{Key: key, Args: args} }

const plainKey = "plain"

// Plain returns a phrase that reads as text in every language.
func Plain(text string) Phrase { return P(plainKey, "text", text) }

// N formats a number as an argument.
func N(n int) string { return strconv.Itoa(n) }

// With returns p with the placeholder name filled by another phrase.
func (p Phrase) With(name string, part Phrase) Phrase {
	p.Parts = append(slices.Clip(p.Parts), Part{name, part})
	return p
}

// Error returns the phrase in English, for a terminal: each of its values is made a [Line].
func (p Phrase) Error() string { return For(English).say(p, Line, 0) }

// Phrase returns p, which makes every Phrase a [Speaker].
func (p Phrase) Phrase() Phrase { return p }

// Speaker is an error that can be told in any language.
type Speaker interface {
	error
	Phrase() Phrase
}

// Of returns err as a phrase. An error that is no [Speaker] keeps its own words.
func Of(err error) Phrase {
	// A wrapped Speaker will not do: what the wrapping adds would be lost.
	speaker, ok := err.(Speaker) //nolint:errorlint // see above
	if ok {
		return speaker.Phrase()
	}
	var lines []Phrase
	for line := range strings.SplitSeq(err.Error(), "\n") {
		lines = append(lines, Plain(line))
	}
	return Lines(lines...)
}
