package syntax

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// formatWidth is the longest line that Format makes of what it could break.
const formatWidth = 110

// piece is a token, or a pair of brackets with all that lies between them.
type piece struct {
	text, closer string
	inside       []piece
	kind         Kind
	// breaks counts the line breaks before it.
	breaks int
}

// Format lays out a well-formed text anew: a rule and each of its conditions on lines of their own.
// Only space changes, and comments and blank lines stay where they are.
func Format(text string) string {
	var tokens Tokens
	tokens.Scan(text)
	stack, end := []piece{{}}, 0
	for i, token := range tokens.All {
		p := piece{
			text: text[token.Start:token.End], kind: token.Kind, breaks: strings.Count(text[end:token.Start], "\n"),
		}
		end = token.End
		if tokens.opens(i) > 0 {
			stack = append(stack, p)
			continue
		}
		if tokens.opens(i) < 0 {
			closer := p.text
			p, stack = stack[len(stack)-1], stack[:len(stack)-1]
			p.closer = closer
		}
		stack[len(stack)-1].inside = append(stack[len(stack)-1].inside, p)
	}
	var f formatter
	f.lines(stack[0].inside, "")
	return strings.TrimPrefix(f.String(), "\n") + "\n"
}

func (p piece) has(text string) bool {
	return slices.ContainsFunc(p.inside, func(inner piece) bool { return inner.text == text })
}

// flat writes a piece on one line. It reports false if that must not be, or would take more than room.
func (p piece) flat(out *strings.Builder, room int) bool {
	if p.kind == Comment || p.text == "[" && p.has("{") || p.has(`"event"`) {
		return false
	}
	out.WriteString(p.text)
	for i, inner := range p.inside {
		if i > 0 && (p.inside[i-1].text == "," || p.inside[i-1].text == ":") {
			out.WriteByte(' ')
		}
		if out.Len() > room || !inner.flat(out, room) {
			return false
		}
	}
	out.WriteString(p.closer)
	return out.Len() <= room || p.closer == ""
}

type formatter struct {
	strings.Builder
	column int
}

func (f *formatter) write(text string) {
	f.WriteString(text)
	f.column += utf8.RuneCountInString(text)
}

func (f *formatter) piece(p piece, indent string) {
	var line strings.Builder
	switch {
	case p.closer == "" || len(p.inside) == 0:
		f.write(p.text + p.closer)
	case p.flat(&line, formatWidth-f.column):
		f.write(line.String())
	case p.text == "{" && len(p.inside) == 3 && p.inside[2].closer != "": // {"all": [ share their lines
		f.write("{" + p.inside[0].text + ": ")
		f.piece(p.inside[2], indent)
		f.write("}")
	default:
		f.write(p.text)
		f.lines(p.inside, indent+"  ")
		f.newLine(indent)
		f.write(p.closer)
	}
}

func (f *formatter) newLine(indent string) {
	f.WriteString("\n" + indent)
	f.column = len(indent)
}

// lines gives each element or member a line. A rule's priority stays beside its name.
func (f *formatter) lines(pieces []piece, indent string) {
	begins, key := true, ""
	for i, p := range pieces {
		afterComment := i > 0 && pieces[i-1].kind == Comment
		beside := p.kind == Comment && p.breaks == 0 && f.Len() > 0 ||
			begins && key == `"name"` && p.text == `"priority"`
		switch {
		case afterComment && (p.breaks > 0 || p.kind != Comment), !beside && (begins || p.kind == Comment):
			if p.breaks > 1 && i > 0 {
				f.newLine("")
			}
			f.newLine(indent)
		case beside || pieces[i-1].text == ":":
			f.write(" ")
		}
		f.piece(p, indent)
		if begins && p.kind != Comment {
			key = p.text
		}
		begins = p.text == "," || begins && p.kind == Comment
	}
}
