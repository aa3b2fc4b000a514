package rules

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/game/rules/internal/numeral"
	"github.com/allhands/allhands/game/rules/value"
)

type comparison uint8

const (
	equal comparison = iota
	notEqual
	in
	notIn
	contains
	doesNotContain
	lessThan
	lessThanInclusive
	greaterThan
	greaterThanInclusive
)

type decorator uint8

const (
	someFact decorator = iota
	everyFact
	someValue
	everyValue
	swap
	negate
)

// Operators returns the names of the operators.
func Operators() []string {
	return []string{
		"equal", "notEqual", "in", "notIn", "contains", "doesNotContain",
		"lessThan", "lessThanInclusive", "greaterThan", "greaterThanInclusive",
	}
}

// Decorators returns the prefixes that may stand before an operator, joined by colons.
func Decorators() []string {
	return []string{"someFact", "everyFact", "someValue", "everyValue", "swap", "not"}
}

// operator is a comparison with its decorators, outermost first.
type operator struct {
	name       string
	decorators []decorator
	comparison comparison
	unknown    bool
	span       Span
}

func parseOperator(written value.Value) operator {
	op := operator{name: written.AsText(), unknown: !written.Is(value.KindText)}
	parts := strings.Split(op.name, ":")
	last := len(parts) - 1
	for _, part := range parts[:last] {
		i := slices.Index(Decorators(), part)
		op.decorators, op.unknown = append(op.decorators, decorator(i)), op.unknown || i < 0
	}
	i := slices.Index(Operators(), parts[last])
	op.comparison, op.unknown = comparison(i), op.unknown || i < 0
	return op
}

// plain returns the operator's comparison and whether it is negated. It
// reports false if the operator does more than negate.
func (op *operator) plain() (c comparison, negated, ok bool) {
	for _, d := range op.decorators {
		if d != negate {
			return 0, false, false
		}
	}
	negated = len(op.decorators)%2 == 1
	if op.comparison == notEqual || op.comparison == notIn {
		return op.comparison - 1, !negated, !op.unknown
	}
	return op.comparison, negated, !op.unknown
}

// judge applies operators, and keeps count of the work that they take.
type judge struct {
	work    int
	refusal refusal
}

// refusal says that an operator got no list. The zero value is none.
type refusal struct {
	operator string
	got      value.Value
	// inner counts the decorators from the refusing one on.
	inner int
}

func (j *judge) apply(decorators []decorator, c comparison, a, b *value.Value) bool {
	j.work--
	if j.work < 0 || j.refusal.operator != "" {
		return false
	}
	if len(decorators) == 0 {
		return j.compare(c, a, b)
	}
	d, rest := decorators[0], decorators[1:]
	switch d {
	case swap:
		return j.apply(rest, c, b, a)
	case negate:
		return !j.apply(rest, c, a, b)
	}
	overFact, some := d == someFact || d == everyFact, d == someFact || d == someValue
	list, element := b, &b
	if overFact {
		list, element = a, &a
	}
	if !list.Is(value.KindList) {
		if !overFact {
			j.refusal = refusal{Decorators()[d], *b, len(decorators)}
		}
		return false
	}
	items := list.Items()
	for i := 0; i < len(items) && j.work >= 0; i++ {
		*element = &items[i]
		if j.apply(rest, c, a, b) == some {
			return some
		}
	}
	return !some
}

func (j *judge) compare(c comparison, a, b *value.Value) bool {
	switch c {
	case equal, notEqual:
		if a.Is(value.KindText) {
			j.work -= min(a.Size(), b.Size())
		}
		return a.Same(b) == (c == equal)
	case contains, doesNotContain:
		return a.Is(value.KindList) && j.holds(a, b) == (c == contains)
	case in, notIn:
		if b.Is(value.KindList) {
			return j.holds(b, a) == (c == in)
		}
		if !b.Is(value.KindText) {
			j.refusal = refusal{Operators()[c], *b, 0}
		}
		j.work -= conversionWork * (a.Size() + b.Size())
		return j.work >= 0 && strings.Contains(b.AsText(), a.AsText()) == (c == in)
	}
	if !a.Is(value.KindNumber) || !b.Is(value.KindNumber) {
		j.work -= conversionWork * (a.Size() + b.Size())
	}
	if j.work < 0 {
		return false
	}
	order, ok := value.Compare(*a, *b)
	return ok && looksNumeric(a) && c.accepts(order)
}

// looksNumeric is the gate that a fact must pass to be less or greater than anything.
func looksNumeric(v *value.Value) bool {
	return v.Is(value.KindNumber) || v.Is(value.KindText|value.KindList) && numeral.Begins(v.AsText())
}

// conversionWork is how much dearer it is to convert a value than to look at it.
const conversionWork = 8

// accepts reports whether an ordering comparison holds for sides in this order.
func (c comparison) accepts(order int) bool {
	if order == 0 {
		return c == lessThanInclusive || c == greaterThanInclusive
	}
	return (order < 0) == (c <= lessThanInclusive)
}

func (j *judge) holds(list, wanted *value.Value) bool {
	j.work -= list.Size()
	return includes(list.Items(), wanted)
}

func includes(items []value.Value, wanted *value.Value) bool {
	for i := range items {
		if items[i].Same(wanted) {
			return true
		}
	}
	return false
}
