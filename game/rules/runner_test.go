package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// garden is a small world for the tests.
type garden struct {
	water int
	asked []string // the params of each read of "echo"
}

var gardenHost = NewHost(Schema{
	FirstOnly: true,
	Events:    []EventType{{Name: "rest"}, {Name: "sow", Params: []Param{{Name: "seed", Type: OneOf("bean", "pea")}}}},
}, []Computed[*garden]{
	{Fact{Name: "waterLevel", Type: Between(0, 9)}, func(g *garden, _ *Args) value.Value { return value.Int(g.water) }},
	{Fact{Name: "urgent", Type: Boolean(), Priority: 5}, func(*garden, *Args) value.Value { return value.Bool(true) }},
	{Fact{Name: "nothing"}, func(*garden, *Args) value.Value { return value.Value{} }},
	{Fact{Name: "echo"}, func(g *garden, args *Args) value.Value {
		g.asked = append(g.asked, args.Params.String())
		return args.Params
	}},
	{
		Fact{
			Name: "plant", Type: OneOf("bean", "pea", "weed").OrNull(),
			Params: []Param{{"bed", Between(0, 3), value.Int(0)}},
		},
		func(_ *garden, args *Args) value.Value {
			return []value.Value{value.Text("bean"), value.Text("pea"), value.Text("weed"), value.Null()}[args.Int(0)]
		},
	},
})

// resting is a rule that rests if all of these conditions hold.
func resting(conditions string) string {
	return `{"conditions":{"all":[` + conditions + `]},"event":{"type":"rest"}}`
}

func Example() {
	set, err := Load(textfile.New("garden.json", `[
		// Comments and trailing commas are fine.
		{"conditions": {"all": [{"fact": "waterLevel", "operator": "greaterThan", "value": 3}]},
		 "event": {"type": "sow", "params": {"seed": {"fact": "plant", "params": {"bed": 1}}}}},
	]`))
	if err != nil {
		panic(err)
	}
	events, _ := gardenHost.Runner(set).Run(&garden{water: 5})
	fmt.Println(events[0].Type, events[0].Text(0))
	// Output: "sow" pea
}

func TestComputedFactsAreReadOnceForEachDistinctParams(t *testing.T) {
	var conditions []string
	for _, params := range []string{``, `{}`, `null`, `{"a":1,"b":2}`, `{"b":2,"a":1}`, `{"a":"1","b":2}`,
		`{"a":{"fact":"urgent"}}`} {
		if params != "" {
			params = `,"params":` + params
		}
		conditions = append(conditions, `{"fact":"echo","operator":"notEqual","value":0`+params+`}`)
	}
	runner := gardenHost.Runner(mustLoad(t, resting(strings.Join(conditions, ","))))
	want := []string{`{}`, `null`, `{"a":1,"b":2}`, `{"a":"1","b":2}`, `{"a":{"fact":"urgent"}}`}
	for range 2 {
		var g garden
		if events, err := runner.Run(&g); err != nil || len(events) != 1 || !slices.Equal(g.asked, want) {
			t.Fatalf("got %v, %v after reading %q, want %q", events, err, g.asked, want)
		}
	}
}

func TestRuns(t *testing.T) {
	sow := func(seed string) string {
		return `{"conditions":{"all":[]},"event":{"type":"sow","params":{"seed":` + seed + `}}}`
	}
	const broken = `{"fact":"none","operator":"equal","value":1}`
	for name, c := range map[string]struct{ rules, want string }{
		"undefined is no error": {
			resting(`{"fact":"nothing","operator":"notEqual","value":null}`), `{"type":"rest"}`,
		},
		"only the first acts": {
			"[" + sow(`"pea"`) + "," + resting("") + "]", `{"type":"sow","params":{"seed":"pea"}}`,
		},
		"a later rule still fails": {
			"[" + resting("") + "," + resting(broken) + "]", `Rule 2, all[0]: there is no fact "none"`,
		},
		"a fact's priority is a tier": {
			resting(`{"any":[` + broken + `,{"fact":"urgent","operator":"equal","value":true}]}`), `{"type":"rest"}`,
		},
		"bad params of a fact": {
			resting(`{"fact":"plant","params":{"bed":4},"operator":"equal","value":1}`), `from 0 to 3, not 4`,
		},
		"bad filled param": {
			sow(`{"fact":"plant","params":{"bed":2}}`), `"seed" must be one of "bean", "pea", not "weed"`,
		},
		"bad event that does not act": {"[" + resting("") + "," + sow(`5`) + "]", `{"type":"rest"}`},
	} {
		events, err := gardenHost.Runner(mustLoad(t, c.rules)).Run(&garden{})
		got := fmt.Sprint(err)
		if len(events) == 1 {
			got = events[0].JSON().String()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestFilledEventsAreReused(t *testing.T) {
	set := mustLoad(t, `{"conditions":{"all":[]},"event":{"type":"sow","params":{"seed":{"fact":"plant"}}}}`)
	runner, g := gardenHost.Runner(set), &garden{}
	if allocations := testing.AllocsPerRun(10, func() { _, _ = runner.Run(g) }); allocations > 1 {
		t.Errorf("a run allocates %v times beside the test's own fact", allocations-1)
	}
}

func TestExplanationGivesValuesResultsAndPlaces(t *testing.T) {
	const (
		dry     = `{"fact":"waterLevel","operator":"lessThan","value":3,"priority":2}`
		skipped = `{"fact":"plant","params":{"bed":2},"operator":"equal","value":"weed"}`
	)
	source := resting(dry + "," + skipped)
	outcomes := gardenHost.Runner(mustLoad(t, source)).Explain(&garden{water: 7}).Conditions
	var got []string
	for _, o := range outcomes[1:] {
		got = append(got, fmt.Sprint(source[o.Span.Start:o.Span.End], o.Reached, o.Held, o.Left.Value, o.Right.Value))
	}
	if want := []string{dry + "true false 7 3", skipped + `false false undefined "weed"`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if bed := outcomes[2].Left.Args.Int(0); bed != 2 {
		t.Errorf("the skipped condition asks about bed %d, want 2", bed)
	}
}

func TestTallyFindsIdleRules(t *testing.T) {
	water := func(operator, level string) string {
		return resting(`{"fact":"waterLevel","operator":"` + operator + `","value":` + level + `}`)
	}
	set := mustLoad(t, "["+water("lessThan", "3")+","+water("equal", "1")+","+water("equal", "9")+"]")
	runner, whole := gardenHost.Runner(set), NewTally(set, &gardenHost.Schema)
	for level := range 5 {
		part := NewTally(set, &gardenHost.Schema)
		runner.Count(part)
		if _, err := runner.Run(&garden{water: level}); err != nil {
			t.Fatal(err)
		}
		whole.Add(part)
	}
	got := append(whole.Idle(), whole.Ties()...).Error()
	for _, want := range []string{"Rule 2: it fired 1 time but did not act: rule 1", "Rule 3: it never fired in 5",
		"Rules 1 and 2 both fired"} {
		if !strings.Contains(got, want) || whole.Acted(0) != 3 {
			t.Errorf("rule 1 acted %d times, and %q is not in\n%s", whole.Acted(0), want, got)
		}
	}
}
