package invariant

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
)

// doctrine returns a built-in doctrine, or makes rules up from the schema.
func (r *randomiser) doctrine() (*doctrine.Doctrine, error) {
	if builtins := doctrine.Builtins(); r.IntN(3) == 0 {
		return builtins[r.IntN(len(builtins))], nil
	}
	schema := doctrine.Schema()
	list := make([]string, 1+r.IntN(8))
	for i := range list {
		fact, event := schema.Facts[r.IntN(len(schema.Facts))], schema.Events[r.IntN(len(schema.Events))]
		operators := []string{"equal", "notEqual", "lessThan", "greaterThan"}
		operator := operators[r.IntN(len(operators))]
		if r.IntN(40) == 0 {
			operator = "in" // fails in mid-battle, unless its value is text
		}
		condition := fmt.Sprintf(`{"fact": %q, "params": %s, "operator": %q, "value": %s}`,
			fact.Name, r.params(fact.Params), operator, r.value(fact.Type))
		list[i] = fmt.Sprintf(`{"conditions": {"all": [%s]}, "event": {"type": %q, "params": %s}}`,
			condition, event.Name, r.params(event.Params))
	}
	set, err := rules.Load(textfile.New("random", "["+strings.Join(list, ",\n")+"]"))
	if err != nil {
		return nil, err
	}
	return doctrine.Of("random", set), nil
}

func (r *randomiser) params(params []rules.Param) string {
	members := make([]string, len(params))
	for i, p := range params {
		members[i] = fmt.Sprintf("%q: %s", p.Name, r.value(p.Type))
	}
	return "{" + strings.Join(members, ", ") + "}"
}

func (r *randomiser) value(t rules.Type) string {
	switch {
	case len(t.Choices) > 0:
		return strconv.Quote(t.Choices[r.IntN(len(t.Choices))])
	case t.Min == t.Max:
		return strconv.Itoa(r.IntN(10))
	}
	return strconv.Itoa(t.Min + r.IntN(t.Max-t.Min+1))
}
