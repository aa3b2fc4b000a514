package commands

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/recording"
)

type commands struct {
	Run     Run     `cmd:""`
	Odds    Odds    `cmd:""`
	Balance Balance `cmd:""`
	Soak    Soak    `cmd:""`
	Ship    Ship    `cmd:""`
}

func output(t *testing.T, line string, more ...string) string {
	t.Helper()
	out, _, err := gametest.RunLine[commands](t, append(strings.Fields(line), more...)...)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return out
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return value
}

func TestRunAndOddsPlayTheSameBattlesAtAnyJobs(t *testing.T) {
	wins := map[string]int{}
	for _, seed := range []string{"7", "8", "9", "10", "11"} {
		out := output(t, "run --json --left Skiff --right SKIFF --left-doctrine sniper --seed", seed)
		wins[decode[runReport](t, out).Winner]++
	}
	const line = "odds --json --left skiff --right skiff --left-doctrine sniper --seed 7 --runs 5 --jobs"
	one := output(t, line, "1")
	r := decode[oddsReport](t, one)
	if r.Left != wins["left"] || r.Right != wins["right"] || len(r.Endings) != int(battle.Endings)-1 ||
		one != output(t, line, "3") {
		t.Errorf("odds %s, single runs %v", one, wins)
	}
}

func TestTraceHasThePromisedKeys(t *testing.T) {
	promised := map[string]string{
		"check": "bot role action module markers ooc difficulty skill dice rerolls success", "walk": "bot role to reason",
		"power-request": "bot role system", "power-grant": "system", "power-withdraw": "system",
		"phase-end": "helm guns shields scans speed ooc hull_damage bots",
	}
	seen := map[string]int{}
	for line := range strings.Lines(output(t, "run --trace --seed 1")) {
		keys := decode[map[string]json.RawMessage](t, line)
		kind := decode[string](t, string(keys["type"]))
		seen[kind]++
		for key := range strings.FieldsSeq("round phase side " + promised[kind]) {
			if value := string(keys[key]); value == "" || value == "null" {
				t.Fatalf("no %s in %s", key, line)
			}
		}
	}
	for kind := range promised {
		if seen[kind] == 0 {
			t.Errorf("no line of type %s", kind)
		}
	}
	if phases := decode[runReport](t, output(t, "run --json --seed 1")).Phases; seen["phase-end"] != 2*phases {
		t.Errorf("%d phase-end lines in %d phases", seen["phase-end"], phases)
	}
}

func TestARecordingHoldsItsCustomHull(t *testing.T) {
	hull := gametest.File(t, "mine.json", output(t, "ship random frigate --seed 5"))
	path := filepath.Join(t.TempDir(), "battle.ahrec")
	output(t, "run --left", hull, "--record", path)
	if err := os.Remove(hull); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	saved, err := replay.Decode(path, data)
	if err != nil || recording.Verify(saved) != nil || !strings.Contains(saved.Summary.Error(), "Random 5") {
		t.Errorf("the recording does not play (%v)", err)
	}
}

func TestOutputForPeople(t *testing.T) {
	for line, want := range map[string]string{
		"run --left destroyer --right skiff --seed 1":           "Winner: left",
		"odds --left skiff --right destroyer --seed 1 --runs 4": "100.0% ±",
		"odds --matrix --runs 1 --seed 1":                       `Left \ right  Skiff`,
		"soak --runs 2 --seed 1":                                "held in 2 battles",
		"ship check skiff":                                      "Cannon  covers fore, port",
	} {
		if got := output(t, line); !strings.Contains(got, want) {
			t.Errorf("%s printed\n%s\nwithout %q", line, got, want)
		}
	}
}

func TestBadInput(t *testing.T) {
	broken := gametest.File(t, "mine.json", "{\"deck\": [\n\"CA .. HE\",\n\"SC .. EN\"]}")
	for _, c := range []struct {
		args  []string
		want  []string
		usage bool
	}{
		{[]string{"run", "--left", "frigat"}, []string{"skiff, scout, frigate, destroyer", `Did you mean "frigate"?`}, false},
		{[]string{"run", "--right-doctrine", "coward"}, []string{"standard, brawler, sniper, veteran"}, false},
		{[]string{"run", "--range", "0"}, []string{"from 1 to 60"}, false},
		{[]string{"odds", "--runs", "0"}, []string{"--runs"}, true},
		{[]string{"odds", "--matrix", "--left", "skiff"}, []string{"leave out --left"}, true},
		{[]string{"balance", "--runs", "9", "--study", "flying", "--rules", "classic"}, []string{"but must be at"}, false},
		{[]string{"balance", "--study", "fun"}, []string{"flying, jobs"}, true},
		{[]string{"run", "--rules", "classix"}, []string{`Did you mean "classic"?`}, false},
		{[]string{"run", "--terrain", "mud"}, []string{"open, asteroids"}, true},
		{
			[]string{"ship", "check", broken},
			[]string{"this one has 4", "no Life Support", "mine.json:2:8: Helm 1 cannot be reached"}, false,
		},
	} {
		_, _, err := gametest.RunLine[commands](t, c.args...)
		_, usage := errors.AsType[cli.UsageError](err)
		for _, want := range c.want {
			if err == nil || !strings.Contains(err.Error(), want) || usage != c.usage {
				t.Errorf("%v gives %v, want %q", c.args, err, want)
			}
		}
	}
}

func TestADoctrineThatFailsInMidBattleIsReported(t *testing.T) {
	// The fact is out of the param's range once the ships are far enough apart.
	doctrine := gametest.File(t, "mine.json", `{"options": {"replaceFactsInEventParams": true}, "rules": [
		{"conditions": {"all": []}, "event": {"type": "fire-at", "params": {"guns": {"fact": "range"}}}}]}`)
	for _, command := range [][]string{{"run"}, {"odds", "--runs", "2"}} {
		args := slices.Concat(command, []string{"--json", "--seed", "1", "--left-doctrine", doctrine})
		out, log, err := gametest.RunLine[commands](t, args...)
		if err != nil || !json.Valid([]byte(out)) || !strings.Contains(log, "left doctrine failed in round 1") ||
			!strings.Contains(log, "mine.json:2:") {
			t.Errorf("%v: error %v, log %s", command, err, log)
		}
	}
}
