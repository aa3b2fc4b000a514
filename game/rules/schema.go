package rules

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
)

// Schema is what a mode offers to rules. The checker, the editor and its
// reference know a mode by this alone.
type Schema struct {
	Facts []Fact
	// Events lists what rules may ask for. If it is nil, any event will do.
	Events []EventType
	// FirstOnly says that only the first event to fire acts. Otherwise all do.
	FirstOnly bool
	// Clash, if set, reports whether it matters which of two types of event fires
	// first. Rules of one priority are warned of only if their events clash.
	Clash func(first, second string) bool
}

// Fact describes something that rules can ask about.
type Fact struct {
	Name   string
	Type   Type
	Params []Param
	Help   lang.Phrase
	// Sentence is how a rule card reads it, with each param in square brackets: "working [module] modules".
	// Params named dx and dy are one place on a grid, which is written [dx]. If it is absent, cards show the name.
	Sentence lang.Phrase
	// Denial is the opposite of Sentence, for a fact that is true or false: "no sample lies [dx]".
	Denial lang.Phrase
	// Signs, if set, say what it means for it to be below 0, and above.
	Signs [2]lang.Phrase
	// Priority is the default tier of comparisons on this fact; 0 means 1.
	Priority int
	// NeverNull, if set, reports whether these params rule out the null that Type allows.
	NeverNull func(*Args) bool
}

// EventType describes something that rules can ask for.
type EventType struct {
	Name   string
	Params []Param
	Help   lang.Phrase
	// Sentence is as in [Fact].
	Sentence lang.Phrase
}

// Param describes one member of the "params" of a fact or an event.
type Param struct {
	Name string
	Type Type
	// Default stands in when the param is absent. Left undefined, the param is required.
	Default value.Value
}

// Type is a set of values. A param that is a number must be a whole one.
type Type struct {
	Kinds value.Kind
	// Choices, if any, are the only texts that occur, also as elements of a list.
	Choices []string
	// Words, if set, is how the text keys begin that say the Choices on rule cards.
	Words string
	// Min and Max, unless equal, bound the numbers that occur, which are then whole.
	Min, Max int
}

// Boolean is the type of true and false.
func Boolean() Type { return Type{Kinds: value.KindBool} }

// Number is the type of all numbers.
func Number() Type { return Type{Kinds: value.KindNumber} }

// Between is the type of the whole numbers from low to high.
func Between(low, high int) Type { return Type{Kinds: value.KindNumber, Min: low, Max: high} }

// OneOf is the type of these texts.
func OneOf(choices ...string) Type { return Type{Kinds: value.KindText, Choices: choices} }

// Worded returns t with Words set.
func (t Type) Worded(keyPrefix string) Type {
	t.Words = keyPrefix
	return t
}

// OrNull returns t with null added.
func (t Type) OrNull() Type {
	t.Kinds |= value.KindNull
	return t
}

// Allows reports whether v is of this type.
func (t Type) Allows(v value.Value) bool {
	if n, ok := v.Float(); ok && t.Min != t.Max {
		return v.Is(t.Kinds) && n >= float64(t.Min) && n <= float64(t.Max) && n == math.Trunc(n)
	}
	if v.Is(value.KindText) && t.Choices != nil {
		return v.Is(t.Kinds) && slices.Contains(t.Choices, v.AsText())
	}
	return v.Is(t.Kinds)
}

// Describe puts the type into words, such as `"n", "s" or null`.
func (t Type) Describe() lang.Phrase {
	var parts []lang.Phrase
	for _, kind := range kindNames {
		switch {
		case t.Kinds&kind.kind == 0:
		case kind.kind == value.KindText && t.Choices != nil:
			parts = append(parts, lang.P("rules.type.choices", "choices", quoted(t.Choices)))
		case kind.kind == value.KindNumber && t.Min != t.Max:
			parts = append(parts, lang.P("rules.type.between", "min", lang.N(t.Min), "max", lang.N(t.Max)))
		default:
			parts = append(parts, lang.P(kind.key))
		}
	}
	if len(parts) == 0 {
		return lang.P("rules.type.undefined")
	}
	whole := parts[0]
	for _, part := range parts[1:] {
		whole = lang.P("rules.type.or").With("first", whole).With("second", part)
	}
	return whole
}

var kindNames = []struct {
	kind value.Kind
	key  string
}{
	{value.KindBool, "rules.type.bool"}, {value.KindNumber, "rules.type.number"}, {value.KindText, "rules.type.text"},
	{value.KindList, "rules.type.list"}, {value.KindObject, "rules.type.object"}, {value.KindNull, "rules.type.null"},
}

func quoted(texts []string) string {
	parts := make([]string, len(texts))
	for i, text := range texts {
		parts[i] = strconv.Quote(text)
	}
	return strings.Join(parts, ", ")
}

// Fact returns the index in Facts of the fact with this name, or -1.
func (s *Schema) Fact(name string) int {
	return slices.IndexFunc(s.Facts, func(f Fact) bool { return f.Name == name })
}

// Event returns the index in Events of the event with this name, or -1.
func (s *Schema) Event(name string) int {
	return slices.IndexFunc(s.Events, func(e EventType) bool { return e.Name == name })
}

func (s *Schema) factNames() []string {
	return namesOf(s.Facts, func(f Fact) string { return f.Name })
}

func paramNames(params []Param) []string {
	return namesOf(params, func(p Param) string { return p.Name })
}

func namesOf[T any](things []T, name func(T) string) []string {
	names := make([]string, len(things))
	for i, thing := range things {
		names[i] = name(thing)
	}
	return names
}

// clash reports whether the order of two rules of a set matters.
func (s *Schema) clash(set *Set, first, second int) bool {
	return s.Clash == nil || s.Clash(set.rules[first].event.kind.AsText(), set.rules[second].event.kind.AsText())
}
