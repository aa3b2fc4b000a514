package rules

import (
	"math"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/internal/jsonpath"
	"github.com/allhands/allhands/game/rules/internal/numeral"
	"github.com/allhands/allhands/game/rules/source"
	"github.com/allhands/allhands/game/rules/value"
)

var (
	// groupForms is in the order in which they beat each other.
	groupForms    = []Form{Any, All, Not}
	conditionKeys = []string{
		"all", "any", "not", "condition", "fact", "operator", "value", "path", "params", "priority",
	}
	noParams = value.NewShape().Object()
)

// root loads the conditions of a rule, or a named condition.
func (l *loader) root(owner place, n *source.Node) *condition {
	c := &condition{owner: owner, sides: noSides}
	if groupOf(n) == nil && n.Member(string(Reference)) == nil {
		l.checkKeys(owner, n, conditionKeys[:4])
		l.add(Error, owner, n.Opening(), lang.P("rules.load.root"))
		return c
	}
	l.condition(c, n, 1)
	return c
}

func groupOf(n *source.Node) *source.Node {
	for _, form := range groupForms {
		if group := n.Member(string(form)); group != nil {
			return group
		}
	}
	return nil
}

func (l *loader) condition(c *condition, n *source.Node, depth int) {
	c.id, c.span = len(l.set.conditions), n.Span
	l.set.conditions = append(l.set.conditions, c)
	group, reference := groupOf(n), n.Member(string(Reference))
	switch {
	case !n.Is(value.KindObject):
		l.add(Error, c.place(), n.Opening(), lang.P("rules.load.condition"))
		return
	case c.id == maxConditions:
		l.exceeds(n.Opening(), "rules.limit.conditions", maxConditions)
		return
	case depth > maxNesting:
		l.add(Error, c.place(), n.Opening(), tooDeep())
		return
	case group != nil:
		l.group(c, group, depth)
	case reference == nil:
		l.comparison(c, n)
	}
	// Only at the root of a rule does a group beat a reference.
	if reference != nil && (group == nil || c.parent != nil || c.owner.rule < 0) {
		c.form, c.name, c.nameSpan, c.children = Reference, reference.Value, reference.Span, nil
	}
	l.checkKeys(c.place(), n, conditionKeys)
	for _, form := range []Form{Any, All, Not, Reference, Comparison} {
		if loser := n.Member(string(form)); loser != nil && form != c.form {
			l.add(Warning, c.place(), loser.KeySpan,
				lang.P("rules.key.beaten", "key", string(form), "winner", string(c.form)))
		}
	}
	c.priority, c.ranked = conditionPriority(n.Get("priority"), group != nil)
}

func tooDeep() lang.Phrase { return lang.P("rules.limit.nesting", "limit", lang.N(maxNesting)) }

func conditionPriority(written value.Value, ofGroup bool) (priority float64, given bool) {
	if ofGroup {
		priority, _ = numeral.LeadingInteger(written.AsText())
		return priority, priority != 0
	}
	priority = written.AsNumber()
	if math.IsNaN(priority) {
		priority = math.Inf(-1)
	}
	return priority, written.Truthy()
}

func (l *loader) group(c *condition, n *source.Node, depth int) {
	c.form = Form(n.Key)
	children := n.Children
	switch {
	case c.form == Not && n.Is(value.KindList):
		l.add(Error, c.place(), n.Opening(), lang.P("rules.load.not"))
		return
	case c.form == Not:
		children = []source.Node{*n}
	case !n.Is(value.KindList):
		l.add(Error, c.place(), n.Opening(), lang.P("rules.load.group", "key", n.Key))
		return
	}
	for i := 0; i < len(children) && !l.full(); i++ {
		child := &condition{owner: c.owner, parent: c, index: i, sides: noSides}
		c.children = append(c.children, child)
		l.condition(child, &children[i], depth+1)
	}
}

func (l *loader) comparison(c *condition, n *source.Node) {
	c.form, c.sides = Comparison, &sides{}
	if l.require(c.place(), n, "fact") == nil {
		return
	}
	op, right := l.require(c.place(), n, "operator"), l.require(c.place(), n, "value")
	if op == nil || right == nil {
		return
	}
	c.operator = parseOperator(op.Value)
	c.operator.span = op.Span
	if len(c.operator.decorators) > maxNesting {
		l.add(Error, c.place(), op.Span, tooDeep())
	}
	c.left = l.reference(c.place(), n)
	c.right = operand{query: -1, constant: right.Value, span: right.Span}
	if isReference(right.Value) {
		c.right = l.reference(c.place(), right)
	}
}

// reference loads the "fact", "params" and "path" of an object.
func (l *loader) reference(where place, n *source.Node) operand {
	fact := n.Member("fact")
	o := operand{span: fact.Span, written: n, params: n.Member("params")}
	q := query{fact.Value, noParams}
	if o.params != nil {
		q.params = o.params.Value
	}
	key := q.fact.String() + canonical(q.params)
	var known bool
	o.query, known = l.queries[key]
	if !known {
		o.query = int32(len(l.set.queries))
		l.queries[key], l.set.queries = o.query, append(l.set.queries, q)
	}
	path := n.Member("path")
	if path == nil || !path.Truthy() {
		return o
	}
	o.pathText, o.pathSpan = path.AsText(), path.Span
	if path.Is(value.KindText) {
		o.path = l.path(where, path)
	} else {
		o.pathError = lang.P("rules.path.notText", "value", path.Brief())
	}
	return o
}

// path parses each different path once.
func (l *loader) path(where place, written *source.Node) *jsonpath.Path {
	path, known := l.paths[written.AsText()]
	if known || l.full() {
		return path
	}
	path, err := jsonpath.Parse(written.AsText())
	if err != nil {
		l.add(Error, where, written.Span, err)
		return nil
	}
	l.paths[written.AsText()], l.pathSize = path, l.pathSize+path.Size()
	if l.pathSize > maxPathSize {
		l.exceeds(written.Span, "rules.limit.paths", maxPathSize)
	}
	return path
}

// canonical is the same for values that differ only in the order of keys.
func canonical(v value.Value) string {
	var out strings.Builder
	var write func(value.Value)
	write = func(v value.Value) {
		switch v.Kind() {
		case value.KindObject:
			out.WriteByte('{')
			for _, key := range slices.Sorted(slices.Values(v.Keys())) {
				write(value.Text(key))
				write(v.Get(key))
			}
			out.WriteByte('}')
		case value.KindList:
			out.WriteByte('[')
			for _, item := range v.Items() {
				write(item)
			}
			out.WriteByte(']')
		default:
			out.WriteString(v.String() + ",")
		}
	}
	write(v)
	return out.String()
}
