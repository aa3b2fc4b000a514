package source

import (
	"errors"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

// scanner moves through a text.
type scanner struct {
	text string
	at   int
}

// peek passes over space and comments, and returns the byte after them, or 0 at the end.
func (s *scanner) peek() byte {
	for s.at < len(s.text) {
		switch rest := s.text[s.at:]; {
		case rest[0] == ' ' || rest[0] == '\n' || rest[0] == '\t' || rest[0] == '\r':
			s.at++
		case strings.HasPrefix(rest, "//"):
			line, _, _ := strings.Cut(rest, "\n")
			s.at += len(line)
		case strings.HasPrefix(rest, "/*") && strings.Contains(rest[2:], "*/"):
			s.at += strings.Index(rest[2:], "*/") + len("/**/")
		default:
			return rest[0]
		}
	}
	return 0
}

// take passes over a mark if it comes next, and reports whether it did.
func (s *scanner) take(mark byte) bool {
	if s.peek() != mark {
		return false
	}
	s.at++
	return true
}

// literal passes over a quoted text or a word, and returns it.
func (s *scanner) literal() string {
	quoted := s.take('"')
	start := s.at
	if !quoted {
		for s.at < len(s.text) && strings.IndexByte(" \n\t\r,:[]{}/\"", s.text[s.at]) < 0 {
			s.at++
		}
		return s.text[start:s.at]
	}
	for ; s.at < len(s.text) && s.text[s.at] != '"'; s.at++ {
		if s.text[s.at] == '\\' {
			s.at++
		}
	}
	s.at = min(s.at+1, len(s.text))
	return s.text[start-1 : s.at]
}

// checker finds out whether a text is well formed and how large its lists and objects are, before any memory is spent.
type checker struct {
	scanner
	values, limit int
	// sizes has the number of children of each list and object, in the order in which they open.
	sizes []int32
	// done has, for each open bracket, the stretch after it that is well formed.
	done []Span
	// last is the inside of the brackets that were closed last.
	last    Span
	scratch hujson.Literal
}

func (c *checker) value() bool {
	c.values++
	switch {
	case c.values > c.limit:
		return false
	case c.take('['):
		return c.children(']')
	case c.take('{'):
		return c.children('}')
	}
	return c.scalar()
}

func (c *checker) scalar() bool {
	c.scratch = append(c.scratch[:0], c.literal()...)
	return c.scratch.IsValid()
}

func (c *checker) children(closer byte) bool {
	own, depth := len(c.sizes), len(c.done)
	if depth == textfile.MaxNesting {
		return false
	}
	c.sizes, c.done = append(c.sizes, 0), append(c.done, Span{c.at, c.at})
	for !c.take(closer) {
		keyed := closer == ']' || c.peek() == '"' && c.scalar() && c.take(':')
		if !keyed || !c.value() || c.peek() != closer && !c.take(',') {
			return false
		}
		c.sizes[own]++
		c.done[depth].End = c.at
	}
	c.last, c.done = c.done[depth], c.done[:depth]
	return true
}

// problem has textfile put the mistake into words. It is shown the text without the values before the mistake.
func (c *checker) problem(text *textfile.Text, from int) error {
	left := []byte(c.text)
	for _, span := range append(c.done, c.last, Span{0, from}) {
		for i := span.Start; i < span.End; i++ {
			left[i] = ' '
		}
	}
	_, err := textfile.New(text.Name, string(left)).Tree()
	problem, isProblem := errors.AsType[*textfile.Problem](err)
	if !isProblem {
		return text.At(c.at, lang.P("json.after-end"))
	}
	return text.At(problem.Offset, problem.What)
}
