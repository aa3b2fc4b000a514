package editor

import (
	"strings"
	"unicode/utf8"

	"github.com/allhands/allhands/game/editor/internal/document"
	"github.com/allhands/allhands/game/textedit"
)

var closers = map[rune]string{'{': "}", '[': "]", '"': `"`}

// typeCharacter closes a bracket or a quote as it is opened, and steps over one that is there already.
// It does neither while brackets are unbalanced, for then the player is mending them.
func (v *codeView) typeCharacter(doc *document.Document, character rune) {
	if !strings.ContainsRune(`{}[]"`, character) || doc.Selected() != "" {
		doc.TypeCode(character)
		return
	}
	v.wrap(doc.Text())
	text, caret := doc.Text(), doc.Caret()
	inText, inComment := v.tokens.Inside(caret)
	ahead := strings.TrimLeft(text[caret:], " \t\n")
	next, _ := utf8.DecodeRuneInString(text[caret:])
	switch {
	case inText && character == '"' && next == '"' && text[caret-1] != '\\':
		doc.MoveTo(caret+1, false)
	case inText || inComment || character != '"' && v.tokens.Unclosed() != 0:
		doc.TypeCode(character)
	case closers[character] == "" && strings.HasPrefix(ahead, string(character)):
		doc.MoveTo(len(text)-len(ahead)+1, false)
	case closers[character] != "" && !textedit.InWord(next) && !strings.ContainsRune(`{["`, next) &&
		!endsWord(text[:caret]):
		doc.Insert(string(character) + closers[character])
		doc.MoveTo(caret+1, false)
	default:
		doc.TypeCode(character)
	}
}

func endsWord(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return textedit.InWord(last)
}

// erasePair takes back both halves of an empty pair around the caret, and reports whether there is one.
func erasePair(doc *document.Document) bool {
	text, caret := doc.Text(), doc.Caret()
	if caret == 0 || doc.Selected() != "" {
		return false
	}
	closer := closers[rune(text[caret-1])]
	if closer == "" || !strings.HasPrefix(text[caret:], closer) || strings.HasSuffix(text[:caret-1], `\`) {
		return false
	}
	doc.Replace(caret-1, caret+1, "")
	return true
}
