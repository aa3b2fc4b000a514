package outline

import (
	"regexp"
	"slices"
	"sort"
	"strings"

	"github.com/allhands/allhands/game/editor/internal/syntax"
	"github.com/allhands/allhands/game/rules/source"
)

// A rule that is switched off stands in a comment, so that the file means the same to every reader of the language.
const offOpener, offCloser = "/*off ", "*/"

// Within such a comment, whatever looks like its end gains a backslash.
var (
	looksLikeEnd = regexp.MustCompile(`\*(\\*/)`)
	escapedEnd   = regexp.MustCompile(`\*\\(\\*/)`)
)

// shift says that from an offset on, the opened text lies so many bytes further.
type shift struct{ from, by int }

// Place returns where a node's span is in the text that was opened.
func (f *File) Place(span source.Span) source.Span {
	place := func(offset int) int {
		i := sort.Search(len(f.shifts), func(i int) bool { return f.shifts[i].from > offset })
		if i == 0 {
			return offset
		}
		return offset + f.shifts[i-1].by
	}
	return source.Span{Start: place(span.Start), End: place(span.End-1) + 1}
}

// uncover opens a text with its rules switched on.
// It reports false if there are none to switch, or if that makes no sense.
func (f *File) uncover(text string) bool {
	if !strings.Contains(text, offOpener) {
		return false
	}
	var tokens syntax.Tokens
	tokens.Scan(text)
	var out strings.Builder
	var starts []int
	copied := 0
	for i, token := range tokens.All {
		inside, isOff := strings.CutPrefix(text[token.Start:token.End], offOpener+"{")
		if token.Kind != syntax.Comment || !isOff {
			continue
		}
		out.WriteString(text[copied:token.Start])
		starts = append(starts, out.Len())
		f.shifts = append(f.shifts, shift{out.Len(), token.Start + len(offOpener) - out.Len()})
		rule := "{" + escapedEnd.ReplaceAllString(strings.TrimSuffix(inside, offCloser), "*$1")
		out.WriteString(rule)
		if strings.HasSuffix(rule, "}") && !endsList(text, tokens.All[i+1:]) { // a rule was typed after the last
			out.WriteByte(',')
		}
		copied = token.End
		f.shifts = append(f.shifts, shift{out.Len(), copied - out.Len()})
	}
	f.become(out.String() + text[copied:])
	if f.root == nil || f.isOneRule() {
		return false
	}
	found := 0
	for rule := range f.Len() {
		_, isOff := slices.BinarySearch(starts, f.At(f.Rule(rule)).Span.Start)
		f.off = append(f.off, isOff)
		if isOff {
			found++
		}
	}
	return found == len(starts) && found > 0
}

func endsList(text string, following []syntax.Token) bool {
	for _, token := range following {
		if token.Kind != syntax.Comment || strings.HasPrefix(text[token.Start:], offOpener+"{") {
			return text[token.Start] == ']'
		}
	}
	return true
}

// String returns the text of the file.
func (f *File) String() string {
	var out strings.Builder
	copied := 0
	for rule, isOff := range f.off {
		if !isOff {
			continue
		}
		span := f.At(f.Rule(rule)).Span
		span.End += len(upToComma.FindString(f.text[span.End:]))
		out.WriteString(f.text[copied:span.Start] + offOpener)
		out.WriteString(looksLikeEnd.ReplaceAllString(f.text[span.Start:span.End], `*\$1`) + offCloser)
		copied = span.End
	}
	return out.String() + f.text[copied:]
}

// Off reports whether a rule is switched off.
func (f *File) Off(rule int) bool { return rule < len(f.off) && f.off[rule] }

// Switch turns a rule off, or on again. The rule must be an object.
func (f *File) Switch(rule int) {
	f.makeList()
	f.off[rule] = !f.off[rule]
}
