package rules

import (
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
)

// Evaluator runs one Set against facts that are plain JSON objects, and takes
// any event. It serves one goroutine at a time.
type Evaluator struct {
	machine *machine
	tally   *Tally

	// Where each query's fact is in objects of this shape, or -1.
	shape    *value.Shape
	places   []int
	complete bool
}

// NewEvaluator compiles set.
func NewEvaluator(set *Set) *Evaluator {
	bound := make([]binding, len(set.queries))
	for i := range bound {
		bound[i].fact = -1
	}
	return &Evaluator{machine: newMachine(set, &Schema{}, bound), places: make([]int, len(bound))}
}

// Count has every later Run counted in tally, which must be of the same Set.
func (e *Evaluator) Count(tally *Tally) { e.tally = tally }

// Run returns the events that fire for an object of facts, by priority and
// then in file order. The slice is valid until the next call. The error is a *Finding.
func (e *Evaluator) Run(facts value.Value) ([]*Event, error) {
	m := e.begin(facts)
	if e.complete {
		m.execute(m.code.start, false)
	} else {
		m.walkRules()
	}
	if m.failure != nil {
		return nil, m.failure
	}
	if e.tally != nil {
		e.tally.count(m.fired)
	}
	return m.fired, nil
}

// Explain is a slower Run that tells what became of every condition.
func (e *Evaluator) Explain(facts value.Value) *Explanation { return e.begin(facts).explain() }

func (e *Evaluator) begin(facts value.Value) *machine {
	m := e.machine
	m.begin()
	if shape := facts.Shape(); shape != e.shape || shape == nil {
		e.locate(facts)
	}
	items, slots := facts.Items(), m.slots[:len(e.places)]
	for query, place := range e.places {
		if place >= 0 {
			slots[query] = &items[place]
		} else {
			slots[query] = nil
		}
	}
	return m
}

// locate looks the queries up in a new shape of facts.
func (e *Evaluator) locate(facts value.Value) {
	m := e.machine
	e.shape, e.complete = facts.Shape(), true
	for i, q := range m.set.queries {
		e.places[i], m.bound[i].err = -1, nil
		if e.shape != nil && q.fact.Is(value.KindText) {
			if place, ok := e.shape.Find(q.fact.AsText()); ok {
				e.places[i] = place
				continue
			}
		}
		if !m.set.options.allowUndefinedFacts {
			m.bound[i].err, e.complete = missingFact{q.fact, facts}, false
		}
	}
	if !facts.Get("").Is(value.KindUndefined) {
		m.fail(wholeFile, Span{}, lang.P("rules.emptyFactName"))
		e.shape = nil
	}
}

// missingFact puts off the search for a similar name until the fact is really reached.
type missingFact struct{ name, facts value.Value }

func (f missingFact) Phrase() lang.Phrase { return unknownFact(f.name, newSpeller(f.facts.Keys())) }

func (f missingFact) Error() string { return f.Phrase().Error() }
