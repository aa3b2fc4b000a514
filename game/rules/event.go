package rules

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// Event is what a rule that passed asks for. It never changes.
type Event struct {
	// Rule is the index of the rule, in file order.
	Rule int
	// Type is the event's "type", and Kind its index in Schema.Events, or -1.
	Type value.Value
	Kind int
	// Args are the event's params, with facts filled in.
	Args

	invalid *Finding // what the schema has against it
}

var eventShape = value.NewShape("type", "params")

// JSON returns the event as an object with "type" and, if it has any, "params".
func (e *Event) JSON() value.Value { return eventShape.Object(e.Type, e.Params) }

// eventSlot holds the events that one rule has given, so that firing need not allocate.
type eventSlot struct {
	known  []*Event      // exactly one, if no facts are filled in
	filled []value.Value // this run's params
}

// keptEvents is how many different fillings of one event are kept for reuse.
const keptEvents = 16

func (m *machine) newEventSlot(rule int) eventSlot {
	r := &m.set.rules[rule]
	if m.fills(r) {
		return eventSlot{filled: slices.Clone(r.event.params.Items())}
	}
	return eventSlot{known: []*Event{m.newEvent(rule, r.event.params)}}
}

// fillsEvents reports whether facts are filled into event params. A mode always has that done.
func (s *Set) fillsEvents(schema *Schema) bool {
	return s.options.replaceFactsInEventParams || schema.Events != nil
}

func (m *machine) fills(r *rule) bool { return len(r.event.fills) > 0 && m.set.fillsEvents(m.schema) }

func (m *machine) newEvent(rule int, params value.Value) *Event {
	written := &m.set.rules[rule].event
	e := &Event{Rule: rule, Type: written.kind, Kind: -1, Args: Args{Params: params}}
	if m.schema.Events == nil {
		return e
	}
	var err error
	e.Kind, err = m.schema.eventKind(written.kind)
	if err == nil {
		e.Args, err = bindArgs(e.Type.AsText(), m.schema.Events[e.Kind].Params, params)
	}
	if err != nil {
		e.invalid = m.set.finding(Error, place{rule: rule}, written.span, err)
	}
	return e
}

func (s *Schema) eventKind(written value.Value) (int, error) {
	if kind := s.Event(written.AsText()); kind >= 0 && written.Is(value.KindText) {
		return kind, nil
	}
	names := namesOf(s.Events, func(e EventType) string { return e.Name })
	return -1, then(lang.P("rules.unknown.event", "name", written.Brief()), textfile.Hint(written.AsText(), names))
}

func (m *machine) readFills(rule int) {
	r := &m.set.rules[rule]
	if !m.fills(r) {
		return
	}
	for i := range r.event.fills {
		f := &r.event.fills[i]
		m.events[rule].filled[f.index] = m.operand(&f.operand, func() place { return place{rule: rule} })
	}
}

func (m *machine) fire(rule int) {
	written, slot := &m.set.rules[rule].event, &m.events[rule]
	if written.isError() {
		m.fail(place{rule: rule}, written.kindSpan, lang.P("rules.errorEvent"))
	}
	if slot.filled == nil {
		m.fired = append(m.fired, slot.known[0])
		return
	}
	m.readFills(rule)
	for _, e := range slot.known {
		if sameItems(e.Params.Items(), slot.filled) {
			m.fired = append(m.fired, e)
			return
		}
	}
	e := m.newEvent(rule, written.params.WithItems(slices.Clone(slot.filled)))
	if len(slot.known) < keptEvents {
		slot.known = append(slot.known, e)
	}
	m.fired = append(m.fired, e)
}

func sameItems(a, b []value.Value) bool {
	for i := range a {
		if !a[i].Same(&b[i]) {
			return false
		}
	}
	return true
}
