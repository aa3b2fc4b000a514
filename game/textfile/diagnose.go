package textfile

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/allhands/allhands/game/lang"
)

// diagnose puts a parser's complaint into words that name the fix.
func (t *Text) diagnose(err error, open leftOpen) *Problem {
	offset := len(t.Content)
	var line, column int
	// hujson gives the place only inside its message.
	found, _ := fmt.Sscanf(err.Error(), "hujson: line %d, column %d", &line, &column)
	if found == 2 && line <= len(t.lineStarts) {
		offset = min(t.lineStarts[line-1]+column-1, offset)
	}
	complaint, rest := err.Error(), t.Content[offset:]
	first, _ := utf8.DecodeRuneInString(rest)
	says := func(words string) bool { return strings.Contains(complaint, words) }
	switch {
	case strings.HasPrefix(rest, "/*"):
		return t.At(offset, lang.P("json.open-comment"))
	case open.text >= 0 && open.text < offset:
		return t.diagnoseString(open.text)
	case strings.TrimSpace(rest) == "" && open.bracket >= 0:
		return t.At(open.bracket, lang.P("json.open-bracket", "bracket", t.Content[open.bracket:][:1]))
	case strings.TrimSpace(rest) == "":
		return t.At(offset, lang.P("json.empty"))
	case first == '"' && (says("invalid literal") || says("parsing string")):
		return t.diagnoseString(offset)
	case strings.ContainsRune(curlyQuotes, first):
		return t.At(offset, lang.P("json.curly-quote", "quote", string(first)))
	case first == '\'':
		return t.At(offset, lang.P("json.single-quote"))
	case first == '#':
		return t.At(offset, lang.P("json.hash-comment"))
	case first > unicode.MaxASCII && (unicode.IsSpace(first) || !unicode.IsGraphic(first)):
		return t.At(offset, lang.P("json.invisible", "code", fmt.Sprintf("%U", first)))
	case says("after top-level value"):
		return t.At(offset, lang.P("json.after-end"))
	case says("after object name"):
		return t.diagnoseAfterString(offset, lang.P("json.colon"))
	case (first == '}' || first == ']') && says("after"):
		return t.At(offset, lang.P("json.wrong-bracket", "bracket", string(first)))
	case says("after object value") || says("after array value"):
		return t.diagnoseAfterString(offset, lang.P("json.comma"))
	case unicode.IsLetter(first):
		return t.At(offset, lang.P("json.bare-word", "word", wordAt(rest)))
	case unicode.IsDigit(first) || strings.ContainsRune("+-.", first):
		return t.At(offset, lang.P("json.number", "word", wordAt(rest)))
	}
	return t.At(offset, lang.P("json.unexpected", "found", string(first)))
}

const curlyQuotes = "“”„‟‘’‚«»"

func (t *Text) diagnoseString(start int) *Problem {
	end := stringEnd(t.Content, start)
	if problem := t.curlyQuoteIn(start, end); problem != nil {
		return problem
	}
	if end == len(t.Content) || t.Content[end] == '\n' {
		return t.At(start, lang.P("json.open-string"))
	}
	return t.At(start, lang.P("json.escape"))
}

// diagnoseAfterString blames a curly quote just before offset, if there is one: a text
// that it should have closed runs on to the next straight quote.
func (t *Text) diagnoseAfterString(offset int, otherwise lang.Phrase) *Problem {
	if offset > 0 && t.Content[offset-1] == '"' {
		start := strings.LastIndexByte(t.Content[:offset-1], '"')
		if problem := t.curlyQuoteIn(max(start, 0), offset); problem != nil {
			return problem
		}
	}
	return t.At(offset, otherwise)
}

func (t *Text) curlyQuoteIn(start, end int) *Problem {
	n := strings.IndexAny(t.Content[start:end], curlyQuotes)
	if n < 0 {
		return nil
	}
	quote, _ := utf8.DecodeRuneInString(t.Content[start+n:])
	return t.At(start+n, lang.P("json.curly-quote", "quote", string(quote)))
}

func wordAt(s string) string {
	const longest = 40
	for i, r := range s {
		if i >= longest || unicode.IsSpace(r) || strings.ContainsRune(`,:[]{}"`, r) {
			return s[:i]
		}
	}
	return s
}
