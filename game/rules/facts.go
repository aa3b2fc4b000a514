package rules

import (
	"errors"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

// FactSet is one object of facts, and the line of its file where it starts.
type FactSet struct {
	Facts value.Value
	Line  int
}

// ReadFacts reads one JSON object, a list of them, or one on each line. An
// error is a *textfile.Problem.
func ReadFacts(text *textfile.Text) ([]FactSet, error) {
	known := shapes{}
	sets, err := readFactSets(text, known)
	if problem, ok := errors.AsType[*textfile.Problem](err); !ok || problem.What.Key != "json.after-end" {
		return sets, err
	}
	number, offset := 0, 0
	for line := range strings.Lines(text.Content) {
		number++
		onLine, err := readFactSets(textfile.New(text.Name, line), known)
		if problem, ok := errors.AsType[*textfile.Problem](err); ok && !isBlank(line) {
			return nil, text.At(offset+min(problem.Offset, len(strings.TrimSuffix(line, "\n"))), problem.What)
		}
		for _, set := range onLine {
			sets = append(sets, FactSet{set.Facts, number})
		}
		offset += len(line)
	}
	return sets, nil
}

// isBlank reports whether a line holds nothing but space and comments.
func isBlank(line string) bool {
	_, err := textfile.New("", line+"\nnull").Tree()
	return err == nil
}

func readFactSets(text *textfile.Text, known shapes) ([]FactSet, error) {
	tree, err := text.Tree()
	if err != nil {
		return nil, err
	}
	whole := known.convert(&tree)
	objects := []node{whole}
	if whole.Is(value.KindList) {
		objects = whole.children
	}
	sets := make([]FactSet, len(objects))
	line, counted := 1, 0
	for i, object := range objects {
		if !object.Is(value.KindObject) {
			return nil, text.At(object.span.Start, lang.P("rules.facts.notObject"))
		}
		line += strings.Count(text.Content[counted:object.span.Start], "\n")
		counted = object.span.Start
		sets[i] = FactSet{object.Value, line}
	}
	return sets, nil
}

// SchemaOf describes the facts found in these sets, so that [Check] can judge rules against them.
func SchemaOf(sets []FactSet) *Schema {
	schema := &Schema{}
	places, seen := map[string]int{}, map[string]int{}
	for _, set := range sets {
		for i, name := range set.Facts.Keys() {
			if seen[name]++; seen[name] == 1 {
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
