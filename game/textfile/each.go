package textfile

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/allhands/allhands/game/lang"
)

// mostNamed is how many bad keys [UnmarshalEach] names.
const mostNamed = 5

// UnmarshalEach is [Unmarshal] for a flat struct whose keys are independent, as settings are. A key that is
// unknown, of the wrong type or refused by check is passed over and named in the error; the others hold.
// Of a key that stands twice, the last holds.
func UnmarshalEach[T any](t *Text, into *T, check func(*T) error) error {
	tree, err := t.Tree()
	if err != nil {
		return err
	}
	object, ok := tree.Value.(*hujson.Object)
	if !ok {
		return t.At(tree.StartOffset, lang.P("json.wrong-type").With("want", lang.P("json.type.object")))
	}
	fields := fieldsOf(reflect.TypeFor[T]())
	var problems []lang.Phrase
	for _, member := range object.Members {
		key := member.Name.Value.(hujson.Literal).String()
		at, what := member.Name.StartOffset, lang.Phrase{}
		if fields[strings.ToLower(key)] == nil {
			what = lang.P("json.unknown-key", "key", key).With("hint", Hint(key, slices.Sorted(maps.Keys(fields))))
		} else {
			at, what = member.Value.StartOffset, takeMember(member, into, check)
		}
		if what.Key != "" && len(problems) < mostNamed {
			problems = append(problems, t.At(at, lang.P("json.passed-over", "key", key).With("what", what)).Phrase())
		}
	}
	if problems == nil {
		return nil
	}
	return lang.Lines(problems...)
}

// takeMember changes into by one key, or says why not.
func takeMember[T any](member hujson.ObjectMember, into *T, check func(*T) error) lang.Phrase {
	changed, alone := *into, hujson.Value{Value: &hujson.Object{Members: []hujson.ObjectMember{member}}}
	problem, refused := errors.AsType[*Problem](decode(New("", ""), &alone, &changed))
	if refused {
		return problem.What
	}
	err := check(&changed)
	if err != nil {
		return lang.Of(err)
	}
	*into = changed
	return lang.Phrase{}
}
