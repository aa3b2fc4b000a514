package rules

import (
	"os"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/rules/source"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
)

func testFile(t testing.TB, name string) *textfile.Text {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return textfile.New(name, string(data))
}

func mustLoad(t testing.TB, source string) *Set {
	t.Helper()
	set, err := Load(textfile.New("test.json", source))
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func parse(t testing.TB, written string) value.Value {
	t.Helper()
	tree, err := source.Parse(textfile.New("", written))
	if err != nil {
		t.Fatal(err)
	}
	return tree.Value
}

// failure stands for the events of a case that fails.
const failure = "null,"

// answer plays a case, which is a rule file with "facts" in it. It also holds
// the jump code and the explanation to the same result.
func answer(t testing.TB, source string) string {
	t.Helper()
	set, err := Load(textfile.New("case", source))
	if err != nil {
		return failure
	}
	facts, evaluator := parse(t, source).Get("facts"), NewEvaluator(set)
	events, err := evaluator.Run(facts)
	ran := show(t, events, err != nil)
	explanation := evaluator.Explain(facts)
	if explained := show(t, explanation.Acting, explanation.Failure != nil); explained != ran {
		t.Errorf("Run gave %s, but Explain %s for %s", ran, explained, source)
	}
	return ran
}

func show(t testing.TB, events []*Event, failed bool) string {
	if failed {
		return failure
	}
	var list []value.Value
	for _, e := range events {
		list = append(list, e.JSON())
	}
	return canonical(parse(t, value.List(list...).String()))
}

func TestCasesFromThePeer(t *testing.T) {
	count := 0
	for line := range strings.Lines(testFile(t, "cases.jsonl").Content) {
		count++
		given, want := parse(t, line), failure
		if !given.Get("error").Truthy() {
			want = canonical(given.Get("events"))
		}
		if got := answer(t, line); got != want {
			t.Errorf("%s: got %s, want %s", given.Get("name"), got, want)
		}
	}
	if count != 544 {
		t.Errorf("read %d cases, want 544", count)
	}
}
