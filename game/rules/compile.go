package rules

import (
	"math"
	"slices"

	"github.com/allhands/allhands/game/rules/value"
)

// compiler turns rules into jump code. It works backwards, so that the targets
// of an instruction exist before it does.
type compiler struct {
	*machine
	out    jumpCode
	safety []verdict // for each named condition: held if it cannot fail
}

func compile(m *machine) jumpCode {
	c := compiler{machine: m, safety: make([]verdict, len(m.set.named))}
	c.out.instructions = []instruction{endFalse: {op: opEnd}, endTrue: {op: opEnd}}
	c.out.named = make([]int32, len(m.set.named))
	next, riskAhead := int32(endFalse), false
	for _, i := range slices.Backward(m.set.order) {
		r := &m.set.rules[i]
		if !c.safeRule(r) {
			next, riskAhead = c.emit(instruction{op: opWalkRule, slot: int32(i), yes: next}), true
			continue
		}
		fire := instruction{op: opFire, slot: int32(i), yes: next, no: next}
		if !riskAhead {
			fire.no = endTrue
		}
		if !m.fills(r) {
			fire.event = m.events[i].known[0]
		}
		next = c.condition(r.root, c.emit(fire), next)
	}
	c.out.start = next
	return c.out
}

// condition emits code that goes on at yes if cond holds, and else at no. It returns where that code starts.
func (c *compiler) condition(cond *condition, yes, no int32) int32 {
	switch cond.form {
	case Comparison:
		return c.comparison(cond, yes, no)
	case Not:
		return c.condition(cond.children[0], no, yes)
	case Reference:
		if cond.target < 0 {
			return no
		}
		if c.out.named[cond.target] == 0 {
			body := c.condition(c.set.named[cond.target].root, endTrue, endFalse)
			c.out.named[cond.target] = body + 1
		}
		return c.emit(instruction{op: opNamed, slot: int32(cond.target), yes: yes, no: no})
	}
	next := yes
	if cond.form == Any && len(cond.children) > 0 {
		next = no
	}
	for _, child := range slices.Backward(cond.children) {
		if cond.form == Any {
			next = c.condition(child, yes, next)
		} else {
			next = c.condition(child, next, no)
		}
	}
	return next
}

func (c *compiler) comparison(cond *condition, yes, no int32) int32 {
	general := instruction{op: opCompare, yes: yes, no: no, source: cond}
	kind, negated, ok := cond.operator.plain()
	if !ok || cond.left.hasPath() || cond.right.hasPath() {
		return c.emit(general)
	}
	test := instruction{
		slot: cond.left.query, other: cond.right.query, comparison: kind, source: cond, negated: negated,
	}
	test.yes, test.no = yes, no
	if negated {
		test.yes, test.no = no, yes
	}
	bound, isNumber := cond.right.constant.Float()
	switch constant := cond.right.query < 0; {
	case !constant && kind >= lessThan:
		test.op = opOrder
	case !constant:
		test = general
	case kind == equal:
		test.op, test.constant = opSame, &cond.right.constant
	case kind == in && cond.right.constant.Is(value.KindList):
		test.op, test.constant, test.list = opIn, &cond.right.constant, cond.right.constant.Items()
	case kind == contains || kind == doesNotContain:
		test.op, test.constant = opContains, &cond.right.constant
	case kind >= lessThan && isNumber && !math.IsInf(bound, 0):
		test.op, test.constant = opWithin, &cond.right.constant
		test.low, test.high = interval(kind, bound)
	default:
		test = general
	}
	return c.emit(c.thread(test))
}

// interval returns the lowest and highest number that pass an ordering against bound.
func interval(kind comparison, bound float64) (low, high float64) {
	switch kind {
	case lessThan:
		return math.Inf(-1), math.Nextafter(bound, math.Inf(-1))
	case lessThanInclusive:
		return math.Inf(-1), bound
	case greaterThan:
		return math.Nextafter(bound, math.Inf(1)), math.Inf(1)
	default:
		return bound, math.Inf(1)
	}
}

// thread makes a test jump over a repeat of itself, whose result it knows.
// Neighbouring rules often begin with the same test.
func (c *compiler) thread(test instruction) instruction {
	repeats := func(next *instruction) bool {
		return test.constant != nil && next.op == test.op && next.slot == test.slot &&
			next.comparison == test.comparison && next.constant.Same(test.constant)
	}
	if next := &c.out.instructions[test.yes]; repeats(next) {
		test.yes = next.yes
	}
	if next := &c.out.instructions[test.no]; repeats(next) {
		test.no = next.no
	}
	return test
}

func (c *compiler) emit(i instruction) int32 {
	c.out.instructions = append(c.out.instructions, i)
	return int32(len(c.out.instructions) - 1)
}

// safeRule reports whether the rule can never fail a run, whatever values the facts have.
func (c *compiler) safeRule(r *rule) bool {
	unsafeFill := func(f fill) bool { return !c.safeOperand(&f.operand) }
	return !r.event.isError() && (!c.fills(r) || !slices.ContainsFunc(r.event.fills, unsafeFill)) && c.safe(r.root)
}

func (c *compiler) safe(cond *condition) bool {
	switch cond.form {
	case Comparison:
		return c.safeOperand(&cond.left) && c.safeOperand(&cond.right) && safeOperator(cond)
	case Reference:
		if cond.target < 0 {
			return c.set.options.allowUndefinedConditions
		}
		if c.safety[cond.target] == notReached {
			c.safety[cond.target] = evaluating
			c.safety[cond.target] = verdictOf(c.safe(c.set.named[cond.target].root))
		}
		return c.safety[cond.target] == held
	}
	return !slices.ContainsFunc(cond.children, func(child *condition) bool { return !c.safe(child) })
}

func (c *compiler) safeOperand(o *operand) bool {
	return o.query < 0 || (c.bound[o.query].err == nil && o.pathError == nil && (o.path == nil || o.path.Plain()))
}

func safeOperator(cond *condition) bool {
	kind, _, plain := cond.operator.plain()
	return plain && (kind != in || cond.right.constant.Is(value.KindList|value.KindText))
}
