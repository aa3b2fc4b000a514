package rules

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var (
	peerFolder = flag.String("peer", "", "a folder where json-rules-engine@7.3.1 was installed with npm")
	peerCases  = flag.Int("peer.cases", 20_000, "how many generated cases to compare with the peer")
)

// askPeer runs a script of testdata/peer. Arguments that name test files are made absolute.
func askPeer(t testing.TB, input string, args ...string) string {
	t.Helper()
	if *peerFolder == "" {
		t.Skip("needs -peer FOLDER, with json-rules-engine@7.3.1 installed there by npm")
	}
	for i, arg := range args {
		if strings.HasPrefix(arg, "testdata/") {
			args[i], _ = filepath.Abs(arg)
		}
	}
	node := exec.CommandContext(t.Context(), "node", args...)
	node.Dir, node.Stdin, node.Stderr = *peerFolder, strings.NewReader(input), os.Stderr
	output, err := node.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(output))
}

func TestGeneratedCasesAgreeWithThePeer(t *testing.T) {
	cases := make([]string, *peerCases)
	for seed := range cases {
		cases[seed] = generateCase(seed)
	}
	answers := strings.Split(askPeer(t, strings.Join(cases, "\n"), "testdata/peer/answer.js"), "\n")
	if len(answers) != len(cases) {
		t.Fatalf("the peer answered %d of %d cases", len(answers), len(cases))
	}
	for seed, source := range cases {
		if got, want := answer(t, source), canonical(parse(t, answers[seed])); got != want {
			t.Errorf("generateCase(%d): got %s, want %s\n%s", seed, got, want, source)
		}
	}
}

// benchmarkPass returns a function that runs the benchmark's rules on all its
// facts and counts the events, and how many runs that is.
func benchmarkPass(t testing.TB) (pass func() int, runs int) {
	t.Helper()
	evaluator := NewEvaluator(mustLoad(t, testFile(t, "bench/rules.json").Content))
	sets, err := ReadFacts(testFile(t, "bench/facts.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	return func() (fired int) {
		for i := range sets {
			events, _ := evaluator.Run(sets[i].Facts)
			fired += len(events)
		}
		return fired
	}, len(sets)
}

const eventsInAPass = 3559

func TestBenchmarkRulesFireAsThePeerDoesWithoutAllocating(t *testing.T) {
	pass, _ := benchmarkPass(t)
	if fired := pass(); fired != eventsInAPass {
		t.Errorf("fired %d events, want %d", fired, eventsInAPass)
	}
	if allocations := testing.AllocsPerRun(1, func() { pass() }); allocations != 0 {
		t.Errorf("a pass allocates %v times", allocations)
	}
}

func BenchmarkRun(b *testing.B) {
	pass, runs := benchmarkPass(b)
	for b.Loop() {
		pass()
	}
	b.ReportMetric(float64(b.N*runs)/b.Elapsed().Seconds(), "runs/s")
}

// BenchmarkAgainstPeer times json-rules-engine and then us, for about as long, on the same rules and facts.
func BenchmarkAgainstPeer(b *testing.B) {
	const peerPasses = 5
	pass, runs := benchmarkPass(b)
	var ours, theirs float64
	for b.Loop() {
		peer := parse(b, askPeer(b, "", "testdata/peer/bench.js", "testdata/bench/rules.json",
			"testdata/bench/facts.jsonl", "5"))
		if fired := peer.Get("events").AsNumber(); fired != peerPasses*eventsInAPass {
			b.Fatalf("the peer fired %v events", fired)
		}
		passes, start := 0, time.Now()
		for ; time.Since(start).Seconds() < peer.Get("seconds").AsNumber(); passes++ {
			pass()
		}
		ours += float64(passes*runs) / time.Since(start).Seconds()
		theirs += peer.Get("runs_per_second").AsNumber()
	}
	b.ReportMetric(ours/float64(b.N), "runs/s")
	b.ReportMetric(theirs/float64(b.N), "peer-runs/s")
	b.ReportMetric(ours/theirs, "times-the-peer")
}
