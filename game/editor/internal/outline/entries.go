package outline

import (
	"regexp"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/rules/source"
	"github.com/allhands/allhands/game/rules/value"
)

const blockComment = `/\*(?:[^*]|\*+[^*/])*\*+/`

var (
	upToComma  = regexp.MustCompile(`^(?:\s|//[^\n]*\n|` + blockComment + `)*,`)
	restOfLine = regexp.MustCompile(`^(?:[ \t]|` + blockComment + `)*(?://[^\n]*)?\n`)
	comment    = regexp.MustCompile(`//[^\n]*|` + blockComment)
)

// entries is the text of a list or an object, cut up so that each part takes its comments along.
type entries struct {
	// head is the opening bracket and the rest of its line; tail is all after the last entry's line.
	head, tail    string
	all           []entry
	trailingComma bool
}

// entry is an element or a member: what leads up to it, itself, what precedes its comma, and the rest of its line.
type entry struct{ lead, body, gap, trail string }

func (f *File) split(owner *source.Node) entries {
	at := owner.Span.Start + 1
	// take cuts off what a pattern matches at the present place, less its last character.
	take := func(pattern *regexp.Regexp) (string, bool) {
		found := pattern.FindString(f.text[at:owner.Span.End])
		kept := found[:max(len(found)-1, 0)]
		at += len(kept)
		return kept, found != ""
	}
	rest, _ := take(restOfLine)
	e := entries{head: f.text[owner.Span.Start:][:1] + rest}
	for _, child := range owner.Children {
		start := child.Span.Start
		if owner.Is(value.KindObject) {
			start = child.KeySpan.Start
		}
		next := entry{lead: f.text[at:start], body: f.text[start:child.Span.End]}
		at = child.Span.End
		next.gap, e.trailingComma = take(upToComma)
		if e.trailingComma {
			at++
		}
		next.trail, _ = take(restOfLine)
		e.all = append(e.all, next)
	}
	e.tail = f.text[at:owner.Span.End]
	return e
}

func (e *entries) String() string {
	var out strings.Builder
	// follow keeps a line's comment from swallowing what has come to stand after it.
	follow := func(before, next string) {
		if strings.Contains(before, "//") && !strings.HasPrefix(next, "\n") {
			out.WriteByte('\n')
		}
		out.WriteString(next)
	}
	out.WriteString(e.head)
	before := e.head
	for i, each := range e.all {
		comma := ","
		if i == len(e.all)-1 && !e.trailingComma {
			comma = ""
		}
		follow(before, each.lead+each.body+each.gap+comma+each.trail)
		before = each.trail
	}
	follow(before, e.tail)
	return out.String()
}

func isSpace(text string) bool { return strings.TrimSpace(text) == "" }

func (e entry) inline() bool { return strings.Trim(e.lead, " \t") == "" }

// insertInline puts an entry on the line of the one before it.
func (e *entries) insertInline(place int, body string) {
	added := entry{body: body}
	if place > 0 {
		added.lead, added.trail, e.all[place-1].trail = " ", e.all[place-1].trail, ""
	}
	e.all = slices.Insert(e.all, place, added)
}

// insert lays an entry out like its neighbour. indent is that of the line on which the brackets open.
func (e *entries) insert(place int, body, indent string) {
	inner := indent + "  "
	if len(e.all) > 0 {
		neighbour := e.all[max(place-1, 0)]
		if neighbour.inline() && !strings.Contains(body, "\n") {
			e.insertInline(place, body)
			return
		}
		line, ownLine := lastLine(neighbour.lead), strings.Contains(neighbour.lead, "\n")
		if ownLine && isSpace(line) {
			inner = line
		}
	} else if isSpace(e.tail[:len(e.tail)-1]) {
		e.tail = "\n" + indent + e.tail[len(e.tail)-1:]
	}
	e.all = slices.Insert(e.all, place, entry{lead: "\n" + inner, body: strings.ReplaceAll(body, "\n", "\n"+inner)})
}

func (e *entries) remove(place int) {
	if place+1 < len(e.all) && e.all[place+1].inline() && isSpace(e.all[place].lead) {
		e.all[place+1].lead = e.all[place].lead
	}
	e.all = slices.Delete(e.all, place, place+1)
	if len(e.all) == 0 && isSpace(e.head[1:]+e.tail[:len(e.tail)-1]) {
		e.head, e.tail = e.head[:1], e.tail[len(e.tail)-1:]
	}
}

// move takes an entry to another place. Spaces between entries on one line stay where they are.
func (e *entries) move(from, to int) {
	before := slices.Clone(e.all)
	e.all = moved(e.all, from, to)
	for i := range e.all {
		if e.all[i].inline() && before[i].inline() {
			e.all[i].lead = before[i].lead
		}
	}
}

func moved[T any](all []T, from, to int) []T {
	one := all[from]
	return slices.Insert(slices.Delete(all, from, from+1), to, one)
}

func lastLine(text string) string { return text[strings.LastIndexByte(text, '\n')+1:] }

func (f *File) indentAt(offset int) string {
	line := lastLine(f.text[:offset])
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// words returns what the comments in a stretch between values say.
func words(between string) string {
	var said []string
	for _, found := range comment.FindAllString(between, -1) {
		said = append(said, strings.Fields(strings.Trim(found, "/*"))...)
	}
	return strings.Join(said, " ")
}

// Comments returns what is said above and beside each element or member of a list or an object.
func (f *File) Comments(path Path) (said []string) {
	for _, each := range f.split(f.At(path)).all {
		said = append(said, words(each.lead+each.trail))
	}
	return said
}

// Preface returns what the comments at the top of the file say.
func (f *File) Preface() string { return words(f.text[:f.root.Span.Start]) }
