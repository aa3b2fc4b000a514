package rules

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/game/rules/value"
)

// machine runs one set against one schema. It has two ways to evaluate a
// condition: walk, which follows the language to the letter, and the jump
// code, which skips what cannot change the result and is used wherever no error can occur.
type machine struct {
	set    *Set
	schema *Schema
	bound  []binding   // for each query
	tiers  [][]ranked  // for each condition, its children
	events []eventSlot // for each rule
	code   jumpCode
	read   func(*binding) value.Value

	// The state of one run.
	slots   []*value.Value // for each query; nil until it is read
	verdict []verdict      // for each named condition
	judge   judge
	fired   []*Event
	failure *Finding
	trace   *Explanation
}

// binding ties a query to the schema.
type binding struct {
	fact  int // in the schema; -1 if unknown
	args  Args
	err   error       // why it cannot be read
	value value.Value // in this run
}

type ranked struct {
	*condition
	tier float64
}

type verdict uint8

const (
	notReached verdict = iota
	evaluating
	held
	failed
)

func verdictOf(result bool) verdict {
	if result {
		return held
	}
	return failed
}

func newMachine(set *Set, schema *Schema, bound []binding) *machine {
	m := &machine{
		set: set, schema: schema, bound: bound,
		tiers:   make([][]ranked, len(set.conditions)),
		slots:   make([]*value.Value, len(set.queries)),
		verdict: make([]verdict, len(set.named)),
	}
	for _, c := range set.conditions {
		for _, child := range c.children {
			m.tiers[c.id] = append(m.tiers[c.id], ranked{child, m.tierOf(child)})
		}
		slices.SortStableFunc(m.tiers[c.id], func(a, b ranked) int { return cmp.Compare(b.tier, a.tier) })
	}
	for i := range set.rules {
		m.events = append(m.events, m.newEventSlot(i))
	}
	m.code = compile(m)
	return m
}

func (m *machine) tierOf(c *condition) float64 {
	if c.ranked {
		return c.priority
	}
	if c.form == Comparison && m.bound[c.left.query].fact >= 0 {
		return float64(cmp.Or(m.schema.Facts[m.bound[c.left.query].fact].Priority, 1))
	}
	return 1
}

// bind looks up each of the set's queries in the schema.
func bind(set *Set, schema *Schema) []binding {
	bound := make([]binding, len(set.queries))
	speller := newSpeller(schema.factNames())
	places := map[string]int{}
	for i, f := range schema.Facts {
		places[f.Name] = i + 1
	}
	for i, q := range set.queries {
		b := &bound[i]
		b.fact = -1
		if q.fact.Is(value.KindText) {
			b.fact = places[q.fact.AsText()] - 1
		}
		if b.fact >= 0 {
			b.args, b.err = bindArgs(q.fact.AsText(), schema.Facts[b.fact].Params, q.params)
		} else if !set.options.allowUndefinedFacts {
			b.err = unknownFact(q.fact, speller)
		}
	}
	return bound
}

func (m *machine) begin() {
	clear(m.verdict)
	m.judge, m.fired, m.failure = judge{work: maxWork}, m.fired[:0], nil
}

// fetch computes a query that this run has not read yet.
func (m *machine) fetch(query int32) *value.Value {
	b := &m.bound[query]
	if b.fact >= 0 {
		b.value = m.read(b)
	}
	m.slots[query] = &b.value
	return &b.value
}

// finish returns the events that act, or why the run failed.
func (m *machine) finish() ([]*Event, error) {
	acting := m.fired
	if m.schema.FirstOnly && len(acting) > 1 {
		acting = acting[:1]
	}
	for _, e := range acting {
		if m.failure == nil {
			m.failure = e.invalid
		}
	}
	if m.failure != nil {
		return nil, m.failure
	}
	return acting, nil
}
