package pilot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/rover"
)

func load(t testing.TB, text *textfile.Text) *rules.Set {
	t.Helper()
	set, findings := Review(text)
	if len(findings.Errors()) > 0 {
		t.Fatal(findings)
	}
	return set
}

// ruleList makes rules of falling priority from pairs of conditions and events.
func ruleList(pairs ...string) *textfile.Text {
	var list []string
	for i := 0; i < len(pairs); i += 2 {
		list = append(list, fmt.Sprintf(`{"priority":%d,"conditions":{"all":[%s]},"event":%s}`, 99-i, pairs[i],
			pairs[i+1]))
	}
	return textfile.New("test", "["+strings.Join(list, ",")+"]")
}

func move(way string) string { return `{"type":"move","params":{"direction":"` + way + `"}}` }

// plain starts a run on a map with nothing on it but samples in a corner.
func plain(t *testing.T, text *textfile.Text) *Run {
	run := NewRun(load(t, text), 1, standard)
	run.World.Map = rover.Map{}
	return run
}

func trial(t testing.TB, name string, runs int) (trial Trial) {
	set := load(t, Asset(name))
	for seed := range uint64(runs) {
		run := NewRun(set, 5000+seed, standard)
		run.Finish()
		trial.Results = append(trial.Results, run.Result())
	}
	return trial
}

func TestBuiltInsHaveNoFindings(t *testing.T) {
	for _, name := range BuiltIns() {
		if _, findings := Review(Asset(name)); len(findings) > 0 {
			t.Error(findings)
		}
	}
}

func TestClassicClearsLevelOneWithClassicFactsOnly(t *testing.T) {
	for _, f := range furtherFacts {
		if load(t, Asset("classic")).Reads(f.Name) {
			t.Errorf("it reads %s", f.Name)
		}
	}
	if cleared := trial(t, "classic", 200).ClearedFirstLevel(); cleared < 140 {
		t.Errorf("cleared %d of 200; the promise is 100, and the rest is margin", cleared)
	}
}

func TestStarterIsShort(t *testing.T) {
	if lines := strings.Count(Asset("starter").Content, "\n"); lines > 60 {
		t.Errorf("it has %d lines", lines)
	}
}

func TestExplorerCollectsPlenty(t *testing.T) {
	if mean := trial(t, "explorer", 30).MeanScore(); mean < 25 {
		t.Errorf("a mean of %.1f; the promise is 15, and the rest is margin", mean)
	}
}

func TestEachLessonNeedsItsSolution(t *testing.T) {
	for _, lesson := range Lessons() {
		reaches := func(text *textfile.Text) bool {
			run := NewRun(load(t, text), lesson.Seed, standard)
			for !run.Over() && !lesson.Reached(run) {
				run.Apply(run.Decide())
			}
			return lesson.Reached(run)
		}
		if start, solved := reaches(lesson.Start()), reaches(lesson.Solution()); start || !solved {
			t.Errorf("lesson %d: reached at the start: %t; solved: %t", lesson.Number, start, solved)
		}
	}
}

// everyFact is rules that read each fact, with a spread of params.
func everyFact() *textfile.Text {
	var conditions []string
	for _, f := range Schema().Facts {
		for i := range 25 {
			params := fmt.Sprintf(`{"dx":%d,"dy":%d,"sampleIndex":%d}`, i%5*3-6, i/5*2-4, i%5)
			conditions = append(conditions, `{"fact":"`+f.Name+`","params":`+params+`,"operator":"equal","value":0}`)
		}
	}
	return ruleList(strings.Join(conditions, ","), `{"type":"wait"}`)
}

func TestFactsFitTheirTypesAndTellNothingOfTheFog(t *testing.T) {
	asker, run := NewRun(load(t, everyFact()), 0, standard), NewRun(load(t, Asset("explorer")), 3, standard)
	for !run.Over() && len(run.Turns) < 1200 {
		run.Apply(run.Decide())
		if len(run.Turns)%20 != 0 {
			continue
		}
		other := withOtherFog(run.World)
		seen, seenInOther := asker.Explain(&run.World).Conditions[1:], asker.Explain(&other).Conditions[1:]
		for i, c := range seen {
			if !c.Left.Value.Same(&seenInOther[i].Left.Value) {
				t.Fatalf("turn %d: %s %s tells of the fog", len(run.Turns), c.Left.Fact, c.Left.Args.Params)
			}
			if !c.Reached || !Schema().Facts[Schema().Fact(c.Left.Fact)].Type.Allows(c.Left.Value) {
				t.Fatalf("turn %d: %s is %s", len(run.Turns), c.Left.Fact, c.Left.Value)
			}
		}
	}
}

