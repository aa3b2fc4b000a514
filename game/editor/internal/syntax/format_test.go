package syntax

import (
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/rules/source"
	"github.com/allhands/allhands/game/textfile"
)

func written(text string) (all []string) {
	var tokens Tokens
	tokens.Scan(text)
	for _, token := range tokens.All {
		all = append(all, text[token.Start:token.End])
	}
	return all
}

func FuzzFormat(f *testing.F) {
	for _, seed := range []string{
		"// a\n\n// b\n[ // c\n{\"event\" /* d */ : // e\n 1 // f\n , \"name\":2,\"priority\":3/*g*/},\n\n/* h *//* i */[],{ },]// j",
		`{"a":[` + strings.Repeat(`"long word",`, 20) + `],"b":{"c":{"d":[{}]}}}`, "1", "{/**/}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		text, err := textfile.Decode("", []byte(raw))
		if err != nil {
			return
		}
		var tokens Tokens
		tokens.Scan(text.Content)
		for _, fold := range tokens.Folds() {
			if fold.Opener >= fold.Start || fold.End > len(text.Content) {
				t.Fatalf("the fold %+v lies outside its text", fold)
			}
		}
		_, err = source.Parse(text)
		if err != nil {
			return
		}
		tidy := Format(text.Content)
		if !slices.Equal(written(tidy), written(text.Content)) || Format(tidy) != tidy {
			t.Errorf("it became\n%s\nand then\n%s", tidy, Format(tidy))
		}
	})
}
