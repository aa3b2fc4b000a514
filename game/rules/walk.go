package rules

import (
	"fmt"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
)

// walkRules evaluates every rule without the jump code.
func (m *machine) walkRules() {
	for _, i := range m.set.order {
		m.walkRule(i)
		if m.failure != nil {
			return
		}
	}
}

func (m *machine) walkRule(i int) {
	if m.walk(m.set.rules[i].root) {
		m.fire(i)
	} else if m.failure == nil {
		m.readFills(i) // facts in event params are read even if the rule does not pass
	}
}

// walk evaluates c. After a failure its result means nothing.
func (m *machine) walk(c *condition) bool {
	var result bool
	switch c.form {
	case Comparison:
		result = m.walkComparison(c)
	case Not:
		result = !m.walk(c.children[0])
	case Reference:
		result = m.walkReference(c)
	default:
		result = m.walkGroup(c)
	}
	if m.failure != nil {
		return false
	}
	if m.trace != nil {
		outcome := &m.trace.Conditions[c.id]
		outcome.Reached, outcome.Held = true, result
	}
	return result
}

func (m *machine) walkGroup(c *condition) bool {
	children, decisive := m.tiers[c.id], c.form == Any
	var decider *condition
	for i, child := range children {
		if decider != nil && child.tier != children[i-1].tier {
			break // only whole tiers are skipped
		}
		result := m.walk(child.condition)
		if m.failure != nil {
			if decider != nil && len(child.children) == 0 {
				m.failure = m.failure.adding(readAnyway(decider))
			}
			return false
		}
		if result == decisive && decider == nil {
			decider = child.condition
		}
	}
	return len(children) == 0 || (decider != nil) == decisive
}

func readAnyway(decider *condition) lang.Phrase {
	sibling := fmt.Sprintf("%s[%d]", decider.parent.form, decider.index)
	if decider.parent.form == Any {
		return lang.P("rules.readThoughPassed", "sibling", sibling)
	}
	return lang.P("rules.readThoughFailed", "sibling", sibling)
}

func (m *machine) walkReference(c *condition) bool {
	if c.target < 0 {
		if !m.set.options.allowUndefinedConditions {
			m.fail(c.place(), c.nameSpan, c.unknownTarget(newSpeller(m.set.conditionNames())))
		}
		return false
	}
	switch m.verdict[c.target] {
	case evaluating:
		m.fail(c.place(), c.nameSpan, lang.P("rules.cycle", "name", c.name.Brief()))
	case notReached:
		m.verdict[c.target] = evaluating
		m.verdict[c.target] = verdictOf(m.walk(m.set.named[c.target].root))
	}
	return m.verdict[c.target] == held
}

func (m *machine) walkComparison(c *condition) bool {
	if c.operator.unknown {
		m.fail(c.place(), c.operator.span, unknownOperator(c.operator.name))
		return false
	}
	left, right := m.operand(&c.left, c.place), m.operand(&c.right, c.place)
	if m.failure != nil {
		return false
	}
	if m.trace != nil {
		outcome := &m.trace.Conditions[c.id]
		outcome.Left.Value, outcome.Right.Value = left, right
	}
	result := m.judge.apply(c.operator.decorators, c.operator.comparison, &left, &right)
	m.checkWork(c.place, c.span)
	if m.judge.refusal.operator != "" {
		span, why := m.set.needsList(c, m.judge.refusal.inner, lang.Plain(m.judge.refusal.got.Brief()))
		m.fail(c.place(), span, why)
	}
	return result
}

// operand returns the value of one side of a comparison, or of a fact in event params.
func (m *machine) operand(o *operand, where func() place) value.Value {
	if o.query < 0 {
		return o.constant
	}
	v := m.slots[o.query]
	if v == nil {
		if b := &m.bound[o.query]; b.err != nil {
			m.fail(where(), o.blame(b), b.err)
			return value.Value{}
		}
		v = m.fetch(o.query)
	}
	if !v.Is(value.Compound) || !o.hasPath() {
		return *v
	}
	found, err := value.Value{}, o.pathError
	if err == nil {
		found, err = o.path.Find(*v, &m.judge.work)
	}
	m.checkWork(where, o.pathSpan)
	if err != nil {
		m.fail(where(), o.pathSpan, err)
	}
	return found
}

func (m *machine) checkWork(where func() place, span Span) {
	if m.judge.work < 0 {
		m.fail(where(), span, lang.P("rules.limit.work", "limit", lang.N(maxWork)))
	}
}

// fail ends the run, unless it has failed already.
func (m *machine) fail(where place, span Span, cause error) {
	if m.failure == nil {
		m.failure = m.set.finding(Error, where, span, cause)
	}
}
