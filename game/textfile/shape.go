package textfile

import (
	"encoding"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/allhands/allhands/game/lang"
)

// listRoom is how many bytes the elements of all lists in a file may take. An element of two characters can
// stand for a struct of hundreds of bytes, so a count of values does not bound them.
const listRoom = 4 << 20

// shapeCheck compares a text with the type that it is to fill.
type shapeCheck struct {
	*Text
	listBytes int64
}

// checkShape finds the first mistake below value that encoding/json would pass over or not locate:
// a key that want has no field for, a word that its type refuses, or a list that is too long.
func (t *shapeCheck) checkShape(value *hujson.Value, want reflect.Type) (problem *Problem) {
	for want.Kind() == reflect.Pointer {
		want = want.Elem()
	}
	if reflect.PointerTo(want).Implements(reflect.TypeFor[json.Unmarshaler]()) {
		return nil
	}
	switch node := value.Value.(type) {
	case hujson.Literal:
		if node.Kind() == '"' && isWord(want) {
			return t.checkWord(value.StartOffset, node.String(), want)
		}
	case *hujson.Array:
		isList := want.Kind() == reflect.Slice || want.Kind() == reflect.Array
		if isList {
			t.listBytes += int64(len(node.Elements)) * int64(want.Elem().Size())
		}
		if t.listBytes > listRoom {
			return t.At(value.StartOffset, lang.P("json.list-too-long"))
		}
		for i := 0; isList && problem == nil && i < len(node.Elements); i++ {
			problem = t.checkShape(&node.Elements[i], want.Elem())
		}
	case *hujson.Object:
		if want.Kind() == reflect.Struct && !isWord(want) {
			return t.checkMembers(node, fieldsOf(want))
		}
		for i := 0; want.Kind() == reflect.Map && problem == nil && i < len(node.Members); i++ {
			problem = t.checkShape(&node.Members[i].Name, want.Key())
			if problem == nil {
				problem = t.checkShape(&node.Members[i].Value, want.Elem())
			}
		}
	}
	return problem
}

// isWord reports whether a type reads itself from a text.
func isWord(want reflect.Type) bool {
	word := reflect.TypeFor[encoding.TextUnmarshaler]()
	return want.Implements(word) || reflect.PointerTo(want).Implements(word)
}

func (t *shapeCheck) checkWord(offset int, word string, want reflect.Type) *Problem {
	err := reflect.New(want).Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(word))
	if err != nil {
		return t.At(offset, lang.Of(err))
	}
	return nil
}

func (t *shapeCheck) checkMembers(object *hujson.Object, fields map[string]reflect.Type) *Problem {
	for i := range object.Members {
		member := &object.Members[i]
		key := member.Name.Value.(hujson.Literal).String()
		field, known := fields[strings.ToLower(key)]
		if !known {
			hint := Hint(key, slices.Sorted(maps.Keys(fields)))
			return t.At(member.Name.StartOffset, lang.P("json.unknown-key", "key", key).With("hint", hint))
		}
		problem := t.checkShape(&member.Value, field)
		if problem != nil {
			return problem
		}
	}
	return nil
}

// fieldsOf maps a struct's JSON keys, in lower case, to their types.
func fieldsOf(record reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(record) {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key == "" && !field.Anonymous {
			key = field.Name
		}
		if field.IsExported() && key != "" && key != "-" {
			fields[strings.ToLower(key)] = field.Type
		}
	}
	return fields
}
