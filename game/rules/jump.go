package rules

import (
	"cmp"

	"github.com/allhands/allhands/game/rules/value"
)

// jumpCode is all rules as one list of tests, each of which names the next
// for either result. Groups and negations leave no trace in it.
type jumpCode struct {
	instructions []instruction
	start        int32
	named        []int32 // one more than where each named condition starts; 0 if it is not compiled
}

// The first two instructions end the code, with a result.
const (
	endFalse = iota
	endTrue
)

type opcode uint8

const (
	opSame     opcode = iota // slot equals constant
	opIn                     // slot is in the list constant
	opWithin                 // slot is from low to high
	opOrder                  // slot and other are ordered as comparison says
	opContains               // slot is a list with, or without, constant
	opCompare                // source holds
	opNamed                  // named condition number slot holds
	opFire                   // rule number slot fires; no is next if only one event is wanted
	opWalkRule               // rule number slot can fail, so it is walked
	opEnd
)

type instruction struct {
	op          opcode
	comparison  comparison
	negated     bool // yes and no are exchanged, against source
	slot, other int32
	yes, no     int32
	low, high   float64
	constant    *value.Value
	list        []value.Value // the items of constant
	event       *Event        // nil if facts must be filled in
	source      *condition
}

// execute runs the jump code from pc. With firstOnly, it stops once nothing
// can change the first event.
func (m *machine) execute(pc int32, firstOnly bool) bool {
	code, slots := m.code.instructions, m.slots
	for {
		test := &code[pc]
		var v *value.Value
		if test.op <= opContains {
			v = slots[test.slot]
			if v == nil {
				v = m.fetch(test.slot)
			}
		}
		var result bool
		switch test.op {
		case opSame:
			result = v.Same(test.constant)
		case opIn:
			result = includes(test.list, v)
		case opWithin:
			if n, ok := v.Float(); ok {
				result = n >= test.low && n <= test.high
			} else {
				result = m.walk(test.source) != test.negated
			}
		case opOrder:
			result = m.ordered(test, v)
		case opContains:
			result = m.judge.compare(test.comparison, v, test.constant)
			if m.judge.work < 0 {
				m.checkWork(test.source.place, test.source.span)
				return false
			}
		case opCompare:
			result = m.walk(test.source)
		case opNamed:
			if m.verdict[test.slot] == notReached {
				m.verdict[test.slot] = verdictOf(m.execute(m.code.named[test.slot]-1, false))
			}
			result = m.verdict[test.slot] == held
		case opFire:
			result = !firstOnly
			if test.event != nil {
				m.fired = append(m.fired, test.event)
			} else {
				m.fire(int(test.slot))
			}
		case opWalkRule:
			m.walkRule(int(test.slot))
			if m.failure != nil {
				return false
			}
			result = true
		case opEnd:
			return pc == endTrue
		}
		pc = test.no
		if result {
			pc = test.yes
		}
	}
}

func (m *machine) ordered(test *instruction, left *value.Value) bool {
	right := m.slots[test.other]
	if right == nil {
		right = m.fetch(test.other)
	}
	a, aIsNumber := left.Float()
	b, bIsNumber := right.Float()
	if aIsNumber && bIsNumber {
		return test.comparison.accepts(cmp.Compare(a, b))
	}
	return m.walk(test.source) != test.negated
}
