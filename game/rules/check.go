package rules

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// Check finds the mistakes in a set that show without running it, judged by
// the facts and events of a schema. Its time grows in step with the set's size.
func Check(set *Set, schema *Schema) Findings {
	c := checker{
		report: report{set: set, findings: slices.Clone(set.doubts)}, schema: schema, bound: bind(set, schema),
		used: set.usedDefinitions(), facts: newSpeller(schema.factNames()), names: newSpeller(set.conditionNames()),
	}
	for _, cond := range set.conditions {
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
			c.fails(cond.place(), cond.nameSpan, lang.P("rules.cycle", "name", brief(cond.name)))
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

// operand checks a use of a fact, and returns the values that it can give.
// Their Kinds are 0 if nothing is known of them.
func (c *checker) operand(where place, o *operand) Type {
	if o.query < 0 {
		return Type{Kinds: o.constant.Kind()}
	}
	b, name := &c.bound[o.query], c.set.queries[o.query].fact
	switch {
	case b.err != nil && b.fact < 0 && where.condition != nil && hasAlternatives(where.condition):
		c.fails(where, o.span, then(lang.Of(b.err), lang.P("rules.readAnyway")))
		return Type{}
	case b.fact < 0 && b.err != nil:
		c.fails(where, o.span, b.err)
		return Type{}
	case b.fact < 0:
		c.add(Warning, where, o.span, then(unknownFact(name, c.facts), lang.P("rules.countsAsUndefined")))
		return Type{Kinds: value.KindUndefined}
	}
	fact := &c.schema.Facts[b.fact]
	c.params(where, fact.Name, fact.Params, o.params, o.span, false)
	if t := c.typeOf(o.query); !o.hasPath() || b.err != nil {
		return t
	}
	return c.path(where, o, fact)
}

func hasAlternatives(c *condition) bool {
	return c.parent != nil && c.parent.form == Any && len(c.parent.children) > 1 && !c.parent.children[0].ranked
}

// typeOf returns the values that a query can give, before any path.
func (c *checker) typeOf(query int32) Type {
	b := &c.bound[query]
	if b.fact < 0 {
		return Type{Kinds: value.KindUndefined}
	}
	fact := &c.schema.Facts[b.fact]
	t := fact.Type
	if b.err == nil && fact.NeverNull != nil && fact.NeverNull(&b.args) {
		t.Kinds &^= value.KindNull
	}
	return t
}

func (c *checker) path(where place, o *operand, fact *Fact) Type {
	switch {
	case fact.Type.Kinds != 0 && fact.Type.Kinds&compound == 0:
		ignored := lang.P("rules.path.ignored", "fact", fact.Name, "path", brief(value.Text(o.pathText)))
		c.add(Warning, where, o.pathSpan, ignored.With("type", fact.Type.Describe()))
		return c.typeOf(o.query)
	case o.pathError != nil:
		c.fails(where, o.pathSpan, o.pathError)
	case o.path.Flaw() != nil:
		c.fails(where, o.pathSpan, o.path.Flaw())
	case o.path.Gathers():
		return Type{Kinds: value.KindList | value.KindUndefined}
	}
	return Type{}
}

// params checks the params of a fact or an event. With fillable, members that name a fact are left to the run.
func (c *checker) params(where place, owner string, declared []Param, written *node, ownerSpan Span, fillable bool) {
	if c.schema.Events == nil && declared == nil {
		return // plain facts ignore their params
	}
	if written == nil {
		written = &node{span: ownerSpan}
	}
	for _, p := range declared {
		member := written.member(p.Name)
		if _, err := p.read(owner, written.Value); err != nil && member == nil {
			c.fails(where, written.span, err)
		} else if err != nil && (!fillable || !isReference(member.Value)) {
			c.fails(where, member.span, err)
		}
	}
	if written.Truthy() && !written.Is(value.KindObject) {
		c.add(Warning, where, written.span, lang.P("rules.load.section", "key", "params"))
		return
	}
	names := paramNames(declared)
	for i := range written.children {
		member := &written.children[i]
		if slices.Contains(names, member.key) || c.count[Warning] >= maxFindings {
			continue
		}
		unknown := lang.P("rules.unknown.param", "owner", owner, "name", brief(value.Text(member.key)))
		if len(names) > 0 {
			unknown = then(unknown, textfile.Hint(member.key, names))
		}
		c.add(Warning, where, member.keySpan, unknown)
	}
}
