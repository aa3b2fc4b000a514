package rules

import (
	"math"
	"slices"

	"github.com/allhands/allhands/game/rules/value"
)

// How many conditions one search may look at before it gives up, and all searches of one check together.
const (
	searchBudget = 1500
	checkBudget  = 1_500_000
)

// goal is a condition and the result wanted of it.
type goal struct {
	condition *condition
	result    bool
}

// search looks for values of the facts that meet some goals. It tries only
// values at and between the constants that the conditions mention, and takes
// facts to be independent. A comparison of two facts, or through a path, may come out either way.
type search struct {
	*checker
	goals     []goal
	constants map[int32][]value.Value
	chosen    map[int32]value.Value
	guessed   map[guess]bool
	budget    int
	open      *condition // the first comparison that the choices so far leave open
}

// guess identifies comparisons that are not judged by value, and must come out alike.
type guess struct {
	left, right         int32
	leftPath, rightPath string
	operator, constant  string
}

func (c *checker) newSearch(goals ...goal) *search {
	s := &search{
		checker: c, goals: goals, budget: searchBudget,
		constants: map[int32][]value.Value{}, chosen: map[int32]value.Value{}, guessed: map[guess]bool{},
	}
	for _, g := range goals {
		s.collect(g.condition)
	}
	return s
}

// spend reports whether the search may go on.
func (s *search) spend(steps int) bool {
	if s.budget >= 0 {
		s.budget, s.searched = s.budget-steps, s.searched+min(steps, searchBudget)
	}
	return s.budget >= 0
}

func (s *search) collect(c *condition) {
	if !s.spend(1 + c.right.constant.Size()/4) {
		return
	}
	for i := 0; i < len(c.children) && s.budget >= 0; i++ {
		s.collect(c.children[i])
	}
	if c.target >= 0 {
		s.collect(s.set.named[c.target].root)
	}
	if c.form == Comparison && s.byValue(c) {
		query, constant := c.left.query, c.right.constant
		s.constants[query] = append(append(s.constants[query], constant), constant.Items()...)
	}
}

func (s *search) byValue(c *condition) bool {
	t := s.typeOf(c.left.query)
	kind, _, plain := c.operator.plain()
	if !plain || c.right.query >= 0 || c.left.hasPath() || t.Kinds == 0 || t.Kinds&value.Compound != 0 {
		return false
	}
	// Free text can be tried for equality only.
	return t.never(value.KindText) || t.Choices != nil || kind == equal ||
		(kind == in && c.right.constant.Is(value.KindList))
}

// solve returns held if the goals can be met, failed if they cannot, and notReached if it gave up.
func (s *search) solve() verdict {
	s.open = nil
	met := true
	for _, g := range s.goals {
		result := s.evaluate(g.condition)
		if s.budget < 0 {
			return notReached
		}
		if result == verdictOf(!g.result) {
			return failed
		}
		met = met && result != notReached
	}
	if met {
		return held
	}
	open := s.open
	if !s.byValue(open) {
		return tryEach(s, s.guessed, guessOf(open), []bool{true, false})
	}
	return tryEach(s, s.chosen, open.left.query, s.candidates(open.left.query))
}

func tryEach[K comparable, V any](s *search, choices map[K]V, key K, options []V) verdict {
	defer delete(choices, key)
	for _, option := range options {
		choices[key] = option
		if result := s.solve(); result != failed {
			return result
		}
	}
	return failed
}

func guessOf(c *condition) guess {
	name := c.operator.name
	if kind, _, plain := c.operator.plain(); plain {
		name = Operators()[kind]
	}
	return guess{c.left.query, c.right.query, c.left.pathText, c.right.pathText, name, c.right.constant.String()}
}

func (s *search) candidates(query int32) []value.Value {
	t := s.typeOf(query)
	all := []value.Value{value.Bool(true), value.Bool(false)}
	for _, choice := range t.Choices {
		all = append(all, value.Text(choice))
	}
	var numbers []float64
	for _, constant := range s.constants[query] {
		if constant.Is(value.KindText) && t.Choices == nil {
			all = append(all, constant)
		}
		if n := constant.AsNumber(); !math.IsNaN(n) && t.Kinds&value.KindNumber != 0 {
			numbers = append(numbers, n)
		}
	}
	for _, n := range around(numbers, t) {
		all = append(all, value.Number(n))
	}
	all = append(all, value.Text("\x00unlike any constant"), value.Null(), value.Value{})
	return slices.DeleteFunc(all, func(v value.Value) bool { return !t.Allows(v) })
}

// around returns a number of type t from each stretch that the given numbers cut the number line into.
func around(numbers []float64, t Type) []float64 {
	points := []float64{float64(t.Min)}
	for _, n := range numbers {
		if t.Min != t.Max {
			points = append(points, math.Ceil(n)-1, n, math.Floor(n)+1)
		} else {
			points = append(points, math.Nextafter(n, math.Inf(-1)), n, math.Nextafter(n, math.Inf(1)))
		}
	}
	slices.Sort(points)
	return slices.Compact(points)
}

// evaluate returns notReached if the choices so far leave the result open.
func (s *search) evaluate(c *condition) verdict {
	if !s.spend(1) {
		return notReached
	}
	switch c.form {
	case Comparison:
		return s.compare(c)
	case Reference:
		if c.target < 0 {
			return failed
		}
		return s.evaluate(s.set.named[c.target].root)
	case Not:
		if result := s.evaluate(c.children[0]); result != notReached {
			return verdictOf(result == failed)
		}
		return notReached
	}
	decisive, result := verdictOf(c.form == Any), verdictOf(c.form == All || len(c.children) == 0)
	openBefore := s.open
	for _, child := range c.children {
		switch s.evaluate(child) {
		case decisive:
			s.open = openBefore
			return decisive
		case notReached:
			result = notReached
		}
		if s.budget < 0 {
			break
		}
	}
	return result
}

func (s *search) compare(c *condition) verdict {
	if !s.byValue(c) {
		_, negated, _ := c.operator.plain()
		if result, ok := s.guessed[guessOf(c)]; ok {
			return verdictOf(result != negated)
		}
	} else if v, ok := s.chosen[c.left.query]; ok {
		j := judge{work: maxWork}
		return verdictOf(j.apply(c.operator.decorators, c.operator.comparison, &v, &c.right.constant))
	}
	if s.open == nil {
		s.open = c
	}
	return notReached
}
