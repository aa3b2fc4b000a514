package cards

import (
	"fmt"
	"strings"

	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
)

// Example returns a value of a type to begin with.
func Example(t rules.Type) value.Value {
	switch {
	case len(t.Choices) > 0:
		return value.Text(t.Choices[0])
	case t.Kinds&value.KindBool != 0:
		return value.Bool(true)
	}
	return value.Int(min(max(t.Min, 0), t.Max))
}

// requiredParams writes the "params" that a fact or an event cannot do without, after a comma.
func requiredParams(params []rules.Param) string {
	var members []string
	for _, p := range params {
		if p.Default.Is(value.KindUndefined) {
			members = append(members, fmt.Sprintf("%q: %s", p.Name, Example(p.Type)))
		}
	}
	if members == nil {
		return ""
	}
	return `, "params": {` + strings.Join(members, ", ") + "}"
}

// NewComparison writes a comparison of a fact, to be edited into what is wanted.
func NewComparison(f *rules.Fact) string { return comparisonWith(f, Example(f.Type)) }

func comparisonWith(f *rules.Fact, compared value.Value) string {
	const form = `{"fact": %q%s, "operator": %q, "value": %s}`
	return fmt.Sprintf(form, f.Name, requiredParams(f.Params), operatorsFor(f.Type)[0], compared)
}

// NewEvent writes an event.
func NewEvent(e *rules.EventType) string {
	return fmt.Sprintf(`{"type": %q%s}`, e.Name, requiredParams(e.Params))
}

// NewRule writes a rule that always fires.
func NewRule(name, event string) string {
	return fmt.Sprintf("{\n  \"name\": %s, \"priority\": 1,\n  \"conditions\": {\"all\": []},\n  \"event\": %s\n}",
		value.Text(name), event)
}

// operatorsFor returns those that make sense for a type, the most useful first.
func operatorsFor(t rules.Type) []string {
	switch {
	case t.Kinds&value.KindList != 0:
		return []string{"contains", "doesNotContain"}
	case t.Kinds&value.KindNumber != 0:
		return []string{
			"greaterThan", "greaterThanInclusive", "lessThan", "lessThanInclusive", "equal", "notEqual", "in", "notIn",
		}
	}
	return []string{"equal", "notEqual", "in", "notIn"}
}

func takesList(operator string) bool { return operator == "in" || operator == "notIn" }

func writeList(items []value.Value) string {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = item.String()
	}
	return "[" + strings.Join(written, ", ") + "]"
}
