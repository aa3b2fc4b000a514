package jsonpath

import (
	"unicode/utf16"

	"github.com/allhands/allhands/game/rules/internal/numeral"
	"github.com/allhands/allhands/game/rules/value"
)

// Find returns what the path selects in from: undefined for no match, the
// value itself for one match by names and indexes, and else a new list.
//
// It takes what it does from *work, and gives up once that is negative; the
// result is then meaningless. Its error is a lang.Phrase about a filter.
func (p *Path) Find(from value.Value, work *int) (value.Value, error) {
	s := search{work: *work}
	s.follow(p.steps, from, false, false)
	if *work = s.work; s.matches == nil {
		return s.lone, s.err
	}
	// Matches may lie inside each other, so their list can be far larger than from.
	gathered := value.List(s.matches...)
	*work -= gathered.Size()
	return gathered, s.err
}

type search struct {
	lone    value.Value   // the only match so far, if it came by names and indexes
	matches []value.Value // nil while there is none but lone
	work    int
	err     error
}

func (s *search) add(v value.Value, gathered bool) {
	first := s.matches == nil && s.lone.Is(value.KindUndefined)
	switch {
	case first && !gathered:
		s.lone = v
	case first || s.matches != nil:
		s.matches = append(s.matches, v)
	default:
		s.matches = []value.Value{s.lone, v}
	}
}

func (s *search) stopped() bool { return s.work < 0 || s.err != nil }

// follow applies steps to v. gathered says that a step so far could have had
// several matches; literal, that a member named like the next step wins over its meaning.
func (s *search) follow(steps []step, v value.Value, gathered, literal bool) {
	if s.work--; s.stopped() {
		return
	}
	if len(steps) == 0 {
		s.add(v, gathered)
		return
	}
	s.take(&steps[0], steps[1:], v, gathered, literal)
}

func (s *search) take(next *step, rest []step, v value.Value, gathered, literal bool) {
	if next.kind == member || (literal && v.Is(value.KindObject)) {
		if found := s.member(v, next.name); v.Truthy() && !found.Is(value.KindUndefined) {
			s.follow(rest, found, gathered, !literal)
			return
		}
	}
	switch next.kind {
	case root:
		s.follow(rest, v, gathered, false)
	case union:
		for i := range next.choices {
			if s.work--; !s.stopped() {
				s.take(&next.choices[i], rest, v, true, false)
			}
		}
	case slice:
		s.slice(next, rest, v)
	case descend:
		s.follow(rest, v, gathered, false)
		fallthrough
	case wildcard, filter:
		s.children(next, rest, v)
	}
}

func (s *search) children(next *step, rest []step, v value.Value) {
	for _, child := range v.Items() {
		if s.work--; s.stopped() {
			return
		}
		switch {
		case next.kind == wildcard:
			s.follow(rest, child, true, true)
		case next.kind == descend && child.Is(value.KindList|value.KindObject|value.KindNull):
			s.take(next, rest, child, true, false)
		case next.kind == filter && s.evaluate(next.test, child).Truthy():
			s.follow(rest, child, true, false)
		}
	}
}

func (s *search) slice(bounds *step, rest []step, v value.Value) {
	if !v.Is(value.KindList) {
		return
	}
	items := v.Items()
	place := func(i int) int {
		if i < 0 {
			return max(0, i+len(items))
		}
		return min(i, len(items))
	}
	end := len(items)
	if bounds.end != 0 {
		end = place(bounds.end)
	}
	for i := place(bounds.start); i < end && !s.stopped(); i += bounds.jump {
		s.follow(rest, items[i], true, false)
	}
}

// member returns v's member, element, character or length, or undefined.
func (s *search) member(v value.Value, name string) value.Value {
	index, isIndex := numeral.Index(name)
	switch {
	case v.Is(value.KindObject):
		return v.Get(name)
	case v.Is(value.KindList) && name == "length":
		return value.Int(len(v.Items()))
	case v.Is(value.KindList) && isIndex && index < int64(len(v.Items())):
		return v.Items()[index]
	case v.Is(value.KindText) && (isIndex || name == "length"):
		s.work -= v.Size()
		units := utf16.Encode([]rune(v.AsText()))
		if !isIndex {
			return value.Int(len(units))
		}
		if index < int64(len(units)) {
			return value.Text(string(rune(units[index])))
		}
	}
	return value.Value{}
}
