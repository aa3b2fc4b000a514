package rules

import (
	"math"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
)

// Args are the params given to a fact or an event. Its methods take the index
// of a Param in the schema; the values have been checked against it, and defaults filled in.
type Args struct {
	// Params is the "params" as written. If absent, it is {} for a fact and undefined for an event.
	Params value.Value
	values []value.Value
}

// Value returns the i-th param.
func (a *Args) Value(i int) value.Value { return a.values[i] }

// Text returns the i-th param as text.
func (a *Args) Text(i int) string { return a.values[i].AsText() }

// Int returns the i-th param, a number. Huge ones are capped, alike on every platform.
func (a *Args) Int(i int) int {
	n, _ := a.values[i].Float()
	return int(min(max(n, -1<<30), 1<<30))
}

// bindArgs checks the params of the fact or event called owner. The error is a lang.Phrase.
func bindArgs(owner string, declared []Param, params value.Value) (Args, error) {
	args := Args{Params: params, values: make([]value.Value, len(declared))}
	for i, p := range declared {
		var err error
		args.values[i], err = p.read(owner, params)
		if err != nil {
			return args, err
		}
	}
	return args, nil
}

func (p Param) read(owner string, params value.Value) (value.Value, error) {
	given := params.Get(p.Name)
	n, isNumber := given.Float()
	switch {
	case given.Is(value.KindUndefined) && p.Default.Is(value.KindUndefined):
		return given, lang.P("rules.param.missing", "owner", owner, "param", p.Name).With("type", p.Type.Describe())
	case given.Is(value.KindUndefined):
		return p.Default, nil
	case isReference(given) && !p.Type.Allows(given):
		return given, lang.P("rules.param.reference", "param", p.Name)
	case isNumber && p.Type.Allows(given) && n != math.Trunc(n):
		return given, lang.P("rules.param.fraction", "param", p.Name, "value", given.Brief())
	case !p.Type.Allows(given):
		wrong := lang.P("rules.param.wrong", "param", p.Name, "value", given.Brief()).With("type", p.Type.Describe())
		return given, p.Type.suggest(wrong, given)
	}
	return given, nil
}

// isReference reports whether v has the form {"fact": ...}.
func isReference(v value.Value) bool { return !v.Get("fact").Is(value.KindUndefined) }
