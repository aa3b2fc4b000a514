package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/textfile"
)

// generator writes random cases that lean on the odd corners of the language.
type generator struct{ dice.Stream }

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) several(most int, separator string, one func() string) string {
	parts := make([]string, g.IntN(most+1))
	for i := range parts {
		parts[i] = one()
	}
	return strings.Join(parts, separator)
}

func (g *generator) value(depth int) string {
	switch roll := g.IntN(10); {
	case depth > 0 && roll < 3:
		return "[" + g.several(4, ",", func() string { return g.value(depth - 1) }) + "]"
	case depth > 0 && roll < 6:
		return "{" + g.several(4, ",", func() string { return `"` + g.key() + `":` + g.value(depth-1) }) + "}"
	case roll%2 == 0:
		return g.pick("0", "1", "2", "-1", "1.5", `"a"`, `"1"`, "true", "null")
	}
	return g.pick("10", "-0", "1e21", "1e-7", "0.000001", "false", `""`, `" "`, `"10"`, `"9"`, `"ab"`, `"1,2"`, `" 2 "`,
		`"4px"`,
		`".5"`, `"5."`, `"0x10"`, `"-0x1"`, `"0b1"`, `"1e1"`, `"Infinity"`, `"-Infinity"`, `"inf"`, `"1_0"`, `"null"`,
		`"true"`,
		`"undefined"`, `"[object Object]"`, `"1\uffff"`, `"1é"`, `"\u00a01"`, `"+1"`, `"1e+21"`)
}

func (g *generator) key() string {
	return g.pick("a", "a", "b", "b", "c", "0", "1", "10", "length", "x y")
}

func (g *generator) path() string {
	step := func() string {
		switch g.IntN(8) {
		case 0, 1:
			return "." + g.key()
		case 2:
			return g.pick("['", "[") + g.pick("a']", "b']", "0]", "1]", "-1]")
		case 3:
			return g.pick(".*", "[*]", "..*", ".."+g.key(), ".[0]")
		case 4:
			return g.pick("[1:]", "[:2]", "[-2:]", "[::2]", "[1:0]", "[::-1]", "[0:-1]", "[1,0]", "[b,a]", "['a','b']",
				"[0, 1]")
		case 5:
			return g.pick(".length", "[0]", "[0", ".", "[?a]", "[(@.length-1)]", "[?(@.a[?(@ >0)])]")
		}
		return "[?(" + g.filter(2) + ")]"
	}
	return `"` + g.pick("$", "$", "$", "$", "$", "$", "a", "") + step() + g.several(2, "", step) + `"`
}

func (g *generator) filter(depth int) string {
	term := func() string {
		return g.pick("@ ", "@ ", "@.a", "@.b", "@.a.b", "@.length", "@[0]", "1", "0", "-1", "1.5", "'a'", "'1'", "''",
			"true", "false", "null",
			"undefined", "typeof @.a", "typeof @ ", "'string'", "'object'", "@property", "@parentProperty", "@parent.a",
			"@root.length", "@root[0]", "@.a+1", "@.a*2", "@.b-@.a", "@ %2", "1/@ ", "(@.a?1:0)",
			"[1,'a'].includes(@ )",
			"@.includes('1')", "@.includes(1,1)", "@.indexOf('a')", "@.indexOf(0,-2)", "@.startsWith('1')",
			"@.endsWith('0',2)",
			"@.match(/^\\\\d+$/)", "/A/i.test(@ )", "@.match('b')", "@.toString().length", "@.toUpperCase()",
			"@.trim()",
			"@.hasOwnProperty('a')")
	}
	switch roll := g.IntN(40); {
	case roll == 0:
		return g.pick("@>1", "word", "@.a >", "$.a", "@")
	case depth > 0 && roll < 10:
		return g.filter(depth-1) + g.pick(" && ", " || ") + g.filter(depth-1)
	case depth > 0 && roll < 14:
		return "!(" + g.filter(depth-1) + ")"
	case roll < 20:
		return g.pick("", "!") + term()
	}
	return term() + g.pick("==", "!=", "===", "!==", "<", "<=", ">", ">=") + term()
}

func (g *generator) reference() string {
	name := g.pick("p", "q", "r", "s")
	if g.oneIn(40) {
		name = "missing"
	}
	if g.oneIn(4) {
		return `"fact":"` + name + `","path":` + g.path()
	}
	return `"fact":"` + name + `"`
}

