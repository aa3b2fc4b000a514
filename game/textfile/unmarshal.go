package textfile

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/allhands/allhands/game/lang"
)

// Unmarshal reads t as JSON, with comments and trailing commas, into a struct.
// Keys that the file lacks keep their values. A key that the struct lacks is an
// error, since it is most often a typing mistake. An error is a [*Problem].
func Unmarshal[T any](t *Text, into *T) error {
	tree, err := t.Tree()
	if err != nil {
		return err
	}
	check := shapeCheck{Text: t}
	problem := check.checkShape(&tree, reflect.TypeFor[T]())
	if problem != nil {
		return problem
	}
	return decode(t, &tree, into)
}

// Peek is [Unmarshal] for a struct that holds only some of the file's keys.
func Peek[T any](t *Text, into *T) error {
	tree, err := t.Tree()
	if err != nil {
		return err
	}
	return decode(t, &tree, into)
}

// AtPath returns a problem located at the value that a JSON pointer such as
// "/flags/2" names, or at the start of the file if there is no such value.
func (t *Text) AtPath(pointer string, what lang.Phrase) *Problem {
	tree, err := t.Tree()
	if err != nil || tree.Find(pointer) == nil {
		return t.At(0, what)
	}
	return t.At(tree.Find(pointer).StartOffset, what)
}

func decode[T any](t *Text, tree *hujson.Value, into *T) error {
	tree.Standardize() // blanks comments, so offsets stay as they are
	blankZeroFractions(tree)
	err := json.Unmarshal(tree.Pack(), into)
	if err == nil {
		return nil
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return &Problem{File: t.Name, What: lang.Of(err)}
	}
	start := 0
	for value := range tree.All() {
		if value.StartOffset < int(mismatch.Offset) {
			start = value.StartOffset
		}
	}
	return t.At(start, lang.P("json.wrong-type").With("want", describe(mismatch.Type)))
}

// blankZeroFractions lets 2.0 stand for 2, as some programs write it. Spaces take
// the fraction's place, to keep the offsets.
func blankZeroFractions(tree *hujson.Value) {
	for value := range tree.All() {
		if value.Value.Kind() != '0' {
			continue
		}
		number := string(value.Value.(hujson.Literal))
		whole, fraction, _ := strings.Cut(number, ".")
		if strings.Trim(fraction, "0") == "" {
			value.Value = hujson.Literal(whole + strings.Repeat(" ", len(number)-len(whole)))
		}
	}
}

func describe(want reflect.Type) lang.Phrase {
	if isWord(want) {
		return lang.P("json.type.text")
	}
	switch want.Kind() {
	case reflect.Bool:
		return lang.P("json.type.bool")
	case reflect.String:
		return lang.P("json.type.text")
	case reflect.Slice, reflect.Array:
		return lang.P("json.type.list")
	case reflect.Struct, reflect.Map:
		return lang.P("json.type.object")
	}
	return lang.P("json.type.number")
}
