package commands

import (
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/allhands/allhands/game/gametest"
)

type commands struct {
	Run   Run   `cmd:""`
	Check Check `cmd:""`
	Rules Rules `cmd:""`
}

// run gives the output of a command line, with any error at the end of logs.
func run(t *testing.T, args ...string) (out, logs string) {
	t.Helper()
	out, logs, err := gametest.RunLine[commands](t, args...)
	if err != nil {
		logs += "failed: " + err.Error()
	}
	return out, logs
}

func expect(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q is not in:\n%s", part, got)
		}
	}
}

const twoRules = `[
{"conditions": {"all": [{"fact": "power", "operator": "greaterThan", "value": 3}]}, "event": {"type": "größer"}}, // a comment
{"conditions": {"all": []}, "event": {"type": "wait"}},
]`

func TestEvalPrintsALineForEachSetOfFacts(t *testing.T) {
	windows := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(strings.ReplaceAll(twoRules, "\n", "\r\n"))) {
		windows = append(windows, byte(unit), byte(unit>>8))
	}
	for _, saved := range []string{twoRules, "\ufeff" + twoRules, string(windows)} {
		out, logs := run(t, "rules", "eval", gametest.File(t, "file.json", saved), "--facts",
			gametest.File(t, "file.json", "{\"power\":5}\n{\"power\":1}\n"))
		if want := `{"events":[{"type":"größer"},{"type":"wait"}]}` + "\n" + `{"events":[{"type":"wait"}]}` +
			"\n"; out != want {
			t.Errorf("got %s", out)
		}
		expect(t, logs, ":3:1: warning: Rules 1 and 2 both fired at priority 1")
	}
}

func TestEvalExplainsAndFails(t *testing.T) {
	out, logs := run(t, "rules", "eval", gametest.File(t, "file.json", twoRules), "--explain", "--facts",
		gametest.File(t, "file.json", "{\"power\":1}\n{\"powers\":1}\n"))
	expect(t, out, `{"line":2,"column":25,"form":"fact","fact":"power","operator":"greaterThan","left":1,"right":3,"result":false}`)
	expect(t, logs, "failed: ", `:2:34: Rule 1, all[0]: there is no fact "power". Did you mean "powers"?`,
		"file.json:2.")
}

func TestBenchCountsTheTimedPassesOnly(t *testing.T) {
	out, _ := run(t, "rules", "bench", gametest.File(t, "file.json", twoRules), "--repeat", "3", "--facts",
		gametest.File(t, "file.json", "{\"power\":5}\n{\"power\":1}\n"))
	expect(t, out, `{"runs":6,"seconds":`, `"runs_per_second":`, `"events":9}`)
}

func TestRunsDoNotDependOnJobs(t *testing.T) {
	one, _ := run(t, "run", "Starter", "--seed", "7", "--runs", "8", "--json", "--jobs", "1")
	if three, _ := run(t, "run", "starter", "--seed", "7", "--runs", "8", "--json", "--jobs", "3"); one != three {
		t.Errorf("%s differs from %s", one, three)
	}
	expect(t, one, `"runs":8`, `"mean_samples":`, `"cleared_level_1":`, `"completed":0`)
}

func TestMistakesAreFoundBeforeTheRun(t *testing.T) {
	path := gametest.File(t, "file.json",
		`{"conditions": {"all": []}, "event": {"type": "move", "params": {"direction": "north"}}}`)
	const mistake = `Rule 1: "direction" must be one of "n", "s", "e", "w", not "north". Did you mean "n"?`
	out, logs := run(t, "check", path)
	expect(t, out+logs, ":1:79: error: "+mistake, "failed: ")
	_, logs = run(t, "run", path)
	expect(t, logs, ":1:79: "+mistake, "failed: ", "rule-error")
	_, logs = run(t, "run", "explorr")
	expect(t, logs, "starter, classic, explorer")
}

func TestStallsAndIdleRulesAreReported(t *testing.T) {
	path := gametest.File(t, "file.json",
		`[{"name": "nap", "priority": 2, "conditions": {"all": [{"fact": "level", "operator": "equal", "value": 1}]}, "event": {"type": "wait"}},
		{"conditions": {"all": []}, "event": {"type": "scan"}}]`)
	out, logs := run(t, "run", path, "--log")
	expect(t, out+logs, "Waited and recharged", "stalled", `Rule 1 "nap" loops for ever`)
	out, _ = run(t, "check", path, "--runs", "2")
	expect(t, out, "Rule 2: it fired 2 times but never acted")
}