// withOtherFog floods all that is hidden, and moves the hidden samples.
func withOtherFog(w rover.World) rover.World {
	var last rover.Point
	for p := range rover.Tiles() {
		if !w.Known(p) {
			w.Map.Tiles.Set(p, rover.Tile{Terrain: rover.Water, Hazard: rover.Storm})
			last = p
		}
	}
	for i, p := range w.Map.Samples {
		if !w.Known(p) {
			w.Map.Samples[i] = last
		}
	}
	return w
}

func TestSampleDistanceGoesAroundKnownWaterOnly(t *testing.T) {
	run := plain(t, ruleList(`{"fact":"sampleDistance","params":{"sampleIndex":2},"operator":"equal","value":0}`,
		move("e")))
	w := &run.World
	w.Map.Samples[2] = rover.Point{X: 12, Y: 10}
	for y := 8; y <= 12; y++ {
		w.Map.Tiles.Set(rover.Point{X: 11, Y: y}, rover.Tile{Terrain: rover.Water})
	}
	for _, c := range []struct {
		reveal func()
		want   string
	}{{func() {}, "null"}, {func() { w.Revealed.Set(w.Map.Samples[2], true) }, "6"},
		{func() { w.Step(rover.Scan) }, "8"}} {
		c.reveal()
		if run.Explain(w).Conditions[1].Left.Value.String() != c.want {
			t.Errorf("got %s, want %s", run.Explain(w).Conditions[1].Left.Value, c.want)
		}
	}
}

func TestEachOffsetLeadsToTheTileThatIsMarkedForIt(t *testing.T) {
	asker, run := NewRun(load(t, everyFact()), 0, standard), NewRun(load(t, Asset("starter")), 4, standard)
	checked := map[string]bool{}
	for !run.Over() && len(run.Turns) < 200 {
		run.Apply(run.Decide())
		for _, c := range asker.Explain(&run.World).Conditions {
			if !strings.HasSuffix(c.Left.Fact, "Dx") || isNull(c.Left.Value) {
				continue
			}
			checked[c.Left.Fact] = true
			if p, found := Subject(&run.World, c.Left); !found ||
				float64(p.X-run.World.Rover.X) != c.Left.Value.AsNumber() {
				t.Fatalf("%s is %s at %v, but %v is marked (%t)", c.Left.Fact, c.Left.Value, run.World.Rover, p, found)
			}
		}
	}
	if len(checked) != 4 {
		t.Errorf("checked only %v", checked)
	}
}

func TestStalls(t *testing.T) {
	const (
		low    = `{"fact":"powerLevel","operator":"lessThan","value":1}`
		middle = `{"fact":"playerX","operator":"equal","value":10}`
		wait   = `{"type":"wait"}`
	)
	remembering := func(fact string) string {
		return `{"fact":"` + fact + `","operator":"greaterThanInclusive","value":0}`
	}
	for name, c := range map[string]struct {
		rules   *textfile.Text
		ending  rover.Ending
		looping []int
		says    string
	}{
		"no rules": {ruleList(), rover.Stalled, nil, "No rule fires"},
		"to and fro": {
			ruleList(low, wait, middle, move("e"), "", move("w")), rover.Stalled, []int{0, 1, 2}, "Rules 1, 2, 3 loop",
		},
		"into the edge": {ruleList("", move("e")), rover.Stalled, []int{0}, `ask "onMap"`},
		"flat battery":  {ruleList("", `{"type":"collect-sample"}`), rover.Stalled, []int{0}, "add a rule that waits"},
		"reading turn":  {ruleList(remembering("turn"), wait), rover.OutOfTime, nil, ""},
		"reading visits": {
			ruleList(low, wait, middle, move("e"), remembering("visits"), move("w")), rover.OutOfTime, nil, "",
		},
		"visits at rest": {
			ruleList(remembering("visits"), wait), rover.Stalled, []int{0}, "Rule 1 loops for ever. The power is full",
		},
		"no sample": {
			ruleList(low, wait, "", `{"type":"collect-sample"}`), rover.Stalled, []int{0, 1}, `ask "hasSample"`,
		},
		"null direction": {
			ruleList("", `{"type":"move","params":{"direction":{"fact":"lastDirection"}}}`), rover.RuleError, nil,
			"not null",
		},
	} {
		run := plain(t, c.rules)
		run.Finish()
		if said := run.Postmortem().Error(); run.World.Ending != c.ending ||
			!slices.Equal(run.LoopingRules(), c.looping) || !strings.Contains(said, c.says) {
			t.Errorf("%s: ended %s with rules %v looping: %s", name, run.World.Ending, run.LoopingRules(), said)
		}
	}
}

