package rules

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

// Check finds the mistakes in a set that show without running it, judged by
// the facts and events of a schema. Its time grows in step with the set's size.
func Check(set *Set, schema *Schema) Findings {
	c := checker{
		report: report{set: set, findings: slices.Clone(set.loadWarnings)}, schema: schema, bound: bind(set, schema),
		used: set.usedDefinitions(), facts: newSpeller(schema.factNames()), names: newSpeller(set.conditionNames()),
	}
	for _, cond := range set.conditions {
		if c.full() {
			return c.sorted()
		}
		switch cond.form {
		case Comparison:
			c.comparison(cond)
		case Reference:
			c.reference(cond)
		case Any:
			if len(cond.children) == 0 {
				c.add(Warning, cond.place(), cond.span, lang.P("rules.emptyAny"))
			}
		}
	}
	c.definitions()
	for i := range set.rules {
		c.event(place{rule: i}, &set.rules[i].event)
	}
	if c.count[Error] == 0 {
		c.overlaps()
	}
	return c.sorted()
}

// Review loads a text and checks it. The set is nil if it does not load.
func Review(text *textfile.Text, schema *Schema) (*Set, Findings) {
	set, findings := load(text)
	if set == nil {
		return nil, findings
	}
	return set, Check(set, schema)
}

type checker struct {
	report
	schema       *Schema
	bound        []binding
	used         map[string]bool
	facts, names *speller
	searched     int // of checkBudget
}

// fails reports what fails a run that reaches it. No run reaches a named condition that is not used.
func (c *checker) fails(where place, span Span, what error) {
	if where.rule < 0 && !c.used[where.name] {
		c.add(Warning, where, span, what)
	} else {
		c.add(Error, where, span, what)
	}
}

func (c *checker) reference(cond *condition) {
	switch {
	case cond.target >= 0:
	case c.set.options.allowUndefinedConditions:
		c.add(Warning, cond.place(), cond.nameSpan, then(cond.unknownTarget(c.names), lang.P("rules.countsAsFalse")))
	default:
		c.fails(cond.place(), cond.nameSpan, cond.unknownTarget(c.names))
	}
}

// definitions finds named conditions that are not used, or that refer to themselves.
func (c *checker) definitions() {
	state := make([]verdict, len(c.set.named))
	var visit func(*condition)
	enter := func(target int) {
		state[target] = evaluating
		visit(c.set.named[target].root)
		state[target] = held
	}
	visit = func(cond *condition) {
		for _, child := range cond.children {
			visit(child)
		}
		if cond.target >= 0 && state[cond.target] == evaluating {
			c.fails(cond.place(), cond.nameSpan, lang.P("rules.cycle", "name", cond.name.Brief()))
		} else if cond.target >= 0 && state[cond.target] == notReached {
			enter(cond.target)
		}
	}
	for i, d := range c.set.named {
		if state[i] == notReached {
			enter(i)
		}
		if !c.used[d.name] {
			c.add(Warning, d.root.place(), d.nameSpan, lang.P("rules.unused"))
		}
	}
}
