package rules

import (
	"strings"
	"testing"

	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

func FuzzReadFacts(f *testing.F) {
	f.Add("{\"a\": 1}\n{\"a\": [2, {\"b\": null}]}\n")
	f.Add(`[{"a": "x"}, /* none */ {},]`)
	f.Fuzz(func(t *testing.T, content string) {
		text := textfile.New("fuzz", content)
		sets, err := ReadFacts(text)
		if err != nil && sets != nil {
			t.Fatalf("both facts and %v", err)
		}
		line, lines := 1, 1+strings.Count(text.Content, "\n")
		for _, set := range sets {
			if !set.Facts.Is(value.KindObject) || set.Line < line || set.Line > lines {
				t.Fatalf("%s is said to be on line %d", set.Facts.Brief(), set.Line)
			}
			line = set.Line
		}
	})
}