func TestALoopWithChanceIsNoStall(t *testing.T) {
	run := plain(t, ruleList(`{"fact":"powerLevel","operator":"lessThan","value":1}`, `{"type":"wait"}`,
		`{"fact":"playerX","operator":"equal","value":10}`, move("e"), "", move("w")))
	run.World.Map.Tiles.Set(rover.Start(), rover.Tile{Hazard: rover.Unstable})
	run.Finish()
	if run.World.Ending != rover.OutOfTime {
		t.Errorf("ended with %s", run.World.Ending)
	}
}

func TestScanWhileNullIsPointedToOnMap(t *testing.T) {
	const (
		fog   = `{"fact":"terrain","params":{"dx":1},"operator":"equal","value":null}`
		onMap = `{"fact":"onMap","params":{"dx":1},"operator":"equal","value":true}`
		scan  = `{"type":"scan"}`
	)
	if _, findings := Review(ruleList(fog, scan, "", move("e"))); !strings.Contains(findings.Error(), `"onMap"`) {
		t.Errorf("before the run: %v", findings)
	}
	if _, findings := Review(ruleList(fog+","+onMap, scan, "", move("e"))); len(findings) > 0 {
		t.Errorf("with onMap: %v", findings)
	}
	run := plain(t, ruleList(fog, scan, "", move("e")))
	run.Finish()
	if !strings.Contains(run.Postmortem().Error(), `"onMap"`) {
		t.Errorf("after the stall: %v", run.Postmortem())
	}
}

func TestNotEqualWaterIsDoubted(t *testing.T) {
	const dry = `{"fact":"terrain","operator":"notEqual","value":"water"%s}`
	for params, want := range map[string]string{``: "never stands on water", `,"params":{"dx":1}`: "can be null here"} {
		if _, findings := Review(ruleList(fmt.Sprintf(dry, params), move("e"))); !strings.Contains(findings.Error(),
			want) {
			t.Errorf("got %v, want %s", findings, want)
		}
	}
}

func TestRewindingEqualsPlayingUpToThere(t *testing.T) {
	set := load(t, Asset("classic"))
	for seed := range uint64(4) {
		run := NewRun(set, seed, standard)
		worlds := []rover.World{run.World}
		for !run.Over() {
			run.Apply(run.Decide())
			worlds = append(worlds, run.World)
		}
		end := len(run.Turns)
		for _, turn := range []int{end - 1, end / 2, end - 2, 0} {
			run.Rewind(turn)
			if run.World != worlds[turn] {
				t.Fatalf("seed %d: another world after rewinding to %d", seed, turn)
			}
			run.Finish()
			if run.World != worlds[end] || len(run.Turns) != end {
				t.Fatalf("seed %d: another end after playing on from %d", seed, turn)
			}
		}
	}
}

func TestEverythingHasItsWords(t *testing.T) {
	for _, code := range []lang.Code{lang.English, lang.German} {
		words := lang.For(code)
		for _, f := range Schema().Facts {
			words.Say(f.Help)
		}
		for _, ending := range rover.Endings() {
			words.Say(EndingName(ending))
		}
		for result := range rover.Halted {
			words.Say(Turn{Outcome: rover.Outcome{Result: result, Way: rover.West, Blown: true,
				Irradiated: true}}.Phrase())
		}
		if missing := words.Missing(); len(missing) > 0 {
			t.Errorf("%s lacks %v", code, missing)
		}
	}
}

func BenchmarkExplorer(b *testing.B) {
	for b.Loop() {
		trial(b, "explorer", 5)
	}
}