func (g *generator) operator() (name, operand string) {
	name, operand = g.pick(Operators()...), g.value(g.IntN(2))
	for g.oneIn(5) {
		name = g.pick(Decorators()...) + ":" + name
	}
	switch {
	case g.oneIn(80):
		name = g.pick(">", "Not:equal", ":equal")
	case g.oneIn(5):
		operand = "{" + g.reference() + "}"
	case !g.oneIn(10) && (strings.Contains(name, "Value") || strings.HasSuffix(strings.ToLower(name), "in")):
		operand = "[" + g.several(4, ",", func() string { return g.value(g.IntN(2)) }) + "]"
	}
	return name, operand
}

// condition may refer to the first so many named conditions.
func (g *generator) condition(depth, named int, root bool) string {
	child := func() string { return g.condition(depth-1, named, false) }
	priority := ""
	if g.oneIn(4) {
		priority = `"priority":` + g.pick("2", "3", "0", "-1", "1.5", `"2"`, "null") + ","
	}
	switch roll := g.IntN(10); {
	case roll == 0 && named > 0:
		return fmt.Sprintf(`{%s"condition":"c%d"}`, priority, g.IntN(named))
	case roll == 1 && depth > 0:
		return fmt.Sprintf(`{%s"not":%s}`, priority, child())
	case root || (roll < 4 && depth > 0):
		return fmt.Sprintf(`{%s"%s":[%s]}`, priority, g.pick("all", "any"), g.several(3, ",", child))
	}
	name, operand := g.operator()
	return fmt.Sprintf(`{%s%s,"operator":"%s","value":%s}`, priority, g.reference(), name, operand)
}

// generateCase gives each rule a priority of its own: the peer promises no order among equals.
func generateCase(seed int) string {
	g := generator{dice.New(uint64(seed), 0, 0, 0)}
	var rules []string
	for i := range 1 + g.IntN(2) {
		conditions, params := g.condition(2, 3, true), `{"n":1}`
		if g.oneIn(3) {
			conditions, params = `{"all":[]}`, `{"found":{"fact":"p","path":`+g.path()+`}}`
		}
		rules = append(rules, fmt.Sprintf(`{"priority":%d,"conditions":%s,"event":{"type":"r%d","params":%s}}`,
			1+g.IntN(3)*2+i, conditions, i, params))
	}
	return fmt.Sprintf(`{"rules":[%s],"conditions":{"c0":%s,"c1":%s},"facts":{"p":%s,"q":%s,"r":%s,"s":%s},`+
		`"options":{"allowUndefinedFacts":%t,"allowUndefinedConditions":%t,"replaceFactsInEventParams":%t}}`,
		strings.Join(rules, ","), g.condition(1, 0, true), g.condition(1, 1, true),
		"["+g.value(3)+","+g.value(2)+"]", g.value(2), g.value(1), g.value(0), g.oneIn(2), !g.oneIn(4), !g.oneIn(8))
}

// The comparison of the jump code with the walk is in answer.
func TestGeneratedCasesRunAsTheyAreExplained(t *testing.T) {
	fired := 0
	for seed := range 1500 {
		source := generateCase(seed)
		if got := answer(t, source); got != failure && got != "[]" {
			fired++
		}
		if t.Failed() {
			t.Fatalf("repeat with generateCase(%d)", seed)
		}
	}
	if fired < 500 {
		t.Errorf("only %d cases fired anything: the generator tests too little", fired)
	}
}

func FuzzLoad(f *testing.F) {
	for seed := range 20 {
		f.Add(generateCase(seed))
	}
	f.Add(`{"rules":[{"conditions":{"condition":"a"},"event":0}],"conditions":{"a":{"not":{"condition":"a"}}},"facts":{}}`)
	f.Fuzz(func(t *testing.T, source string) {
		set, findings := Review(textfile.New("fuzz", source), &gardenHost.Schema)
		if set == nil && len(findings.Errors()) == 0 {
			t.Fatal("refused without an error")
		}
		for _, finding := range findings {
			if finding.Line < 1 || strings.HasPrefix(finding.What.Error(), "rules.") {
				t.Fatalf("finding without a place or a text: %v", finding)
			}
		}
		if set != nil {
			answer(t, source)
			gardenHost.Runner(set).Explain(&garden{})
		}
	})
}
