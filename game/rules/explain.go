package rules

import (
	"slices"

	"github.com/allhands/allhands/game/rules/value"
)

// Explanation tells how one run went.
type Explanation struct {
	// Conditions has every condition of the file, groups and named ones too, each group before its children.
	Conditions []Outcome
	// Fired has the event of every rule that passed; Acting, those that Run returns.
	Fired, Acting []*Event
	// Failure is why the run failed, or nil.
	Failure *Finding
}

// Outcome is what became of one condition.
type Outcome struct {
	Span Span
	Form Form
	// Reached is false if the condition was skipped, is not used, or lies behind a failure.
	Reached, Held bool
	// Operator, Left and Right are set in a Comparison.
	Operator    string
	Left, Right Side
}

// Side is one side of a comparison.
type Side struct {
	// Fact is the name of the fact, or "" for a constant.
	Fact string
	// Args is nil unless the fact is in the schema and its params fit.
	Args *Args
	// Value is what was compared, with any path applied.
	Value value.Value
}

func (m *machine) explain() *Explanation {
	e := &Explanation{Conditions: make([]Outcome, len(m.set.conditions))}
	for i, c := range m.set.conditions {
		e.Conditions[i] = Outcome{Span: c.span, Form: c.form}
		if outcome := &e.Conditions[i]; c.form == Comparison {
			outcome.Operator, outcome.Left, outcome.Right = c.operator.name, m.side(&c.left), m.side(&c.right)
		}
	}
	m.trace = e
	m.walkRules()
	m.trace = nil
	acting, _ := m.finish()
	e.Fired, e.Acting, e.Failure = slices.Clone(m.fired), slices.Clone(acting), m.failure
	return e
}

func (m *machine) side(o *operand) Side {
	if o.query < 0 {
		return Side{Value: o.constant}
	}
	side := Side{Fact: m.set.queries[o.query].fact.AsText()}
	if b := &m.bound[o.query]; b.fact >= 0 && b.err == nil {
		side.Args = &b.args
	}
	return side
}
