package rules

import "github.com/allhands/allhands/game/rules/value"

// Computed is a fact together with the way to read it from a mode's world.
type Computed[W any] struct {
	Fact
	// Read is called at most once a run for each distinct params, and only if
	// the value is needed. It must not change the world.
	Read func(world W, args *Args) value.Value
}

// Host is a mode's side of the rules: its Schema, and how to read each fact
// from a world of type W. Goroutines may share it.
type Host[W any] struct {
	Schema
	readers []func(W, *Args) value.Value
}

// NewHost returns a host that offers these facts, and the events of schema.
func NewHost[W any](schema Schema, facts []Computed[W]) *Host[W] {
	h := &Host[W]{Schema: schema}
	h.Facts = nil
	for _, f := range facts {
		h.Facts, h.readers = append(h.Facts, f.Fact), append(h.readers, f.Read)
	}
	return h
}

// Runner runs one Set against worlds, over and over, without allocating. It
// serves one goroutine at a time.
type Runner[W any] struct {
	machine *machine
	world   W
	tally   *Tally
}

// Runner compiles set for this host. A mistake that Check would report fails a run only once it is reached.
func (h *Host[W]) Runner(set *Set) *Runner[W] {
	r := &Runner[W]{machine: newMachine(set, &h.Schema, bind(set, &h.Schema))}
	r.machine.read = func(b *binding) value.Value { return h.readers[b.fact](r.world, &b.args) }
	return r
}

// Count has every later Run counted in tally, which must be of the same Set. Nil stops the counting.
func (r *Runner[W]) Count(tally *Tally) { r.tally = tally }

// Run returns the events that act, by priority and then in file order: all
// that fire, or one at most if the schema is FirstOnly. Each fits its
// EventType. The slice is valid until the next call. The error is a *Finding.
func (r *Runner[W]) Run(world W) ([]*Event, error) {
	m := r.begin(world)
	m.execute(m.code.start, m.schema.FirstOnly && r.tally == nil)
	if r.tally != nil && m.failure == nil {
		r.tally.count(m.fired)
	}
	return m.finish()
}

// Explain is a slower Run that tells what became of every condition.
func (r *Runner[W]) Explain(world W) *Explanation { return r.begin(world).explain() }

func (r *Runner[W]) begin(world W) *machine {
	r.world = world
	clear(r.machine.slots)
	r.machine.begin()
	return r.machine
}
