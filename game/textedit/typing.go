package textedit

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// indentStep is one level of indentation.
const indentStep = "  "

// TypeCode is Type for JSON. A closing bracket that begins a line moves out a level.
func (b *Buffer) TypeCode(character rune) {
	start, end := b.Selection()
	before := b.text[b.LineStart(start):start]
	if (character == '}' || character == ']') && strings.TrimSpace(before) == "" {
		start -= len(before) - len(outdented(before))
	}
	b.change(start, end, string(character))
}

// Erase removes the selection or, if there is none, all between the caret and to.
func (b *Buffer) Erase(to int) {
	start, end := b.Selection()
	if start == end {
		start, end = min(start, to), max(end, to)
	}
	b.change(start, end, "")
}

// BreakLine starts a new line, indented like this one or, after an opening bracket, a level further.
func (b *Buffer) BreakLine() {
	start, end := b.Selection()
	before := b.text[b.LineStart(start):start]
	indent := before[:len(before)-len(strings.TrimLeft(before, " \t"))]
	after := strings.TrimLeft(b.text[end:], " \t")
	added, closing := "\n"+indent, ""
	before = strings.TrimSpace(before)
	if strings.HasSuffix(before, "{") || strings.HasSuffix(before, "[") {
		added += indentStep
		if strings.HasPrefix(after, "}") || strings.HasPrefix(after, "]") {
			closing = "\n" + indent
		}
	}
	b.Replace(start, len(b.text)-len(after), added+closing)
	b.MoveTo(start+len(added), false)
}

// Indent moves the selected lines in by a level. With nothing selected it enters one.
func (b *Buffer) Indent() {
	if b.caret == b.anchor {
		b.Insert(indentStep)
		return
	}
	b.changeLines(func(line string) string { return indentStep + line })
}

// Outdent moves the selected lines out by a level.
func (b *Buffer) Outdent() { b.changeLines(outdented) }

func outdented(line string) string {
	if rest, tabbed := strings.CutPrefix(line, "\t"); tabbed {
		return rest
	}
	return strings.TrimPrefix(strings.TrimPrefix(line, " "), " ")
}

func (b *Buffer) changeLines(change func(line string) string) {
	from, to := b.Selection()
	start, end := b.LineStart(from), b.LineEnd(max(from, to-1))
	var lines strings.Builder
	for line := range strings.Lines(b.text[start:end]) {
		lines.WriteString(change(line))
	}
	if lines.Len() == end-start {
		return
	}
	b.Replace(start, end, lines.String())
	if from == to {
		b.MoveTo(max(start, from+lines.Len()-(end-start)), false)
	} else {
		b.Select(start, start+lines.Len())
	}
}

// LineStart returns where the line of an offset begins.
func (b *Buffer) LineStart(offset int) int { return strings.LastIndexByte(b.text[:offset], '\n') + 1 }

// LineEnd returns where the line of an offset ends, before its line break.
func (b *Buffer) LineEnd(offset int) int {
	if n := strings.IndexByte(b.text[offset:], '\n'); n >= 0 {
		return offset + n
	}
	return len(b.text)
}

// Home returns where the text of the caret's line begins or, if the caret is there, where the line does.
func (b *Buffer) Home() int {
	start := b.LineStart(b.caret)
	if indented := len(b.text) - len(strings.TrimLeft(b.text[start:], " \t")); indented != b.caret {
		return indented
	}
	return start
}

// Before returns the offset one character before the caret, or one word.
func (b *Buffer) Before(byWord bool) int {
	text := b.text[:b.caret]
	if byWord {
		text = strings.TrimRight(text, " \t")
	}
	last, size := utf8.DecodeLastRuneInString(text)
	if byWord && InWord(last) {
		return len(strings.TrimRightFunc(text, InWord))
	}
	return len(text) - size
}

// After returns the offset one character after the caret, or one word.
func (b *Buffer) After(byWord bool) int {
	text := b.text[b.caret:]
	if byWord {
		text = strings.TrimLeft(text, " \t")
	}
	first, size := utf8.DecodeRuneInString(text)
	if byWord && InWord(first) {
		return len(b.text) - len(strings.TrimLeftFunc(text, InWord))
	}
	return len(b.text) - len(text) + size
}

// WordAt returns the word that an offset touches.
func (b *Buffer) WordAt(offset int) (start, end int) {
	return len(strings.TrimRightFunc(b.text[:offset], InWord)),
		len(b.text) - len(strings.TrimLeftFunc(b.text[offset:], InWord))
}

// InWord reports whether a character can be part of a name such as collect-sample.
func InWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_' }
