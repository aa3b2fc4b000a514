package rules

import (
	"slices"
	"strconv"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/source"
	"github.com/allhands/allhands/game/rules/value"
)

func (c *checker) event(where place, e *writtenEvent) {
	if e.isError() {
		c.fails(where, e.kindSpan, lang.P("rules.errorEvent"))
		return
	}
	var declared []Param
	if c.schema.Events != nil {
		kind, err := c.schema.eventKind(e.kind)
		if err != nil {
			c.fails(where, e.kindSpan, err)
			return
		}
		declared = c.schema.Events[kind].Params
		c.params(where, e.kind.AsText(), declared, e.written, e.span, true)
	}
	if e.paramsNode == nil {
		return
	}
	if !c.set.fillsEvents(c.schema) {
		if len(e.fills) > 0 {
			c.add(Warning, where, e.fills[0].span, lang.P("rules.fill.off"))
		}
		return
	}
	for i := range e.fills {
		c.fill(where, e, &e.fills[i], declared)
	}
	if isReference(e.params) {
		c.add(Warning, where, e.paramsNode.Span, lang.P("rules.fill.whole"))
	}
	for i := range e.paramsNode.Children {
		if member := &e.paramsNode.Children[i]; !isReference(member.Value) {
			c.nestedReferences(where, member, stepTo(e.paramsNode, i))
		}
	}
}

// fill checks that a fact in an event's params can give a value that the param takes.
func (c *checker) fill(where place, e *writtenEvent, f *fill, declared []Param) {
	gives := c.operand(where, &f.operand)
	keys := e.params.Keys()
	for _, p := range declared {
		if keys != nil && keys[f.index] == p.Name && gives.Kinds != 0 && !p.Type.meets(gives) {
			never := lang.P("rules.fill.type", "param", p.Name, "fact", c.factName(&f.operand))
			c.fails(where, f.span, never.With("type", p.Type.Describe()).With("gives", gives.Describe()))
		}
	}
}

// meets reports whether some value is of both types, as far as kinds and choices tell.
func (t Type) meets(other Type) bool {
	shared := t.Kinds & other.Kinds
	if shared != value.KindText || other.Choices == nil {
		return shared != 0
	}
	return slices.ContainsFunc(other.Choices, func(choice string) bool { return t.Allows(value.Text(choice)) })
}

func (c *checker) nestedReferences(where place, n *source.Node, path string) {
	if isReference(n.Value) {
		c.add(Warning, where, n.Span, lang.P("rules.fill.nested", "path", briefText(path)))
		return
	}
	for i := range n.Children {
		const longest = 100
		if child := &n.Children[i]; child.Is(value.Compound) {
			c.nestedReferences(where, child, path[:min(len(path), longest)]+"."+stepTo(n, i))
		}
	}
}

func stepTo(parent *source.Node, child int) string {
	if parent.Is(value.KindList) {
		return strconv.Itoa(child)
	}
	return parent.Children[child].Key
}

func (c *checker) factName(o *operand) string { return c.set.queries[o.query].fact.Brief() }
