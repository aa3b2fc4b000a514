package rules

import (
	"strings"
	"testing"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

func compare(fact, operator, value string) string {
	return `{"fact":"` + fact + `","operator":"` + operator + `","value":` + value + `}`
}

// expectFinding looks for a finding with these words, that underlines this text.
func expectFinding(t *testing.T, source string, findings Findings, severity Severity, underlined, words string) {
	t.Helper()
	for _, f := range findings {
		if strings.Contains(f.Error(), words) {
			if got := source[f.Span.Start:f.Span.End]; got != underlined || f.Severity != severity {
				t.Errorf("%v: severity %d under %s, want %d under %s", f, f.Severity, got, severity, underlined)
			}
			if german := lang.For(lang.German).Say(f.What); german == f.What.Error() ||
				strings.Contains(german, "rules.") {
				t.Errorf("no German for %v: %s", f, german)
			}
			return
		}
	}
	t.Errorf("%q is not among the findings for %s:\n%v", words, source, findings)
}

func TestCheckAgainstASchema(t *testing.T) {
	event := func(written string) string { return `{"conditions":{"all":[]},"event":` + written + `}` }
	named := func(conditions string) string {
		return `{"rules":[{"conditions":{"condition":"wet"},"event":{"type":"rest"}}],"conditions":{` + conditions +
			`}}`
	}
	low, lower := compare("waterLevel", "lessThan", "5"), compare("waterLevel", "lessThanInclusive", "2")
	for _, c := range []struct {
		source            string
		severity          Severity
		underlined, words string
	}{
		{
			resting(compare("water", "equal", "1")), Error, `"water"`,
			`1:31: Rule 1, all[0]: there is no fact "water". Did you mean "waterLevel"?`,
		},
		{resting(compare("urgent", "not:eqal", "1")), Error, `"not:eqal"`, `Use "not:equal"`},
		{resting(compare("urgent", "equal", `"true"`)), Warning, `"true"`, `Write true, without quotes`},
		{
			resting(compare("plant", "in", `["pea","been"]`)), Warning, `["pea","been"]`,
			`never "been". Did you mean "bean"?`,
		},
		{resting(compare("plant", "notEqual", `"weed"`)), Warning, `"notEqual"`, `can be null here`},
		{resting(compare("plant", "in", `3`)), Error, `3`, `needs a list`},
		{resting(compare("plant", "swap:everyValue:equal", `[3]`)), Error, `"plant"`, `gave no list`},
		{resting(compare("plant", "someFact:equal", `3`)), Warning, `"someFact:equal"`, `always false`},
		{resting(compare("plant", "lessThan", `3`)), Warning, `"lessThan"`, `needs a number`},
		{resting(compare("waterLevel", "lessThan", `"urgent"`)), Warning, `"urgent"`, `is no number`},
		{resting(compare("waterLevel", "equal", `{"fact":"plant"}`)), Warning, `"plant"`, `never have the same value`},
		{
			resting(`{"fact":"plant","params":{"bad":1},"operator":"equal","value":null}`), Warning, `"bad"`,
			`Did you mean "bed"?`,
		},
		{resting(`{"fact":"plant","params":{"bed":7},"operator":"equal","value":null}`), Error, `7`, `from 0 to 3`},
		{
			resting(`{"fact":"plant","params":{"bed":{"fact":"x"}},"operator":"equal","value":null}`), Error,
			`{"fact":"x"}`, `not filled in`,
		},
		{
			resting(`{"fact":"echo","path":"$[?(@>1)]","operator":"equal","value":1}`), Error, `"$[?(@>1)]"`,
			`space or a dot`,
		},
		{
			resting(`{"fact":"echo","path":"$[?(@.a|1)]","operator":"equal","value":1}`), Error, `"$[?(@.a|1)]"`,
			`| is not supported`,
		},
		{resting(`{"fact":"urgent","operater":"equal","value":1}`), Warning, `"operater"`, `Did you mean "operator"?`},
		{resting(`{"any":[],"all":[]}`), Warning, `"all"`, `ignored beside "any"`},
		{
			resting(`{"fact":"plant","bed":1,"operator":"equal","value":null}`), Warning, `"bed"`,
			`as in "params": { "bed": 1 }`,
		},
		{event(`{"type":"sow","seed":"pea"}`), Error, `"seed"`, `counts only inside "params"`},
		{event(`{"type":"rset"}`), Error, `"rset"`, `Did you mean "rest"?`},
		{event(`{"type":"sow"}`), Error, `{"type":"sow"}`, `needs "params" with "seed"`},
		{event(`{"type":"sow","params":{"seed":"Peas"}}`), Error, `"Peas"`, `Did you mean "pea"?`},
		{
			event(`{"type":"sow","params":{"seed":{"fact":"urgent"}}}`), Error, `"urgent"`,
			`but "urgent" is true or false`,
		},
		{event(`"rest"`), Error, `"rest"`, `Write {"type": "rest"}`},
		{event(`{"type":“rest”}`), Error, "“"[:1], `curly quote`},
		{named(`"wett":{"all":[]}`), Error, `"wet"`, `Did you mean "wett"?`},
		{named(`"wet":{"all":[]},"dry":{"all":[]}`), Warning, `"dry"`, `no rule uses it`},
		{named(`"wet":{"not":{"condition":"wet"}}`), Error, `"wet"`, `refers to itself`},
		{resting(lower + "," + compare("waterLevel", "greaterThan", "2")), Warning, `{`, `never fires`},
		{"[" + resting(low) + "," + resting(lower) + "]", Warning, `{`, `rule 1 fires first`},
		{"[" + resting(lower) + "," + resting(low) + "]", Warning, `{`, `Rules 1 and 2 can both fire at priority 1`},
	} {
		_, findings := Review(textfile.New("", c.source), &gardenHost.Schema)
		expectFinding(t, c.source, findings, c.severity, c.underlined, c.words)
	}
}

func TestSoundRulesGetNoFindings(t *testing.T) {
	low := compare("waterLevel", "lessThan", "5")
	for _, source := range []string{
		"[" + resting(low) + "," + resting(compare("waterLevel", "greaterThan", "4")) + "]",
		"[" + resting(low) + "," + resting(`{"not":`+low+`}`) + "]",
		"[" + resting(compare("plant", "equal", `"pea"`)) + "," + resting(compare("plant", "in", `["bean",null]`)) +
			"]",
		resting(compare("plant", "notEqual", `"weed"`) + "," + compare("plant", "notEqual", "null")),
		resting(compare("plant", "notIn", `["weed",null]`)),
	} {
		if _, findings := Review(textfile.New("", source), &gardenHost.Schema); len(findings) > 0 {
			t.Errorf("%s:\n%v", source, findings)
		}
	}
}

func TestCommonMistakesAgainstPlainFacts(t *testing.T) {
	const facts = `{"power":5,"terrain":"rocky","open":["n","e"],"distance":"9","samples":[{"id":2,"kind":"ore"}]}`
	through := func(path, operator, value string) string {
		return resting(`{"fact":"samples","path":"` + path + `","operator":"` + operator + `","value":` + value + `}`)
	}
	allowing := func(option, rule string) string { return `{"rules":[` + rule + `],"options":{"` + option + `":true}}` }
	const nested = `{"conditions":{"all":[]},"event":{"type":"move","params":{"plan":{"direction":{"fact":"power"}}}}}`
	for _, c := range []struct {
		source            string
		severity          Severity
		underlined, words string
	}{
		{
			allowing("allowUndefinedFacts", resting(compare("ground", "notEqual", `"water"`))), Warning, `"notEqual"`,
			`then "notEqual" passes`,
		},
		{
			resting(compare("terrain", "doesNotContain", `"rock"`)), Warning, `"doesNotContain"`,
			`"terrain" is text, so this is always false`,
		},
		{resting(compare("open", "in", `"n"`)), Warning, `"in"`, `To look inside the list "open", use "contains"`},
		{resting(compare("open", "notIn", `"n"`)), Warning, `"notIn"`, `use "doesNotContain"`},
		{
			resting(compare("power", "in", `[{"fact":"distance"}]`)), Warning, `[{"fact":"distance"}]`,
			`not filled in inside a list`,
		},
		{
			resting(compare("samples.length", "equal", "1")), Error, `"samples.length"`,
			`write "fact": "samples", "path": "$.length"`,
		},
		{through("$[-1].kind", "equal", `"ore"`), Warning, `"$[-1].kind"`, `a negative index matches nothing`},
		{resting(compare("terrain", "in", `"flat,rocky"`)), Warning, `"flat,rocky"`, `Write ["flat", "rocky"]`},
		{through("$[?(@.id==2)].kind", "equal", `"ore"`), Warning, `"equal"`, `the path gives a list`},
		{through("$[?(@.kind=='gold')]", "notEqual", `[]`), Warning, `[]`, `always true`},
		{
			resting(`{"fact":"power","operator":"equal","value":5,"path":"$.max"}`), Warning, `"$.max"`,
			`"power" is a number, so the path "$.max" is ignored`,
		},
		{resting(compare("distance", "greaterThan", `"10"`)), Warning, `"10"`, `both sides are text`},
		{
			allowing("replaceFactsInEventParams", nested), Warning, `{"fact":"power"}`,
			`"plan.direction" is left as written`,
		},
		{
			resting(`{"any":[` + compare("power", "equal", "5") + "," + compare("spare", "equal", "1") + `]}`), Error,
			`"spare"`, `It is read even if`,
		},
		{resting(compare("power", ">=", "3")), Error, `">="`, `unknown operator ">=". Use "greaterThanInclusive"`},
	} {
		_, findings := Review(textfile.New("", c.source), SchemaOf([]FactSet{{Facts: parse(t, facts)}}, &Set{}))
		expectFinding(t, c.source, findings, c.severity, c.underlined, c.words)
	}
}

func TestFactFiles(t *testing.T) {
	for source, want := range map[string]string{
		"{\n\"a\": 1,\n}":                  `1{"a":1}`,
		"{\"a\":1}\n\n// two\n{\"a\":2}\n": `1{"a":1}4{"a":2}`,
		"[{\"a\":1},\n{\"a\":2}]":          `1{"a":1}2{"a":2}`,
		"{}\n{}\n{\"a\" 1}\n":              `facts:3:6: A colon is missing`,
		"{}\n5\n":                          `facts:2:1: Facts must be an object`,
	} {
		sets, err := ReadFacts(textfile.New("facts", source))
		var got strings.Builder
		for _, set := range sets {
			got.WriteString(lang.N(set.Line) + set.Facts.String())
		}
		if err != nil {
			got.WriteString(err.Error())
		}
		if !strings.HasPrefix(got.String(), want) {
			t.Errorf("%q: got %s, want %s", source, got.String(), want)
		}
	}
}
