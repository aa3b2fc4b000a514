package ship

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/textfile"
)

func TestVersionOneFileReadsAndWritesBack(t *testing.T) {
	data, err := os.ReadFile("testdata/wasp-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	hull, err := ParseHull(textfile.New("wasp-v1.json", string(data)))
	if err != nil {
		t.Fatal(err)
	}
	d := hull.Design
	if d.Name != "Wasp" || d.Crew != [Roles]int{1, 2, 0, 1} ||
		!slices.Equal(d.Rows(), []string{"CA HE CA", "LI SC MI", "EN .. EN"}) {
		t.Errorf("read as %s", d.File())
	}
	d.Name = `Böse "Wespe" \ <1>`
	if again, err := ParseDesign(textfile.New("x", string(d.File()))); err != nil || again != d {
		t.Errorf("written and read again: %s, %v", again.File(), err)
	}
}

func TestAnUnnamedDesignTakesTheFilesName(t *testing.T) {
	d, err := ParseDesign(textfile.New(`C:\hulls\Old Tub.json`, `{"deck": ["HE"]}`))
	if err != nil || d.Name != "Old Tub" {
		t.Errorf("name %q, error %v", d.Name, err)
	}
}

func TestSpacingThatHidesNoGapIsFine(t *testing.T) {
	for _, deck := range []string{
		`"HE", "CA LI SC"`, `"  HE ", "  CA   LI   SC"`, `" HE  ..", "CA LI SC"`, `"HE    ..    ..", "CA LI SC"`,
	} {
		d, err := ParseDesign(textfile.New("h.json", `{"deck": [`+deck+`]}`))
		if err != nil || !slices.Equal(d.Rows(), []string{"HE .. ..", "CA LI SC"}) {
			t.Errorf("%s reads as %q, %v", deck, d.Rows(), err)
		}
	}
}

func TestMistakesAreLocated(t *testing.T) {
	for content, want := range map[string]string{
		"{\"deck\": [\n\"CA HE LI\",\n\"SC  XX EN\"]}":               `h.json:3:6: There is no module "XX"`,
		"{\"deck\": [\n\"CA HE LI\",\n\"SC EN EN\",\n\".. .. MI\"]}": "h.json:4:8: Missile Bay 1 lies aft of Engine 2",
		`{"deck": ["CA HE LI", "SC EN EN"], "crew": {"command": 9}}`: "h.json:1:44: The crew has 9 bots",
		`{"deck": ["CA HE LI", "SC EN EN"], "crew": {"securty": 1}}`: `Did you mean "security"?`,
		`{"deck": ["CA HE LI", "HY EN EN"]}`:                         "h.json:1:10: The hull has no Science Bay",
		`{"deck": "CA HE"}`:                                          "h.json:1:10: This must be a list",
		`{"deck": ["   HE", "CA LI SC", "EN EN EN"]}`:                "h.json:1:15: Spaces do not keep a place empty",
		`{"deck": ["CA HE CA", "LI SC MI", "EN    EN"]}`:             "h.json:1:42: Spaces do not keep a place empty",
		`{"deck": ["CA HE LI", "SC EN EN"], "crew": {"command": 0}}`: "h.json:1:44: The crew has no bots",
		`{"name": "Tub"}`:                                           `needs a "deck"`,
		`{"name": "a\nb", "deck": ["HE"]}`:                          "h.json:1:10: A name is one line",
		`{"version": 2, "decks": []}`:                               "version 2, from a newer",
		`{"deck": ["` + strings.Repeat(".. ", MaxModules) + `HE"]}`: "at most 23 rows of 23",
	} {
		if _, err := ParseHull(textfile.New("h.json", content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v\nwant  %s", content, err, want)
		}
	}
}

func FuzzParseHull(f *testing.F) {
	for _, hull := range Classes() {
		f.Add(string(hull.Design.File()))
	}
	f.Add(`{"deck": ["\u0043A HE\tLI", "SC EN EN", ""], "crew": {"science": 4}}`)
	f.Fuzz(func(t *testing.T, content string) {
		hull, err := ParseHull(textfile.New("h.json", content))
		if err != nil {
			return
		}
		again, err := ParseHull(textfile.New("h.json", string(hull.Design.File())))
		if err != nil || again.Design.Grid != hull.Design.Grid {
			t.Errorf("does not read back: %v", err)
		}
	})
}
