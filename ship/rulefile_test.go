package ship

import (
	"strings"
	"testing"

	"github.com/allhands/allhands/game/textfile"
)

func TestARuleFileChangesItsBase(t *testing.T) {
	rules, err := ParseRules(textfile.New("slow.json", `{"version": 1, "base": "Classic", "max_speed": 2}`))
	want := *RuleSet("classic")
	want.Name, want.MaxSpeed = "slow", 2
	if err != nil || *rules != want {
		t.Errorf("got %+v, %v", rules, err)
	}
}

func TestFaultsInARuleFileAreLocated(t *testing.T) {
	for line, want := range map[string]string{
		`"stride": 50`:              "from 0 to 6",
		`"phases_per_round": 0`:     "from 1 to 12",
		`"short_below": [1, 1, -1]`: "from 0 to 100",
		`"max_sped": 3`:             `"max_speed"`,
		`"terrain": "rocks"`:        "asteroids",
		`"cannon": "hard"`:          "number",
	} {
		_, err := ParseRules(textfile.New("mine.json", "{\"base\": \"standard\",\n"+line+"}"))
		if err == nil || !strings.HasPrefix(err.Error(), "mine.json:2:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestEveryBuiltInLoads(t *testing.T) {
	for name, modules := range map[string]int{"frigate": 14, "cruiser": 18, "dreadnought": 21} {
		if got := len(Class(name).Modules); got != modules {
			t.Errorf("%s has %d modules, want %d", name, got, modules)
		}
	}
	for _, hull := range Builtins() {
		if Class(hull.Design.Name) != hull || hull.Price <= 0 {
			t.Errorf("%s is not found by its name, or has no price", hull.Design.Name)
		}
	}
}

func FuzzParseRules(f *testing.F) {
	f.Add(`{"version": 1, "base": "standard", "short_below": [1, 2, 3], "terrain": "nebula"}`)
	f.Fuzz(func(t *testing.T, source string) {
		if rules, err := ParseRules(textfile.New("mine.json", source)); err == nil {
			if key, _ := rules.Problem(); key != "" {
				t.Errorf("%s is out of range", key)
			}
		}
	})
}
