package rules

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/source"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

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
	c.params(where, fact.Name, fact.Params, o.written, o.span, false)
	if !o.hasPath() || b.err != nil {
		return c.typeOf(o.query)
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
	case fact.Type.Kinds != 0 && fact.Type.Kinds&value.Compound == 0:
		ignored := lang.P("rules.path.ignored", "fact", fact.Name, "path", briefText(o.pathText))
		c.add(Warning, where, o.pathSpan, ignored.With("type", fact.Type.Describe()))
		return c.typeOf(o.query)
	case o.pathError != nil:
		c.fails(where, o.pathSpan, o.pathError)
	case o.path.Flaw() != nil:
		c.fails(where, o.pathSpan, o.path.Flaw())
	case o.path.LacksRoot():
		c.add(Warning, where, o.pathSpan, lang.P("rules.path.noRoot", "path", value.Text("$"+o.pathText).String()))
	case o.path.CountsFromEnd():
		c.add(Warning, where, o.pathSpan, lang.P("rules.path.fromEnd"))
	case o.path.Gathers():
		return Type{Kinds: value.KindList | value.KindUndefined}
	}
	return Type{}
}

// ownKeys stand beside "params" by right, even if a param has the same name.
var ownKeys = []string{"fact", "operator", "value", "path", "priority", "name", "type"}

// params checks the "params" in the object of a fact or an event.
// With fillable, members that name a fact are left to the run.
func (c *checker) params(where place, owner string, declared []Param, object *source.Node, ownerSpan Span,
	fillable bool,
) {
	if c.schema.Events == nil && declared == nil {
		return // plain facts ignore their params
	}
	written := object.Member("params")
	if written == nil {
		written = &source.Node{Span: ownerSpan}
	}
	for _, p := range declared {
		member := written.Member(p.Name)
		_, err := p.read(owner, written.Value)
		switch stray := object.Member(p.Name); {
		case member == nil && stray != nil && !slices.Contains(ownKeys, p.Name):
			outside := lang.P("rules.param.outside", "name", p.Name, "value", stray.Brief())
			if err != nil {
				c.fails(where, stray.KeySpan, outside)
			} else {
				c.add(Warning, where, stray.KeySpan, outside)
			}
		case err != nil && member == nil:
			c.fails(where, written.Span, err)
		case err != nil && (!fillable || !isReference(member.Value)):
			c.fails(where, member.Span, err)
		}
	}
	if written.Truthy() && !written.Is(value.KindObject) {
		c.add(Warning, where, written.Span, lang.P("rules.load.section", "key", "params"))
		return
	}
	names := paramNames(declared)
	for i := range written.Children {
		member := &written.Children[i]
		if slices.Contains(names, member.Key) || c.count[Warning] >= maxFindings {
			continue
		}
		unknown := lang.P("rules.unknown.param", "owner", owner, "name", briefText(member.Key))
		if len(names) > 0 {
			unknown = then(unknown, textfile.Hint(member.Key, names))
		}
		c.add(Warning, where, member.KeySpan, unknown)
	}
}
