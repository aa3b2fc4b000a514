package rules

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/internal/numeral"
	"github.com/allhands/allhands/game/rules/value"
)

// comparisonCheck is a comparison under inspection, with what is known of its sides.
type comparisonCheck struct {
	*checker
	cond        *condition
	left, right Type
}

func (c *checker) comparison(cond *condition) {
	d := comparisonCheck{c, cond, c.operand(cond.place(), &cond.left), c.operand(cond.place(), &cond.right)}
	op := &cond.operator
	kind, _, plain := op.plain()
	switch {
	case op.unknown:
		c.fails(cond.place(), op.span, unknownOperator(op.name))
	case !plain:
		d.decorated()
	case slices.ContainsFunc(cond.right.constant.Items(), isReference) && cond.right.constant.Is(value.KindList):
		d.warn(cond.right.span, lang.P("rules.fill.inList"))
	case kind == equal:
		d.equality()
	case kind == in:
		d.membership()
	case kind == contains || kind == doesNotContain:
		d.containment()
	default:
		d.ordering()
	}
}

// say puts a remark into words, with the parts that any remark may mention.
func (d comparisonCheck) say(key string, args ...string) lang.Phrase {
	c := d.cond
	args = append(args, "fact", d.factName(&c.left), "operator", c.operator.name, "value", c.right.constant.Brief())
	return lang.P(key, args...).With("type", d.left.Describe())
}

func (d comparisonCheck) warn(span Span, what lang.Phrase) {
	d.add(Warning, d.cond.place(), span, what)
}

// only reports whether t is known, and has values of these kinds and else none but null or undefined.
func (t Type) only(kinds value.Kind) bool {
	return t.Kinds&kinds != 0 && t.Kinds&^(kinds|value.Nothing) == 0
}

// never reports whether t is known to have no value of these kinds.
func (t Type) never(kinds value.Kind) bool { return t.Kinds != 0 && t.Kinds&kinds == 0 }

func (d comparisonCheck) equality() {
	_, negated, _ := d.cond.operator.plain()
	switch right := &d.cond.right; {
	case right.constant.Is(value.Compound) && negated:
		d.warn(right.span, d.say("rules.compound.alwaysTrue"))
	case right.constant.Is(value.Compound):
		d.warn(right.span, d.say("rules.compound.alwaysFalse"))
	case d.left.only(value.KindList) && d.cond.left.hasPath() && d.right.never(value.Compound|value.Nothing):
		d.warn(d.cond.operator.span, d.say("rules.path.gathers", "meant", d.meant("contains", "not:contains")))
	case d.left.only(value.KindList) && d.right.never(value.Compound|value.Nothing):
		d.warn(d.cond.operator.span, d.say("rules.listNeverEquals", "meant", d.meant("contains", "doesNotContain")))
	case right.query < 0:
		d.choices(d.left, right.constant)
		d.passesOnNothing(right.constant)
	case d.left.Kinds != 0 && d.right.Kinds != 0 && !d.left.meets(d.right):
		d.warn(right.span, d.say("rules.neverSame", "other", d.factName(right)))
	}
}

// choices warns of the first of these values that a fact of type t never has.
func (d comparisonCheck) choices(t Type, values ...value.Value) {
	// Plain facts are only a sample: they show a fact's kind, not all of its values.
	sample := d.schema.Events == nil
	for _, v := range values {
		if t.Kinds&^value.Nothing == 0 || t.Allows(v) || (sample && v.Is(value.Nothing)) {
			continue
		}
		fact := d.factName(&d.cond.left)
		never := lang.P("rules.neverIs", "fact", fact, "value", v.Brief()).With("type", t.Describe())
		plain, isQuoted := unquoted(v)
		if isQuoted && t.Allows(plain) {
			never = then(never, removeQuotes(plain))
		} else {
			never = t.suggest(never, v)
		}
		d.warn(d.cond.right.span, never)
		return
	}
}

