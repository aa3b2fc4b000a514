package textfile

import (
	"errors"
	"strings"
	"testing"
)

type colour int

func (*colour) UnmarshalText(text []byte) error {
	if string(text) != "red" {
		return errors.New("no such colour")
	}
	return nil
}

func TestMistakesInWordsAndMapsAreLocated(t *testing.T) {
	var file struct {
		One    *colour
		List   []colour
		Counts map[colour]struct{ Count int }
	}
	for content, want := range map[string]string{
		`{"one": "rde"}`:                    "f:1:9: no such colour",
		`{"one": 3}`:                        "f:1:9: " + describeText(),
		`{"list": ["red", "blue"]}`:         "f:1:18: no such colour",
		`{"counts": {"blue": {}}}`:          "f:1:13: no such colour",
		`{"counts": {"red": {"cuont": 1}}}`: "f:1:21: ",
	} {
		err := Unmarshal(New("f", content), &file)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", content, err, want)
		}
	}
}

// describeText returns what is said of a number in a text's place.
func describeText() string {
	return strings.TrimPrefix(Unmarshal(New("f", "3"), new(string)).Error(), "f:1:1: ")
}
