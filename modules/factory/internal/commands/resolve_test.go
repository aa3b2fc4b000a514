package commands

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/textfile"
)

func TestResolveAgreesWithEveryCase(t *testing.T) {
	const path = "testdata/cases.jsonl"
	cases, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	out, _, err := gametest.Run(t, (&Resolve{File: path}).Run)
	if err != nil {
		t.Fatal(err)
	}
	type round struct {
		Name  string
		After json.RawMessage
	}
	wants, gots := json.NewDecoder(bytes.NewReader(cases)), json.NewDecoder(strings.NewReader(out))
	count := 0
	for ; wants.More(); count++ {
		var want, got round
		if err := wants.Decode(&want); err != nil {
			t.Fatal(err)
		}
		if err := gots.Decode(&got); err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(got.After, want.After) {
			t.Errorf("%s:\n got %s\nwant %s", want.Name, got.After, want.After)
		}
	}
	if count != 300 {
		t.Errorf("compared %d cases, want 300", count)
	}
}

const oneRound = `{"board":"___\n_B_B_B_\n___\n","flags":[[1,1],[2,1]],` +
	`"robots":[{"x":1,"y":1,"facing":"e","damage":0,"next_flag":2,"archive":[1,1],` +
	`"cards":[{"kind":"move1","priority":50},{"kind":"move1","priority":51},` +
	`{"kind":"left","priority":30},{"kind":"left","priority":31},{"kind":"left","priority":32}]}]}`

func TestResolveReadsRoundsHoweverTheyAreLaidOut(t *testing.T) {
	want, _, err := gametest.Run(t, (&Resolve{File: gametest.File(t, "r.jsonl", oneRound)}).Run)
	if err != nil || strings.Count(want, `"x":2,"y":1,"facing":"e"`) != 5 ||
		strings.Count(want, `"finished":true`) != 5 {
		t.Fatalf("a robot that finishes in phase 1 gave %s, %v", want, err)
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(oneRound), "", "  "); err != nil {
		t.Fatal(err)
	}
	got, _, err := gametest.Run(t, (&Resolve{
		File: gametest.File(t, "r.jsonl",
			"\ufeff// three times\r\n"+oneRound+" \r\n\r\n"+indented.String()+"\n"+
				strings.ReplaceAll(oneRound, "left", "Left")),
	}).Run)
	if err != nil || got != strings.Repeat(want, 3) {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestResolveNamesWhatIsWrong(t *testing.T) {
	for _, tc := range []struct{ old, replacement, want string }{
		{`_B_B_B_`, `_B_X_B_`, `r.jsonl:2:19: In line 2, column 4 of the board: Unknown floor: "X"`},
		{`"x":1`, `"x":9`, "r.jsonl:2:69: The robot at (9,1) is on a pit or outside"},
		{`"e"`, `"up"`, `"up" is no direction`},
		{`"damage":0`, `"damage":10`, "Damage must be from 0 to 9"},
		{`"next_flag":2`, `"next_flag":3`, "next_flag must be from 1 to 2"},
		{`"priority":50`, `"priority":306`, `no "move1" card with priority 306`},
		{`"kind":"move1",`, ``, `no "" card with priority 50`},
		{`,{"kind":"left","priority":32}`, ``, "five cards"},
		{`}]}]}`, `}]}`, "r.jsonl:2:63: This [ is never closed"},
	} {
		_, _, err := gametest.Run(t, (&Resolve{
			File: gametest.File(t, "r.jsonl", oneRound+"\n"+strings.Replace(oneRound, tc.old, tc.replacement, 1)),
		}).Run)
		if err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("with %s: got %v, want %s", tc.replacement, err, tc.want)
		}
	}
}

func FuzzRounds(f *testing.F) {
	f.Add(oneRound + "\n// again\n" + oneRound)
	f.Fuzz(func(t *testing.T, content string) {
		text := textfile.New("rounds", content)
		for _, span := range splitRounds(text) {
			floor, robots, err := readRound(textfile.New("round", text.Content[span.start:span.end]))
			if err == nil && len(resolve(&floor, robots).After[0]) != len(robots) {
				t.Fatal("a robot went missing")
			}
		}
	})
}
