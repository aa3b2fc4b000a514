// Package syntax reads rule text that is still being typed, to colour and to complete it.
// It never fails: what makes no sense yet is passed over.
package syntax

import (
	"sort"
	"strings"
)

// Kind is what a token is.
type Kind uint8

// The kinds. Fact, Operator and Name are texts that stand where such a thing belongs.
const (
	Punctuation Kind = iota
	Comment
	Key
	Text
	Fact
	Operator
	Name
	Literal
)

var kindAfterKey = map[string]Kind{"fact": Fact, "operator": Operator, "type": Name, "condition": Name, "name": Name}

// Token is a stretch of the text. Space belongs to none.
type Token struct {
	Start, End int
	Kind       Kind
}

// Tokens is a whole text, cut up.
type Tokens struct {
	text string
	All  []Token
}

// Scan cuts a new text into tokens. It reuses the memory of the last, since it runs for every key.
func (t *Tokens) Scan(text string) {
	t.text, t.All = text, t.All[:0]
	expected := Text
	for at := 0; at < len(text); {
		rest, kind, length := text[at:], Punctuation, 1
		switch rest[0] {
		case ' ', '\t', '\n':
			at++
			continue
		case '"':
			kind, length = expected, textLength(rest)
			if strings.HasPrefix(strings.TrimLeft(rest[length:], " \t"), ":") {
				kind = Key
			}
		case '{', '}', '[', ']', ',', ':':
		default:
			kind, length = wordOrComment(rest)
		}
		t.All = append(t.All, Token{at, at + length, kind})
		at += length
		if kind == Key {
			expected = max(kindAfterKey[unquoted(rest[:length])], Text)
		} else if rest[0] != ':' && kind != Comment {
			expected = Text
		}
	}
}

// textLength measures a quoted text, which ends with its line if it is not closed.
func textLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == '\n':
			return i
		case text[i] == '"':
			return i + 1
		case text[i] == '\\' && !strings.HasPrefix(text[i+1:], "\n"):
			i++
		}
	}
	return len(text)
}

func wordOrComment(text string) (Kind, int) {
	kind, length := Literal, strings.IndexAny(text, " \t\n{}[],:\"/")
	if length == 0 { // a lone slash
		length = 1
	}
	if strings.HasPrefix(text, "//") {
		kind, length = Comment, strings.IndexByte(text, '\n')
	} else if strings.HasPrefix(text, "/*") {
		kind, length = Comment, strings.Index(text[2:], "*/")
		if length >= 0 {
			length += len("/**/")
		}
	}
	if length < 0 {
		length = len(text)
	}
	return kind, length
}

func unquoted(text string) string { return strings.Trim(text, `"`) }

// From returns the tokens that end after an offset.
func (t *Tokens) From(offset int) []Token {
	return t.All[sort.Search(len(t.All), func(i int) bool { return t.All[i].End > offset }):]
}

// Bare returns a text without its comments and space.
func Bare(text string) string {
	var tokens Tokens
	var out strings.Builder
	tokens.Scan(text)
	for _, token := range tokens.All {
		if token.Kind != Comment {
			out.WriteString(text[token.Start:token.End])
		}
	}
	return out.String()
}
