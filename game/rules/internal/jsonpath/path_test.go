package jsonpath

import (
	"strings"
	"testing"

	"github.com/allhands/allhands/game/rules/value"
)

// What paths select is tested in package rules, against answers from json-rules-engine.

func TestFeaturesOutOfScopeAreRefused(t *testing.T) {
	for _, path := range []string{
		"$.a^", "$.*~", "$..*@string()", "$.@number()", "$[?(@.a << 1)]", "$[?(@path == 'a')]",
		"$[?(@.a.push(1))]", "$[?(@.constructor.constructor('x')())]", "$[?(@.a.match(/(?=x)/))]",
	} {
		if _, err := Parse(path); err == nil || !strings.Contains(err.Error(), "not supported") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func FuzzPath(f *testing.F) {
	for _, path := range []string{"$.a[0]", "$..*", "$.a[1:3]", "$['a'][2,0]", `$.a[?(@.b >= 1 && !(@ == "x"))].b`,
		"$.a[(@.length-1)]", "$..[?(typeof @ == 'string' ? @.match(/x+/gi) : [1].includes(@root.a[0].b, 0))]",
	} {
		f.Add(path)
	}
	item := value.NewShape("b").Object(value.Int(1))
	document := value.NewShape("a").Object(value.List(item, value.Null(), value.Text("x"), value.List(item)))
	f.Fuzz(func(t *testing.T, text string) {
		path, err := Parse(text)
		if err != nil {
			return
		}
		work := 10_000
		found, err := path.Find(document, &work)
		if err != nil && path.Plain() {
			t.Errorf("a plain path failed: %v", err)
		}
		if err == nil && work >= 0 && path.Gathers() && !found.Is(value.KindList|value.KindUndefined) {
			t.Errorf("a gathering path gave %v", found)
		}
	})
}
