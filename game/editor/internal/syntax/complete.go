package syntax

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textedit"
)

// Suggestion is a word that fits at the caret.
type Suggestion struct {
	Word string
	Help lang.Phrase
	// Closer follows the word: a closing quote, or nothing after a decorator.
	Closer string
}

// Completion is the words that can take the place of a stretch of the text.
type Completion struct {
	Start, End  int
	Suggestions []Suggestion
	// Opener goes before the word if no quote has been typed yet.
	Opener string
}

// frame is an open bracket, with what has been read inside it.
type frame struct {
	isObject bool
	// under is the key that the bracket is the value of; in a list, the list's.
	under string
	// key is the one whose value comes next, or "" where a key does.
	key         string
	fact, event string
}

// Complete returns what fits at the caret, best first.
func (t *Tokens) Complete(caret int, schema *rules.Schema) Completion {
	c := Completion{Start: caret, End: caret, Opener: `"`}
	begun := caret
	if rest := t.From(caret - 1); len(rest) > 0 && rest[0].Start < caret && rest[0].Kind != Punctuation {
		token, typed := rest[0], t.text[rest[0].Start:caret]
		if token.Kind == Comment || (len(typed) > 1 && strings.HasSuffix(typed, `"`)) {
			return c
		}
		begun, c.Start = token.Start, token.Start
		if token.Kind != Literal {
			c.Start, c.Opener = token.Start+1, ""
			c.End = len(t.text) - len(strings.TrimPrefix(strings.TrimLeftFunc(t.text[caret:], textedit.InWord), `"`))
		}
	}
	stack, named := t.context(begun)
	if len(stack) == 0 {
		return c
	}
	if stack[len(stack)-1].key == "operator" {
		c.Start += strings.LastIndexByte(t.text[c.Start:caret], ':') + 1
	}
	c.Suggestions = matching(candidates(stack, named, schema), t.text[c.Start:caret])
	return c
}

// context returns the brackets that are open at an offset, and the named conditions of the whole text.
func (t *Tokens) context(offset int) (open []frame, named []string) {
	var stack []frame
	for _, token := range t.All {
		text, top := t.text[token.Start:token.End], &frame{}
		if len(stack) > 0 {
			top = &stack[len(stack)-1]
		}
		switch {
		case text == "{" || text == "[":
			inner := frame{isObject: text == "{", under: top.key}
			if !top.isObject {
				inner.under = top.under
			}
			stack = append(stack, inner)
		case text == "}" || text == "]":
			stack = stack[:max(len(stack)-1, 0)]
		case text == ",":
			top.key = ""
		case token.Kind == Key:
			top.key = unquoted(text)
			if len(stack) == 2 && stack[0].isObject && top.under == "conditions" {
				named = append(named, top.key)
			}
		case token.Kind == Fact:
			top.fact = unquoted(text)
		case token.Kind == Name && top.key == "type":
			top.event = unquoted(text)
		}
		if token.End <= offset {
			open = append(open[:0], stack[max(len(stack)-3, 0):]...)
		}
	}
	return open, named
}

func candidates(stack []frame, named []string, schema *rules.Schema) (all []Suggestion) {
	top, outer := stack[len(stack)-1], stack[max(len(stack)-2, 0)]
	add := func(word string, help lang.Phrase) { all = append(all, Suggestion{word, help, `"`}) }
	addPlain := func(words []string) {
		for _, word := range words {
			add(word, lang.Phrase{})
		}
	}
	switch {
	case top.under == "params" && top.isObject:
		for _, p := range paramsOf(outer, schema) {
			switch top.key {
			case "":
				add(p.Name, p.Type.Describe())
			case p.Name:
				addPlain(p.Type.Choices)
			}
		}
	case top.key == "fact":
		for _, f := range schema.Facts {
			add(f.Name, f.Help)
		}
	case top.key == "type":
		for _, e := range schema.Events {
			add(e.Name, e.Help)
		}
	case top.key == "operator":
		for _, name := range rules.Operators() {
			add(name, OperatorHelp(name))
		}
		for _, name := range rules.Decorators() {
			all = append(all, Suggestion{Word: name + ":", Help: OperatorHelp(name)})
		}
	case top.key == "condition":
		addPlain(named)
	case top.key == "value":
		addPlain(choicesOf(top, schema))
	case top.under == "value" && !top.isObject:
		addPlain(choicesOf(outer, schema))
	case top.key == "" && top.isObject:
		addPlain(keysUnder(top.under, outer.under))
	}
	return all
}

// OperatorHelp explains an operator or a decorator.
func OperatorHelp(name string) lang.Phrase { return lang.P("editor.operator." + name) }

func paramsOf(owner frame, schema *rules.Schema) []rules.Param {
	if i := schema.Fact(owner.fact); i >= 0 {
		return schema.Facts[i].Params
	}
	if i := schema.Event(owner.event); i >= 0 {
		return schema.Events[i].Params
	}
	return nil
}

func choicesOf(comparison frame, schema *rules.Schema) []string {
	if i := schema.Fact(comparison.fact); i >= 0 {
		return schema.Facts[i].Type.Choices
	}
	return nil
}

func keysUnder(key, outerKey string) []string {
	switch {
	case key == "" || key == "rules":
		return []string{"name", "priority", "conditions", "event"}
	case key == "event":
		return []string{"type", "params"}
	case key == "options":
		return []string{"allowUndefinedFacts", "allowUndefinedConditions"}
	case key == "value" || outerKey == "params":
		return []string{"fact", "params", "path"}
	}
	return []string{"fact", "operator", "value", "params", "all", "any", "not", "condition", "path", "priority"}
}

// matching keeps the suggestions that contain what was typed, those that begin with it first.
func matching(all []Suggestion, typed string) []Suggestion {
	place := func(s Suggestion) int { return min(strings.Index(strings.ToLower(s.Word), strings.ToLower(typed)), 1) }
	all = slices.DeleteFunc(all, func(s Suggestion) bool { return place(s) < 0 })
	slices.SortStableFunc(all, func(a, b Suggestion) int { return place(a) - place(b) })
	return all
}
