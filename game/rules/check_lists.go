package rules

import (
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
)

func (d comparisonCheck) membership() {
	right := &d.cond.right
	switch {
	case d.left.only(value.KindList) && d.right.never(value.KindList):
		backwards := d.say("rules.in.backwards", "meant", d.meant("contains", "doesNotContain"))
		d.add(severityIf(d.right.never(value.KindText)), d.cond.place(), d.cond.operator.span, backwards)
	case d.right.never(value.KindList | value.KindText):
		d.needsList(0, d.right)
	case right.constant.Is(value.KindText):
		d.warn(right.span, d.say("rules.in.text", "list", d.listOf(right.constant.AsText())))
	case d.left.only(value.KindList):
		d.warn(d.cond.operator.span, d.say("rules.in.list"))
	case right.query < 0:
		d.choices(d.left, right.constant.Items()...)
		d.passesOnNothing(right.constant.Items()...)
	}
}

// listOf writes the words of a text as a list of values that the fact can have.
func (d comparisonCheck) listOf(text string) string {
	const longest = 2000
	marks := ",;|[]'\""
	if !strings.ContainsAny(text, marks) {
		marks = " "
	}
	var items []string
	isMark := func(r rune) bool { return strings.ContainsRune(marks, r) }
	for word := range strings.FieldsFuncSeq(text[:min(len(text), longest)], isMark) {
		item := value.Text(strings.TrimSpace(word))
		plain, isQuoted := unquoted(item)
		if isQuoted && d.left.never(value.KindText) {
			item = plain
		}
		if item.Truthy() || isQuoted {
			items = append(items, item.String())
		}
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func severityIf(fails bool) Severity {
	if fails {
		return Error
	}
	return Warning
}

// needsList reports a side of type t that is never a list, at the operator or so many decorators before it.
func (d comparisonCheck) needsList(inner int, t Type) {
	span, why := d.set.needsList(d.cond, inner, t.Describe())
	d.fails(d.cond.place(), span, why)
}

func (d comparisonCheck) containment() {
	switch right := &d.cond.right; {
	case d.left.never(value.KindList) && right.constant.Is(value.KindList):
		d.warn(d.cond.operator.span,
			then(d.say("rules.contains.noList"), lang.P("rules.contains.useIn", "meant", d.meant("in", "notIn"))))
	case d.left.never(value.KindList) && d.left.only(value.KindText):
		d.warn(d.cond.operator.span, then(d.say("rules.contains.noList"),
			lang.P("rules.contains.useSwap", "meant", d.meant("swap:in", "swap:notIn"))))
	case d.left.never(value.KindList):
		d.warn(d.cond.operator.span, d.say("rules.contains.noList"))
	case right.constant.Is(value.Compound):
		d.warn(right.span, d.say("rules.contains.compound"))
	case right.query < 0 && d.left.Choices != nil:
		d.choices(OneOf(d.left.Choices...), right.constant)
	}
}

// decorated follows the outermost decorators for as long as the sides' types are known.
func (d comparisonCheck) decorated() {
	a, b := d.left, d.right
	for i, decorator := range d.cond.operator.decorators {
		switch decorator {
		case swap:
			a, b = b, a
		case someFact, everyFact:
			if a.never(value.KindList) {
				d.warn(d.cond.operator.span, lang.P("rules.loop.noList", "operator", Decorators()[decorator]))
				return
			}
			a = Type{}
		case someValue, everyValue:
			if b.never(value.KindList) {
				d.needsList(len(d.cond.operator.decorators)-i, b)
				return
			}
			b = Type{}
		}
	}
	if c := d.cond.operator.comparison; (c == in || c == notIn) && b.never(value.KindList|value.KindText) {
		d.needsList(0, b)
	}
}
