package jsonpath

import (
	"unicode/utf16"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/internal/numeral"
	"github.com/allhands/allhands/game/rules/value"
)

// Find returns what the path selects in from: undefined for no match, the
// value itself for one match by names and indexes, and else a new list.
//
// It takes what it does from *work, and gives up once that is negative; the
// result is then meaningless. Its error is a lang.Phrase about a filter.
func (p *Path) Find(from value.Value, work *int) (value.Value, error) {
	s := search{root: from, work: *work}
	s.follow(p.steps, spot{from, value.Null(), value.Null()}, false, false)
	*work = s.work
	if s.matches == nil {
		return s.lone, s.err
	}
	// Matches may lie inside each other, so their list can be far larger than from.
	gathered := value.List(s.matches...)
	*work -= gathered.Size()
	return gathered, s.err
}

// spot is a value, what holds it, and under which name or index.
type spot struct{ value, parent, name value.Value }

func (at *spot) child(i int) spot {
	name := value.Int(i)
	if at.value.Is(value.KindObject) {
		name = value.Text(at.value.Keys()[i])
	}
	return spot{at.value.Items()[i], at.value, name}
}

type search struct {
	root    value.Value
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

// follow applies steps to a spot. gathered says that a step so far could have had
// several matches; literal, that a member named like the next step wins over its meaning.
func (s *search) follow(steps []step, at spot, gathered, literal bool) {
	s.work--
	switch {
	case s.stopped():
	case len(steps) == 0:
		s.add(at.value, gathered)
	default:
		s.take(&steps[0], steps[1:], at, gathered, literal)
	}
}

func (s *search) take(next *step, rest []step, at spot, gathered, literal bool) {
	if next.kind == member || (literal && at.value.Is(value.KindObject)) {
		found := s.member(at.value, next.name)
		if at.value.Truthy() && !found.Is(value.KindUndefined) {
			s.follow(rest, spot{found, at.value, value.Text(next.name)}, gathered, !literal)
			return
		}
	}
	switch next.kind {
	case root:
		s.follow(rest, spot{at.value, value.Null(), value.Null()}, gathered, false)
	case union:
		for i := 0; i < len(next.choices) && !s.stopped(); i++ {
			s.work--
			s.take(&next.choices[i], rest, at, true, false)
		}
	case computed:
		s.computed(next, rest, at, gathered)
	case slice:
		s.slice(next, rest, at)
	case descend:
		s.follow(rest, at, gathered, false)
		fallthrough
	case wildcard, filter:
		s.children(next, rest, at)
	}
}

func (s *search) computed(next *step, rest []step, at spot, gathered bool) {
	name := s.evaluate(next.test, &at, &at)
	found := s.member(at.value, name.AsText())
	switch {
	case s.stopped():
	case at.value.Truthy() && !found.Is(value.KindUndefined):
		s.follow(rest, spot{found, at.value, name}, gathered, name.Is(value.KindText))
	case !name.Is(value.KindText):
		s.err = lang.P("rules.path.noElement", "step", next.name, "value", name.AsText())
	}
}

func (s *search) children(next *step, rest []step, at spot) {
	for i := 0; i < len(at.value.Items()) && !s.stopped(); i++ {
		s.work--
		switch child := at.child(i); {
		case next.kind == wildcard:
			s.follow(rest, child, true, true)
		case next.kind == descend && child.value.Is(value.Compound|value.KindNull):
			s.take(next, rest, child, true, false)
		case next.kind == filter && s.passes(next, child, at):
			s.follow(rest, child, true, false)
		}
	}
}

// passes tests a child. A filter within a filter asks whether anything in the child passes that one.
func (s *search) passes(filter *step, child, owner spot) bool {
	tested := s.evaluate(filter.test, &child, &owner)
	if filter.choices == nil {
		return tested.Truthy()
	}
	inner := search{root: s.root, work: s.work, err: s.err}
	inner.follow(filter.choices, spot{tested, owner.parent, owner.name}, true, false)
	s.work, s.err = inner.work, inner.err
	return inner.matches != nil
}

func (s *search) slice(bounds *step, rest []step, at spot) {
	if !at.value.Is(value.KindList) {
		return
	}
	items := at.value.Items()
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
		s.follow(rest, at.child(i), true, false)
	}
}

func (s *search) member(v value.Value, name string) value.Value {
	if v.Is(value.KindText) {
		s.work -= v.Size()
	}
	return memberOf(v, name)
}

// memberOf returns v's member, element, character or length, or undefined.
func memberOf(v value.Value, name string) value.Value {
	index, isIndex := numeral.Index(name)
	switch {
	case v.Is(value.KindObject):
		return v.Get(name)
	case v.Is(value.KindList) && name == "length":
		return value.Int(len(v.Items()))
	case v.Is(value.KindList) && isIndex && index < int64(len(v.Items())):
		return v.Items()[index]
	case v.Is(value.KindText) && (isIndex || name == "length"):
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
