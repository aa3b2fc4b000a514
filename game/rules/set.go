package rules

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/internal/jsonpath"
	"github.com/allhands/allhands/game/rules/source"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// Span is a stretch of a rule file's text.
type Span = source.Span

// Set is a loaded rule file. It never changes.
type Set struct {
	text         *textfile.Text
	rules        []rule // in file order
	order        []int  // of rules, highest priority first
	named        []definition
	conditions   []*condition // each group before its children
	queries      []query
	options      options
	loadWarnings Findings // warnings from loading, which Check passes on
}

type options struct {
	allowUndefinedFacts, allowUndefinedConditions, replaceFactsInEventParams bool
}

// Rule is what the outside needs to know of a rule.
type Rule struct {
	// Name is the rule's "name" as text, or "".
	Name string
	// Priority is 0 if it was no number, which puts the rule last.
	Priority float64
	// Span is the whole rule, and Head where to show a remark about it.
	Span, Head Span
	// Root is the index of the rule's conditions in [Explanation.Conditions].
	Root int
}

type rule struct {
	Rule
	root  *condition
	event writtenEvent
}

type writtenEvent struct {
	kind, params        value.Value
	fills               []fill
	span, kindSpan      Span
	written, paramsNode *source.Node
}

func (e *writtenEvent) isError() bool { return e.kind.Is(value.KindText) && e.kind.AsText() == "error" }

// fill is a member of an event's params that names a fact.
type fill struct {
	index int // among the params' items
	operand
}

// definition is a named condition.
type definition struct {
	name     string
	nameSpan Span
	root     *condition
}

// query is a fact with one set of params. A run reads each once at most.
type query struct{ fact, params value.Value }

// Form is the kind of a condition, named by the key that makes it one.
type Form string

// The forms of a condition.
const (
	All        Form = "all"
	Any        Form = "any"
	Not        Form = "not"
	Reference  Form = "condition"
	Comparison Form = "fact"
)

type condition struct {
	id       int
	form     Form
	span     Span
	owner    place
	parent   *condition
	index    int // among the parent's children
	children []*condition
	priority float64
	ranked   bool // it has a priority of its own

	// A Reference:
	name     value.Value
	nameSpan Span
	target   int // in Set.named, or -1

	// sides is noSides unless this is a Comparison.
	*sides
}

type sides struct {
	left, right operand
	operator    operator
}

var noSides = &sides{}

// operand is a constant, or a fact with its params and path.
type operand struct {
	query    int32 // -1 for a constant
	constant value.Value
	span     Span // of the constant or the fact's name

	written, params *source.Node // the object that names the fact, and its "params"
	path            *jsonpath.Path
	pathText        string
	pathError       error // the path is not text
	pathSpan        Span
}

func (o *operand) hasPath() bool { return o.path != nil || o.pathError != nil }

// blame returns the span at fault when b cannot be read.
func (o *operand) blame(b *binding) Span {
	if b.fact >= 0 && o.params != nil {
		return o.params.Span
	}
	return o.span
}

// Text returns the file that the set was loaded from.
func (s *Set) Text() *textfile.Text { return s.text }

// Len returns the number of rules.
func (s *Set) Len() int { return len(s.rules) }

// Rule returns the i-th rule, in file order.
func (s *Set) Rule(i int) Rule { return s.rules[i].Rule }

// Comparisons returns how many comparisons the file has.
func (s *Set) Comparisons() (count int) {
	for _, c := range s.conditions {
		if c.form == Comparison {
			count++
		}
	}
	return count
}

// ComparisonsOf returns where in [Explanation.Conditions] a rule's comparisons are, those of its named conditions too.
func (s *Set) ComparisonsOf(rule int) (found []int) {
	entered := map[int]bool{}
	var visit func(*condition)
	visit = func(c *condition) {
		if c.form == Comparison {
			found = append(found, c.id)
		}
		if c.form == Reference && c.target >= 0 && !entered[c.target] {
			entered[c.target] = true
			visit(s.named[c.target].root)
		}
		for _, child := range c.children {
			visit(child)
		}
	}
	visit(s.rules[rule].root)
	return found
}

// Warn returns a warning of a mode's own about a stretch of the file.
func (s *Set) Warn(span Span, what lang.Phrase) *Finding {
	return s.finding(Warning, wholeFile, span, what)
}

// Reads reports whether a rule can come to read the fact with this name.
func (s *Set) Reads(fact string) bool {
	reads := func(o *operand) bool { return o.query >= 0 && s.queries[o.query].fact.AsText() == fact }
	for i := range s.rules {
		if slices.ContainsFunc(s.rules[i].event.fills, func(f fill) bool { return reads(&f.operand) }) {
			return true
		}
	}
	used := s.usedDefinitions()
	return slices.ContainsFunc(s.conditions, func(c *condition) bool {
		return c.form == Comparison && (c.owner.rule >= 0 || used[c.owner.name]) && (reads(&c.left) || reads(&c.right))
	})
}

// usedDefinitions returns the names that the rules refer to, directly or not.
func (s *Set) usedDefinitions() map[string]bool {
	used := map[string]bool{}
	var visit func(*condition)
	visit = func(c *condition) {
		if c.form == Reference && c.target >= 0 && !used[s.named[c.target].name] {
			used[s.named[c.target].name] = true
			visit(s.named[c.target].root)
		}
		for _, child := range c.children {
			visit(child)
		}
	}
	for i := range s.rules {
		visit(s.rules[i].root)
	}
	return used
}

func (s *Set) conditionNames() []string {
	return namesOf(s.named, func(d definition) string { return d.name })
}
