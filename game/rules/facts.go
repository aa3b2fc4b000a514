package rules

import (
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/source"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// FactSet is one object of facts, and the line of its file where it starts.
type FactSet struct {
	Facts value.Value
	Line  int
}

// ReadFacts reads one JSON object, a list of them, or one on each line. An error is a *textfile.Problem.
func ReadFacts(text *textfile.Text) (sets []FactSet, err error) {
	line, counted := 1, 0
	sets = make([]FactSet, 0, min(strings.Count(text.Content, "{"), strings.Count(text.Content, "\n")+1))
	err = source.Each(text, func(facts value.Value, offset int) error {
		if !facts.Is(value.KindObject) {
			return text.At(offset, lang.P("rules.facts.notObject"))
		}
		line, counted = line+strings.Count(text.Content[counted:offset], "\n"), offset
		sets = append(sets, FactSet{facts, line})
		return nil
	})
	if err != nil {
		return nil, err
	}
	return sets, nil
}

// maxSampled is how many different facts that no rule asks about are kept for suggesting names.
const maxSampled = 10_000

// SchemaOf describes the facts found in these sets, so that [Check] can judge rules against them.
func SchemaOf(sets []FactSet, rules *Set) *Schema {
	schema, asked := &Schema{}, map[string]bool{}
	for _, q := range rules.queries {
		asked[q.fact.AsText()] = true
	}
	places, seen := map[string]int{}, map[string]int{}
	for _, set := range sets {
		for i, name := range set.Facts.Keys() {
			if seen[name] == 0 && len(seen) >= maxSampled && !asked[name] {
				continue
			}
			seen[name]++
			if seen[name] == 1 {
				places[name] = len(schema.Facts)
				schema.Facts = append(schema.Facts, Fact{Name: name})
			}
			schema.Facts[places[name]].Type.Kinds |= set.Facts.Items()[i].Kind()
		}
	}
	for i, fact := range schema.Facts {
		if seen[fact.Name] < len(sets) {
			schema.Facts[i].Type.Kinds |= value.KindUndefined
		}
	}
	return schema
}
