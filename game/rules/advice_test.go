package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// outcome runs rules on facts, and returns the types of the events and all that is said about the rules.
func outcome(text *textfile.Text, facts value.Value) (events, said string) {
	set, err := Load(text)
	if err != nil {
		return "", err.Error()
	}
	fired, err := NewEvaluator(set).Run(facts)
	for _, e := range fired {
		events += e.Type.AsText()
	}
	if err != nil {
		said = err.Error()
	}
	return events, said + Check(set, SchemaOf([]FactSet{{Facts: facts}}, set)).Error()
}

func TestFilesThatThePeerRuns(t *testing.T) {
	for name, want := range map[string]struct{ events, said string }{
		"filter-undefined": {"claim", ""},
		"filter-call":      {"drill", ""},
		"date-advice":      {"overhaul", ""},
		"in-advice":        {"", `the fact "roster" gave no list`},
	} {
		facts := parse(t, testFile(t, "faults/"+name+".facts.json").Content)
		events, said := outcome(testFile(t, "faults/"+name+".json"), facts)
		if events != want.events || !strings.Contains(said, want.said) || want.said == "" && said != "" {
			t.Errorf("%s gave %q and said %q", name, events, said)
		}
	}
}

// The answers are those of json-rules-engine 7.3.1.
func TestFiltersThatOnlyRead(t *testing.T) {
	const rocks = `{"least":5,"all":[{"id":3,"name":"Basalt","tags":["dry"]},{"id":7,"name":"ice","tags":["wet","red"],"by":"p1"}]}`
	for path, want := range map[string]string{
		"$.all[?(typeof @.by === 'string')].id":         "[7]",
		"$.all[?(@.by === undefined)].id":               "[3]",
		"$.all[?(@.name.includes('sal'))].id":           "[3]",
		"$.all[?(@.name.startsWith('ic'))].id":          "[7]",
		"$.all[?(@.name.endsWith('lt'))].id":            "[3]",
		"$.all[?(@.tags.indexOf('red') == 1)].id":       "[7]",
		"$.all[?(@.name.match(/^b[a-z]+$/i))].id":       "[3]",
		"$.all[?(/^i/.test(@.name))].id":                "[7]",
		"$.all[?(@.name.toLowerCase() == 'basalt')].id": "[3]",
		"$.all[?(['p1','p2'].includes(@.by))].id":       "[7]",
		"$.all[?(@property === 1)].id":                  "[7]",
		"$.all[0][?(@property.startsWith('n'))]":        `["Basalt"]`,
		"$.all[?(@.id > @root.least)].id":               "[7]",
		"$.all[?(@.id < @parent.least)].id":             "[3]",
		"$.all[?(@parentProperty == 'all')].id":         "[3,7]",
		"$.all[?(@.id * 2 % 4 + 1 == 3)].id":            "[3,7]",
		"$.all[?(@.tags[?(@ == 'wet')])].id":            "[7]",
		"$.all[(@.length-1)].id":                        "7",
	} {
		source := fmt.Sprintf(`{"rules":[{"conditions":{"all":[]},"event":{"type":"t","params":{"got":{"fact":"rocks","path":%q}}}}],`+
			`"options":{"replaceFactsInEventParams":true},"facts":{"rocks":%s}}`, path, rocks)
		wanted := canonical(parse(t, `[{"type":"t","params":{"got":`+want+`}}]`))
		got := answer(t, source)
		if got != wanted {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
		if *peerFolder != "" && canonical(parse(t, askPeer(t, source, "testdata/peer/answer.js"))) != wanted {
			t.Errorf("%s: the peer does not give %s", path, want)
		}
	}
}

// Each row is a condition that is meant to hold, the advice that it draws, and the edit that follows the advice.
func TestFollowingAdviceGivesWhatWasMeant(t *testing.T) {
	facts := parse(t, `{"power":5,"on":true,"terrain":"rocky","open":["n","e"],"far":"9","due":"2030-12-24","samples":[{"id":2,"kind":"ore"}]}`)
	through := func(path, operator, value string) string {
		return `{"fact":"samples","path":"` + path + `","operator":"` + operator + `","value":` + value + `}`
	}
	five := compare("power", "equal", "5")
	for _, c := range []struct{ condition, advice, old, edited string }{
		{compare("powr", "equal", "5"), `Did you mean "power"?`, `"powr"`, `"power"`},
		{compare("power", ">=", "5"), `Use "greaterThanInclusive"`, ">=", "greaterThanInclusive"},
		{compare("power", "equal", `"05"`), "Write 5, without quotes", `"05"`, "5"},
		{compare("on", "equal", `"true"`), "Write true, without quotes", `"true"`, "true"},
		{compare("power", "lessThan", `"+7"`), "Write 7, without quotes", `"+7"`, "7"},
		{compare("far", "lessThan", `"10"`), "Write 10, without quotes", `"10"`, "10"},
		{compare("power", "lessThan", `"far"`), `or {"fact": ...}`, `"far"`, `{"fact":"far"}`},
		{compare("due", "lessThan", `"01.03.2031"`), "year first", "01.03.2031", "2031-03-01"},
		{compare("due", "lessThan", `"1 March 2031"`), "year first", "1 March 2031", "2031-03-01"},
		{compare("power", "in", "5"), "Put the value in [ ]", ":5", ":[5]"},
		{compare("power", "someValue:equal", "5"), "Put the value in [ ]", ":5", ":[5]"},
		{compare("power", "everyValue:in", "[5]"), "Put each in [ ]", "[5]", "[[5]]"},
		{compare("power", "in", `"4, 5"`), "Write [4, 5]", `"4, 5"`, "[4, 5]"},
		{
			compare("terrain", "in", `"dry sand, rocky"`), `Write ["dry sand", "rocky"]`, `"dry sand, rocky"`,
			`["dry sand", "rocky"]`,
		},
		{compare("terrain", "equal", `["rocky"]`), `Use "in"`, "equal", "in"},
		{compare("terrain", "notEqual", `["flat"]`), `Use "notIn"`, "notEqual", "notIn"},
		{compare("terrain", "contains", `["rocky"]`), `use "in"`, "contains", "in"},
		{compare("terrain", "doesNotContain", `["flat"]`), `use "notIn"`, "doesNotContain", "notIn"},
		{compare("terrain", "contains", `"rock"`), `use "swap:in"`, "contains", "swap:in"},
		{compare("terrain", "doesNotContain", `"wet"`), `use "swap:notIn"`, "doesNotContain", "swap:notIn"},
		{compare("open", "in", `"n"`), `use "contains"`, `"in"`, `"contains"`},
		{compare("open", "notIn", `"s"`), `use "doesNotContain"`, "notIn", "doesNotContain"},
		{compare("open", "equal", `"n"`), `Use "contains"`, "equal", "contains"},
		{compare("open", "notEqual", `"s"`), `Use "doesNotContain"`, "notEqual", "doesNotContain"},
		{compare("open", "in", `["n"]`), `Use "someFact:in"`, `"in"`, `"someFact:in"`},
		{compare("open", "contains", `["n","e"]`), `Use "everyValue:contains"`, "contains", "everyValue:contains"},
		{compare("power", "someFact:equal", "5"), "Remove it", "someFact:", ""},
		{
			compare("power", "in", `[{"fact":"power"}]`), `Make it the whole "value"`,
			`"in","value":[{"fact":"power"}]`, `"equal","value":{"fact":"power"}`,
		},
		{
			compare("samples.0.id", "equal", "2"), `"fact": "samples", "path": "$.0.id"`, `"samples.0.id"`,
			`"samples", "path": "$.0.id"`,
		},
		{through(".length", "equal", "1"), `Write "$.length"`, ".length", "$.length"},
		{through("[0].id", "equal", "2"), `Write "$[0].id"`, "[0]", "$[0]"},
		{through("$[-1].id", "contains", "2"), "[-1:]", "[-1]", "[-1:]"},
		{through("$[*].id", "equal", "2"), `Use "contains"`, "equal", "contains"},
		{through("$[?(@.id==9)].id", "notEqual", "9"), `Use "not:contains"`, "notEqual", "not:contains"},
		{through("$[*].id", "lessThan", "3"), `Use "someFact:lessThan"`, "lessThan", "someFact:lessThan"},
		{through("$[?(@.kind==ore)].id", "contains", "2"), "Write 'ore' for text", "ore", "'ore'"},
		{through("$[?(@.id=2)].id", "contains", "2"), "[?(@.id == 2)]", "=", " == "},
		{through("$[0][?(@>1)]", "contains", "2"), "Write @ > 1", "@>1", "@ > 1"},
		{through("$[?(@.by.id || @.id)].id", "contains", "2"), "@.a && @.a.b", "@.by.id", "@.by && @.by.id"},
		{
			through("$[?(!@.by.includes('x'))].id", "contains", "2"), "@.a && @.a.includes", "@.by.includes('x')",
			"(@.by && @.by.includes('x'))",
		},
		{`{"fact":"power","path":"$.max","operator":"equal","value":5}`, "Remove it", `"path":"$.max",`, ""},
		{`{"fact":"power","operater":"equal","value":5}`, `Did you mean "operator"?`, "operater", "operator"},
		{
			`{"not":[{"not":` + five + `}]}`, `"not": {"any": [...]}`, `[{"not":` + five + `}]`,
			`{"any":[{"not":` + five + `}]}`,
		},
		{`{"any":` + five + `}`, "Put its conditions in [ ]", five, "[" + five + "]"},
	} {
		_, said := outcome(textfile.New("", resting(c.condition)), facts)
		if !strings.Contains(said, c.advice) {
			t.Errorf("%s does not draw the advice %s, but: %s", c.condition, c.advice, said)
		}
		edited := strings.Replace(c.condition, c.old, c.edited, 1)
		events, said := outcome(textfile.New("", resting(edited)), facts)
		if events != "rest" || said != "" {
			t.Errorf("%s gives %q, and draws: %s", edited, events, said)
		}
	}
}

func TestADotWithNothingAfterItIsNoPath(t *testing.T) {
	advice := unknownFact(value.Text("terrain."), newSpeller([]string{"terrain"})).Error()
	if !strings.HasSuffix(advice, `Did you mean "terrain"?`) {
		t.Errorf("got %s", advice)
	}
}