// passesOnNothing warns of a negated test that lets null and undefined through, unless they are ruled out beside it.
func (d comparisonCheck) passesOnNothing(excluded ...value.Value) {
	_, negated, _ := d.cond.operator.plain()
	isNothing := func(v value.Value) bool { return v.Is(value.Nothing) }
	if !negated || d.left.Kinds&value.Nothing == 0 || slices.ContainsFunc(excluded, isNothing) {
		return
	}
	if d.left.Kinds&value.KindUndefined != 0 {
		d.warn(d.cond.operator.span, d.say("rules.passesOnUndefined"))
	} else if d.cond.owner.rule >= 0 && !d.guarded() {
		d.warn(d.cond.operator.span, d.say("rules.passesOnNull"))
	}
}

// guarded reports whether the rule cannot fire while the fact is null, or
// another fact with the same params that is null in the same situations.
func (d comparisonCheck) guarded() bool {
	params := d.set.queries[d.cond.left.query].params
	if params.Size() > searchBudget || d.searched > checkBudget {
		return true
	}
	s := d.newSearch(goal{d.set.rules[d.cond.owner.rule].root, true})
	for query := range s.constants { // in any order: each is decided by itself
		other := d.set.queries[query].params
		if d.typeOf(query).Kinds&value.KindNull != 0 && other.Size() == params.Size() &&
			canonical(other) == canonical(params) {
			s.chosen[query] = value.Null()
		}
	}
	return s.solve() != held
}

// meant returns the first operator, or the second if the comparison is negated.
func (d comparisonCheck) meant(plain, opposite string) string {
	kind, negated, _ := d.cond.operator.plain()
	if negated != (kind == doesNotContain) {
		return opposite
	}
	return plain
}

// unquoted returns what a text would be without its quotes, if that is a number, a truth value or null.
func unquoted(v value.Value) (value.Value, bool) {
	text, number := strings.TrimSpace(v.AsText()), v.AsNumber()
	switch {
	case !v.Is(value.KindText) || text == "":
	case text == "true" || text == "false":
		return value.Bool(text == "true"), true
	case text == "null":
		return value.Null(), true
	case !math.IsNaN(number) && !math.IsInf(number, 0):
		return value.Number(number), true
	}
	return v, false
}

func removeQuotes(plain value.Value) lang.Phrase {
	return lang.P("rules.removeQuotes", "value", plain.String())
}

// yearLast matches dates such as 01.03.2031 and 1 March 2031.
var yearLast = regexp.MustCompile(`^\d\d?[./ -]+\pL*\d*[./ -]+\d{4}\b`)

func (d comparisonCheck) ordering() {
	right := &d.cond.right
	plain, isQuoted := unquoted(right.constant)
	isQuoted = isQuoted && plain.Is(value.KindNumber)
	freeText := !d.left.never(value.KindText) && d.left.Choices == nil
	switch {
	case freeText && isQuoted && d.left.Kinds != 0:
		d.warn(right.span, then(d.say("rules.order.texts"), removeQuotes(plain)))
	case freeText && yearLast.MatchString(right.constant.AsText()):
		d.warn(right.span, d.say("rules.order.yearLast"))
	case freeText && !isQuoted && right.constant.Is(value.KindText) && numeral.Begins(right.constant.AsText()):
		// Dates and times of day are rightly ordered letter by letter.
	case d.left.never(value.KindNumber|value.KindText|value.KindList) ||
		(d.left.Choices != nil && d.left.never(value.KindNumber)):
		d.warn(d.cond.operator.span, d.say("rules.order.noNumber"))
	case d.left.only(value.KindList) && d.cond.left.hasPath():
		d.warn(d.cond.operator.span, d.say("rules.order.list"))
	case right.query < 0 && math.IsNaN(right.constant.AsNumber()):
		d.warn(right.span, d.say("rules.order.valueNoNumber"))
	case isQuoted:
		d.warn(right.span, then(d.say("rules.order.quoted"), removeQuotes(plain)))
	}
}
