package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/textfile"
)

// doubling is a file in which each named condition uses the one before it twice.
func doubling(levels int) string {
	var named strings.Builder
	for i := 1; i <= levels; i++ {
		fmt.Fprintf(&named, `,"c%d":{"all":[{"condition":"c%d"},{"condition":"c%[2]d"}]}`, i, i-1)
	}
	return fmt.Sprintf(`{"facts":{},"rules":[{"conditions":{"condition":"c%d"},"event":{"type":"rest"}}],"conditions":{"c0":{"all":[]}%s}}`,
		levels, named.String())
}

func TestNamedConditionsDoNotMultiplyTheWork(t *testing.T) {
	source := doubling(90)
	if got := answer(t, source); got != `[{"type","rest",}]` {
		t.Errorf("got %s", got)
	}
	if _, findings := Review(textfile.New("", source), &gardenHost.Schema); len(findings) > 0 {
		t.Error(findings)
	}
}

// longPaths is a rule with different paths, each nearly as long as one may be.
func longPaths(count int) string {
	var conditions strings.Builder
	for i := range count {
		fmt.Fprintf(&conditions, `{"fact":"list","operator":"equal","value":1,"path":"$[%d%s]"},`, i,
			strings.Repeat(",", 1990))
	}
	return resting(conditions.String())
}

func TestLimitsAreStated(t *testing.T) {
	list := "[" + strings.Repeat("0,", 5000) + "0]"
	deep := strings.Repeat("[0,", 60) + "0" + strings.Repeat("]", 60)
	facts := parse(t, `{"list":`+list+`,"deep":`+deep+`}`)
	for source, want := range map[string]string{
		strings.Repeat(" ", MaxFileSize+1):                    "limit of 16 MiB",
		"[" + strings.Repeat("1,", 1_000_000) + "]":           "limit of 1000000 values",
		resting(strings.Repeat(`{"all":[]},`, maxConditions)): "limit of 200000 conditions",
		longPaths(250):                        "limit of 400000 characters",
		"[" + strings.Repeat("1,", 500) + "]": "more than 100",
		doubling(maxNesting):                  "limit of 200 levels",
		resting(strings.Repeat(`{"not":`, maxNesting) + `{"all":[]}` +
			strings.Repeat("}", maxNesting)): "limit of 200 levels",
		resting(compare("list", strings.Repeat("not:", maxNesting+1)+"equal",
			"1")): "limit of 200 levels",
		resting(compare("list", "everyFact:everyValue:equal",
			list)): "limit of 10000000 values",
		resting(`{"fact":"deep","operator":"equal","value":1,"path":"$` + strings.Repeat("..1", 30) +
			`.x"}`): "limit of 10000000 values",
	} {
		set, err := Load(textfile.New("", source))
		if err == nil {
			_, err = NewEvaluator(set).Run(facts)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %s", source, err, want)
		}
	}
}

// BenchmarkGrowth shows that loading, checking, compiling and running cost the same for each rule, however many there
// are.
func BenchmarkGrowth(b *testing.B) {
	for _, count := range []int{100, 1000, 10_000} {
		rules := make([]string, count)
		for i := range rules {
			rules[i] = resting(fmt.Sprintf(`{"fact":"echo","params":{"n":%d},"path":"$.n","operator":"equal","value":%[1]d},`, i) +
				compare("nothing", "equal", fmt.Sprint(i)))
		}
		text := textfile.New("", "["+strings.Join(rules, ",\n")+"]")
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				set, _ := Review(text, &gardenHost.Schema)
				if _, err := gardenHost.Runner(set).Run(&garden{}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*count), "µs/rule")
		})
	}
}
