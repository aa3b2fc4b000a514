package syntax

import (
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/rules"
)

var schema = &rules.Schema{
	Facts: []rules.Fact{
		{Name: "plant", Type: rules.OneOf("bean", "pea"), Params: []rules.Param{{Name: "bed"}}}, {Name: "hasPlan"},
		{Name: "water"},
	},
	Events: []rules.EventType{{Name: "sow", Params: []rules.Param{{Name: "seed", Type: rules.OneOf("bean", "pea")}}}},
}

func scanned(text string) *Tokens {
	var tokens Tokens
	tokens.Scan(text)
	return &tokens
}

func TestColours(t *testing.T) {
	var got []Kind
	for _, token := range scanned(`{"fact": /* " */ "a\"b", "operator": "in", "x": ["s", 1] // "rest` +
		"\n\"open").All {
		if token.Kind != Punctuation {
			got = append(got, token.Kind)
		}
	}
	if want := []Kind{Key, Comment, Fact, Key, Operator, Key, Text, Literal, Comment, Text}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Each case has its caret at |, and gives the text after taking the first suggestion.
func TestCompletion(t *testing.T) {
	for typed, want := range map[string]string{
		`{"fact": "pla|`:                                      `{"fact": "plant"`,
		`{"fact": "W|ater", "value": 1}`:                      `{"fact": "water", "value": 1}`,
		`{"fact": "sp|, "value": 1}`:                          `{"fact": "hasPlan", "value": 1}`,
		`{"fact": |`:                                          `{"fact": "plant"`,
		`{"operator": "not:inc|"`:                             `{"operator": "not:lessThanInclusive"`,
		`{"fact": "plant", "value": ["bean", "p|`:             `{"fact": "plant", "value": ["bean", "pea"`,
		`{"fact": "plant", "params": {"|`:                     `{"fact": "plant", "params": {"bed"`,
		`{"event": {"type": "sow", "params": {"seed": "|`:     `{"event": {"type": "sow", "params": {"seed": "bean"`,
		`[{"conditions": {"all": [{"op|`:                      `[{"conditions": {"all": [{"operator"`,
		`[{"pr|`:                                              `[{"priority"`,
		`{"rules": [{"condition": "|"}], "conditions": {"a":`: `{"rules": [{"condition": "a"}], "conditions": {"a":`,
		`{"fact": "plant"|`:                                   ``,
		`{"name": "p|`:                                        ``,
		`{ // "fact": "p|`:                                    ``,
	} {
		text, got := strings.Replace(typed, "|", "", 1), ""
		if c := scanned(text).Complete(strings.Index(typed, "|"), schema); len(c.Suggestions) > 0 {
			got = text[:c.Start] + c.Opener + c.Suggestions[0].Word + c.Suggestions[0].Closer + text[c.End:]
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}

func FuzzComplete(f *testing.F) {
	f.Add(`{"rules": [{"fact": "pl", "operator": "not:", /* c */ "params": {"b\`, 30)
	f.Fuzz(func(t *testing.T, text string, caret int) {
		caret = min(max(caret, 0), len(text))
		if c := scanned(text).Complete(caret, schema); c.Start < 0 || c.Start > caret || c.End < caret ||
			c.End > len(text) {
			t.Errorf("%d to %d does not hold the caret", c.Start, c.End)
		}
	})
}

func TestBrackets(t *testing.T) {
	// The caret is at |, and the pair is given by what lies from one to the other.
	for text, want := range map[string]string{
		`|{"a": [1]}`:   `{"a": [1]}`,
		`{"a": [1]|}`:   `[1]`,
		`{"a": [1|]}`:   `[1]`,
		`{"a": [1]}|`:   `{"a": [1]}`,
		`[|"]" /*]*/ ]`: `["]" /*]*/ ]`,
		`["[|]"]`:       "",
		`[1, | 2]`:      "",
		`[|1}`:          "",
		`[[]]]|`:        "",
		`|`:             "",
	} {
		var tokens Tokens
		before, after, _ := strings.Cut(text, "|")
		tokens.Scan(before + after)
		got := ""
		if open, closing, found := tokens.Brackets(len(before)); found {
			got = (before + after)[open : closing+1]
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
