package rules

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/internal/numeral"
	"github.com/allhands/allhands/game/rules/source"
	"github.com/allhands/allhands/game/rules/value"
)

func (l *loader) rule(where place, n *source.Node) rule {
	r := rule{Rule: Rule{Priority: 1, Span: n.Span, Head: n.Opening()}}
	if !n.Is(value.KindObject) {
		l.add(Error, where, n.Opening(), lang.P("rules.load.rule"))
		return r
	}
	l.checkKeys(where, n, ruleKeys)
	if name := n.Member("name"); name != nil && name.Truthy() {
		r.Name, r.Head = name.AsText(), name.Span
	}
	if priority := n.Member("priority"); priority != nil && priority.Truthy() {
		var isNumber bool
		r.Priority, isNumber = numeral.LeadingInteger(priority.AsText())
		if !isNumber {
			l.add(Warning, where, priority.Span, lang.P("rules.priority.noNumber", "value", priority.Brief()))
		} else if r.Priority <= 0 {
			l.add(Error, where, priority.Span, lang.P("rules.priority.tooLow", "value", priority.Brief()))
		}
	}
	if conditions := l.require(where, n, "conditions"); conditions != nil {
		r.root = l.root(where, conditions)
		r.Root = r.root.id
	}
	if event := l.require(where, n, "event"); event != nil {
		r.event = l.event(where, event)
	}
	return r
}

// Priority returns what a rule's "priority" counts as.
func Priority(written value.Value) float64 {
	if !written.Truthy() {
		return 1
	}
	priority, _ := numeral.LeadingInteger(written.AsText())
	return priority
}

func (l *loader) event(where place, n *source.Node) writtenEvent {
	e := writtenEvent{kind: value.Text("unknown"), span: n.Span, kindSpan: n.Span, written: n}
	if !n.Truthy() {
		return e
	}
	if !n.Is(value.KindObject) {
		l.add(Error, where, n.Span, lang.P("rules.load.event", "value", n.Brief()))
		return e
	}
	l.checkKeys(where, n, eventKeys)
	if kind := l.require(where, n, "type"); kind != nil {
		e.kind, e.kindSpan = kind.Value, kind.Span
	}
	params := n.Member("params")
	if params == nil || !params.Truthy() {
		return e
	}
	e.params, e.paramsNode = params.Value, params
	for i := range params.Children {
		member, index := &params.Children[i], i
		if shape := params.Shape(); shape != nil {
			index, _ = shape.Find(member.Key)
		}
		// Of members with one key, only the last is in the params.
		if isReference(member.Value) && params.Items()[index].Same(&member.Value) {
			e.fills = append(slices.Grow(e.fills, len(params.Children)-i), fill{index, l.reference(where, member)})
		}
	}
	return e
}
