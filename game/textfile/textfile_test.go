package textfile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/allhands/allhands/game/textfile"
)

func wide(text string, bigEndian bool) (data []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		data = append(data, byte(unit), byte(unit>>8))
	}
	return data
}

func TestFilesReadTheSameHoweverTheyWereSaved(t *testing.T) {
	const clean = "{\n\"name\": \"Möwe\"\n}\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, data := range map[string][]byte{
		"CRLF":      []byte(windows),
		"CR":        []byte(strings.ReplaceAll(clean, "\n", "\r")),
		"BOM":       []byte("\ufeff" + clean),
		"UTF-16 LE": wide("\ufeff"+windows, false),
		"UTF-16 BE": wide("\ufeff"+clean, true),
	} {
		if text, err := textfile.Decode("f", data); err != nil || text.Content != clean {
			t.Errorf("%s: got %+v, %v", name, text, err)
		}
	}
	_, err := textfile.Decode("f.png", []byte("\x89PNG\r\n\x1a\n\x00\x00"))
	if err == nil || !strings.Contains(err.Error(), "not a text file") {
		t.Errorf("a picture gave %v", err)
	}
}

func TestAnOldCodePageIsRefusedWithItsLine(t *testing.T) {
	const wasp = "{\r\n\"name\": \"\xce\xf1\xe0\"}" // Оса in Windows-1251
	for _, data := range []string{wasp, "\ufeff" + wasp} {
		_, err := textfile.Decode("f", []byte(data))
		said := fmt.Sprint(err)
		if !strings.HasPrefix(said, "f:2:10: ") || !strings.Contains(said, "Save it as UTF-8") {
			t.Errorf("%q gave %v", data, err)
		}
	}
}

func TestLatin1YieldsToAByteOrderMark(t *testing.T) {
	for _, data := range [][]byte{[]byte("M\xf6we"), []byte("\ufeffMöwe"), wide("\ufeffMöwe", false)} {
		text, err := textfile.DecodeLatin1("f", data)
		if err != nil || text.Content != "Möwe" {
			t.Errorf("%q gave %+v, %v", data, text, err)
		}
	}
}

func TestAFloodOfValuesIsRefusedUnparsed(t *testing.T) {
	text := textfile.New("f", "["+strings.Repeat("1,", 500_000)+"1]")
	var err error
	allocations := testing.AllocsPerRun(1, func() { _, err = text.Tree() })
	if err == nil || !strings.Contains(err.Error(), "more than 100000 values") || allocations > 100 {
		t.Errorf("%v, after %v allocations", err, allocations)
	}
}

type hull struct {
	Version int      `json:"version"`
	Name    string   `json:"name"`
	Rooms   []string `json:"rooms"`
	Crew    *struct {
		Pilots int `json:"pilots"`
	} `json:"crew"`
}

func TestCommentsAndTrailingCommasAreFine(t *testing.T) {
	var got hull
	err := textfile.Unmarshal(textfile.New("f", `/* a */ {"name": "a // b", "rooms": ["x",],} // end`), &got)
	if err != nil || got.Name != "a // b" || len(got.Rooms) != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAWholeNumberMayHaveAPoint(t *testing.T) {
	var got hull
	text := textfile.New("f", `{"version": 10.00, "name": "2.0"}`)
	if err := textfile.Unmarshal(text, &got); err != nil || got.Version != 10 || got.Name != "2.0" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestMistakesAreLocatedAndExplained(t *testing.T) {
	for content, want := range map[string]string{
		"":                                  "f:1:1: There is nothing here",
		"{\n  \"name\": “a”\n}":             "f:2:11: “ is a curly quote",
		`{"name": "a”, "rooms": []}`:        "f:1:12: ” is a curly quote",
		`{"name": 'a'}`:                     "f:1:10: Text needs double quotes",
		`{name: "a"}`:                       `f:1:2: name needs double quotes: "name"`,
		"{\"name\": \"ä\"\n \"rooms\": []}": "f:2:2: A comma is missing",
		`{"name" "a"}`:                      "f:1:9: A colon is missing",
		`{"rooms": ["a"}`:                   "f:1:15: This } does not match",
		"{\n\"rooms\": [\"a\",\n":           "f:2:10: This [ is never closed",
		"{\"name\": \"a\n}":                 "f:1:10: This text is not closed",
		`{"name": "C:\hulls"}`:              "f:1:10: This text holds a tab or a lone backslash",
		"{\u00a0}":                          "f:1:2: There is an invisible character (U+00A0)",
		"# note\n{}":                        "f:1:1: A comment begins with //",
		"{} /* note":                        "f:1:4: This comment is never closed",
		"{}}":                               "f:1:3: The JSON has ended",
		`{"version": 01}`:                   "f:1:13: 01 is not a number",
		`{"name": "ää", "version": "1"}`:    "f:1:27: This must be a whole number",
		`{"rooms": {"a": 1}}`:               "f:1:11: This must be a list",
		`{"crew": {"pilot": 1}}`:            `f:1:11: There is no key "pilot". Did you mean "pilots"?`,
		`{"version": 1.0, "crew": {"pilots": 1.5}}`: "f:1:37: This must be a whole number",
		`{"colour": 1}`:                      "Choose from: crew, name, rooms, version.",
		strings.Repeat("[", 2_000_000) + "1": "f:1:1001: Brackets nest more than 1000 deep",
	} {
		err := textfile.Unmarshal(textfile.New("f", content), &hull{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", content, err, want)
		}
	}
}

func TestANewerFileSaysSo(t *testing.T) {
	err := textfile.New("f", `{"new_key": 1, "version": 3}`).CheckVersion(2)
	if err == nil || !strings.Contains(err.Error(), "f:1:27: This file has version 3") {
		t.Errorf("got %v", err)
	}
}

func TestSuggest(t *testing.T) {
	choices := []string{"scan", "radiationLevel", "powerLevel", "frigate"}
	for word, want := range map[string]string{
		"sacn": "scan", "radiation": "radiationLevel", "FRIGATTE": "frigate", "cruiser": "",
	} {
		if got, _ := textfile.Suggest(word, choices); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}

func FuzzUnmarshal(f *testing.F) {
	f.Add([]byte(`{"name": "a\"", /* c */ "rooms": ["b"], "crew": {"pilots": 1}}`))
	f.Add([]byte("\xff\xfe{\x00\"\x00\\\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := textfile.Decode("f", data)
		if err == nil {
			err = textfile.Unmarshal(text, &hull{})
		}
		if _, located := errors.AsType[*textfile.Problem](err); err != nil && !located {
			t.Errorf("%v is no Problem", err)
		}
	})
}
