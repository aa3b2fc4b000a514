// Package editortest checks what a mode offers to the rule editor.
package editortest

import (
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
)

// CheckWords fails unless cards can say every fact, event and choice of a schema in both languages,
// with a place in each sentence for every param.
func CheckWords(t *testing.T, schema *rules.Schema) {
	t.Helper()
	for _, language := range []lang.Code{lang.English, lang.German} {
		words := lang.For(language)
		choices := func(of rules.Type) {
			for _, choice := range of.Choices {
				words.T(of.Words + choice)
			}
		}
		sentence := func(name string, phrase lang.Phrase, params []rules.Param) {
			text := words.Say(phrase)
			unplaced := func(p rules.Param) bool { return p.Name != "dy" && !strings.Contains(text, "["+p.Name+"]") }
			if text == "" || slices.ContainsFunc(params, unplaced) {
				t.Errorf("%s reads %q in %s", name, text, language)
			}
			for _, p := range params {
				choices(p.Type)
			}
		}
		for _, fact := range schema.Facts {
			choices(fact.Type)
			sentence(fact.Name, fact.Sentence, fact.Params)
			if fact.Denial.Key != "" {
				sentence(fact.Name, fact.Denial, fact.Params)
			}
		}
		for _, event := range schema.Events {
			sentence(event.Name, event.Sentence, event.Params)
		}
		if len(words.Missing()) > 0 {
			t.Errorf("%s lacks %q", language, words.Missing())
		}
	}
}
