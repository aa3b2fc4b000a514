package lang_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"testing"

	"github.com/allhands/allhands/assets"
	"github.com/allhands/allhands/game/lang"
)

func ExamplePhrase_With() {
	trouble := lang.P("file.cannot-write", "path", "save.json").With("cause", lang.P("file.disk-full"))
	fmt.Println(trouble)
	fmt.Println(lang.For(lang.German).Say(trouble))
	// Output:
	// Cannot save save.json: the disk is full.
	// save.json lässt sich nicht speichern: der Datenträger ist voll.
}

var placeholder = regexp.MustCompile(`\{\{\.\w+\}\}`)

// placeholders returns the placeholders of each of a language's texts.
func placeholders(t *testing.T, code lang.Code) map[string][]string {
	all := map[string][]string{}
	names, _ := fs.Glob(assets.Files, "text/*."+string(code)+".json")
	for _, name := range names {
		var texts map[string]json.RawMessage
		data, _ := assets.Files.ReadFile(name)
		if err := json.Unmarshal(data, &texts); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for key, text := range texts {
			if _, twice := all[key]; twice {
				t.Errorf("%s: another file has %q too", name, key)
			}
			all[key] = slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(string(text), -1))))
		}
	}
	return all
}

func TestBothLanguagesSayTheSameThings(t *testing.T) {
	english, german := placeholders(t, lang.English), placeholders(t, lang.German)
	if len(english) == 0 {
		t.Fatal("there are no texts")
	}
	keys := slices.AppendSeq(slices.Collect(maps.Keys(english)), maps.Keys(german))
	for _, key := range slices.Compact(slices.Sorted(slices.Values(keys))) {
		en, inEnglish := english[key]
		de, inGerman := german[key]
		if !inEnglish || !inGerman || !slices.Equal(en, de) {
			t.Errorf("%q: English %v %v, German %v %v", key, inEnglish, en, inGerman, de)
		}
	}
}

func TestCountChoosesThePluralForm(t *testing.T) {
	english := lang.For(lang.English)
	one, many := english.T("order.hexes", "count", "1"), english.T("order.hexes", "count", "3")
	if one != "1 hex" || many != "3 hexes" {
		t.Errorf("got %q and %q", one, many)
	}
}

func TestPlayersTextStaysText(t *testing.T) {
	for _, text := range []string{"{{.path}}", "<b>&amp;</b>", "%s %d", "<no value>", ""} {
		if got := lang.For(lang.German).Explain(errors.New(text)); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestWhatIsMissingIsNoted(t *testing.T) {
	english := lang.For(lang.English)
	english.T("no.such.key")
	english.T("file.did-you-mean")
	if got := english.Missing(); !slices.Equal(got, []string{"file.did-you-mean", "no.such.key"}) {
		t.Errorf("got %q", got)
	}
}
