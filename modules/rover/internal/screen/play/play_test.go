package play

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/recording"
)

var languages = []lang.Code{lang.English, lang.German}

func start(t *testing.T, language lang.Code, seed uint64) (*gametest.Driver, *Screen) {
	d := gametest.New(t, language)
	s := New(d.App, "", seed)
	d.Open(s)
	return d, s
}

func toTheEnd(d *gametest.Driver, s *Screen) {
	d.Click(d.T("clock.instant"))
	for !s.settled {
		d.Wait(gametest.FrameLength)
	}
	d.Wait(time.Second)
}

const scanning = `{"name": "look", "conditions": {"all": []}, "event": {"type": "scan"}}`

func TestTheWindowPlaysTheSameRunAsTheCommandAndKeepsIt(t *testing.T) {
	d, s := start(t, lang.English, 4)
	d.Wait(time.Second)
	if s.bench.Name() != "starter" || len(s.run.Turns) == 0 {
		t.Fatalf("on first entry, %s has played %d turns", s.bench.Name(), len(s.run.Turns))
	}
	toTheEnd(d, s)
	headless := pilot.NewRun(s.run.Set, 4, rover.StandardTuning())
	headless.Finish()
	if s.run.World != headless.World {
		t.Errorf("got %+v, want %+v", s.run.Result(), headless.Result())
	}
	d.Type(",")
	d.Type(".")
	d.Wait(time.Second)
	if !s.settled || len(d.App.RecentGames()) != 1 {
		t.Errorf("%d recent games after one run", len(d.App.RecentGames()))
	}
}

func TestPauseStepAndStepBack(t *testing.T) {
	d, s := start(t, lang.English, 4)
	d.Wait(2 * time.Second)
	d.Press(ui.KeySpace)
	d.Wait(time.Second)
	paused := s.run.World
	d.Wait(time.Second)
	if s.run.World != paused || s.clock.Fraction() != 1 {
		t.Fatalf("the pause is at %v of a turn, or the world moved on", s.clock.Fraction())
	}
	d.Type(".")
	d.Wait(time.Second)
	if s.run.World.Turn != paused.Turn+1 {
		t.Fatalf("a step led from turn %d to %d", paused.Turn, s.run.World.Turn)
	}
	d.Type(",")
	if s.run.World != paused {
		t.Errorf("a step back led to another world")
	}
	d.Press("R")
	if s.run.World != rover.NewWorld(4, rover.StandardTuning()) {
		t.Errorf("a restart led to another world")
	}
	d.Press("N")
	if s.run.World.Map == paused.Map {
		t.Errorf("the new map is the old one")
	}
}

func TestABreakpointStopsBeforeItsRuleActs(t *testing.T) {
	const collect = 1
	d, s := start(t, lang.English, 4)
	d.ClickAt(pixel.V(d.Find(d.T("editor.cards.breakpoint")).X, d.Find("collect").Y))
	d.Click(d.T("clock.instant"))
	for score := range 2 {
		d.Wait(3 * time.Second)
		if !s.clock.Paused || s.run.World.Score != score || !slices.Equal(s.bench.Debug.Next, []int{collect}) {
			t.Fatalf("paused: %t, with score %d before rules %v", s.clock.Paused, s.run.World.Score, s.bench.Debug.Next)
		}
		d.Press(ui.KeySpace)
	}
}

func TestTheRuleThatActedIsLitAndHeld(t *testing.T) {
	d, s := start(t, lang.English, 4)
	for range 60 {
		d.Wait(200 * time.Millisecond)
		rule, debug := s.run.Turns[len(s.run.Turns)-1].Rule, s.bench.Debug
		if !slices.Equal(debug.Acted, []int{rule}) || !debug.Explanation.Conditions[s.run.Set.Rule(rule).Root].Held {
			t.Fatalf("turn %d: rule %d acted, but %v is lit", len(s.run.Turns), rule, debug.Acted)
		}
	}
}

func TestAfterAFatalMoveConditionsShowWhatLedToIt(t *testing.T) {
	d, s := start(t, lang.English, pilot.Lessons()[1].Seed)
	s.bench.Replace(`{"conditions": {"all": [{"fact": "terrain", "operator": "notEqual", "value": "water"}]},
		"event": {"type": "move", "params": {"direction": "e"}}}`)
	d.Wait(time.Second)
	s.again()
	toTheEnd(d, s)
	if s.run.World.Ending != rover.Drowned || !s.bench.Debug.Explanation.Conditions[0].Held {
		t.Errorf("ended by %s, with %+v", s.run.World.Ending, s.bench.Debug.Explanation.Conditions)
	}
}

func TestEditsTakeOverAtOnceButSetNoRecord(t *testing.T) {
	d, s := start(t, lang.English, 4)
	d.Wait(time.Second)
	s.bench.Replace(s.run.Set.Text().Content + "// steered by hand")
	d.Wait(time.Second)
	if s.run.Since == 0 {
		t.Fatal("the run did not go on under the new rules")
	}
	toTheEnd(d, s)
	if s.run.World.Score == 0 || s.progress.Best > 0 {
		t.Errorf("score %d, best %d", s.run.World.Score, s.progress.Best)
	}
}

func TestEveryViewFits(t *testing.T) {
	for _, language := range languages {
		for _, size := range []game.Screen{{Width: 1024, Height: 640, Density: 1},
			{Width: 3840, Height: 2160, Density: 2}} {
			d, s := start(t, language, 4)
			d.Screen = size
			d.Wait(3 * time.Second)
			d.CheckLayout("running")
			toTheEnd(d, s)
			d.CheckLayout("ended")
			for _, key := range []ui.Key{"F1", "L", ui.KeyEscape} {
				d.Press(key)
				d.CheckLayout(string(key))
				d.Press(ui.KeyEscape)
			}
			s.bench.Replace(scanning)
			d.WaitFor(`1 "look"`)
			d.CheckLayout("stalled")
		}
	}
}

func TestEveryLogLineFits(t *testing.T) {
	for _, language := range languages {
		d, s := start(t, language, 4)
		d.Press(ui.KeySpace)
		for result := range rover.Halted {
			stuckInStorm := result == rover.OffMap || result == rover.NoPower
			outcome := rover.Outcome{
				Result: result, Way: rover.North, Cost: 3, Blown: stuckInStorm ||
					result == rover.Moved, Irradiated: !stuckInStorm,
			}
			s.run.Turns = append(s.run.Turns, pilot.Turn{Outcome: outcome, Number: 1000})
			d.Wait(gametest.FrameLength)
			d.CheckLayout("log")
		}
	}
}

func TestAFileWithErrorsWaitsToBeMended(t *testing.T) {
	d := gametest.New(t, lang.German)
	if err := d.App.Store.Write("broken.json", []byte(strings.Replace(scanning, "scan", "scna", 1))); err != nil {
		t.Fatal(err)
	}
	s := New(d.App, d.App.Store.Path("broken.json"), 1)
	d.Open(s)
	d.WaitFor(`"scan"?`)
	d.CheckLayout("broken")
	s.bench.Replace(scanning)
	d.Wait(2 * time.Second)
	if len(s.run.Turns) == 0 || len(d.App.RecentGames()) > 0 {
		t.Errorf("%d turns after mending", len(s.run.Turns))
	}
}

func TestLessonsLeadToAClearedLevel(t *testing.T) {
	for _, language := range languages {
		d, _ := start(t, language, 1)
		d.Press("L")
		d.Click(d.T("rover.lesson-1.title"))
		for _, lesson := range pilot.Lessons() {
			toTheEnd(d, d.App.Scene().(*Screen))
			d.CheckLayout(lesson.Name())
			if d.Sees(d.T("rover.lesson.done")) {
				t.Fatalf("%s solves itself", lesson.Name())
			}
			d.Find(d.T("rover." + lesson.Name() + ".symptom")[:20])
			if lesson.AboutIdleRules && d.App.Scene().(*Screen).bench.Debug.Notes[0].Line != 3 {
				t.Errorf("%s: the coach does not begin with the rule that always loses", lesson.Name())
			}
			d.Click(d.T("rover.lesson.solution"))
			d.WaitFor(d.T("rover.lesson.done"))
			toTheEnd(d, d.App.Scene().(*Screen))
			d.Find(d.T("editor.coach.cards"))
			d.CheckLayout(lesson.Name())
			if lesson.Number < len(pilot.Lessons()) {
				d.Click(d.T("rover.lesson.next"))
			}
		}
		d.Click(d.T("rover.lesson.puzzles"))
		if kept := loadProgress(d.App); len(kept.Lessons) != 5 || kept.Best > 1 ||
			d.App.Scene().(*Screen).puzzle == nil {
			t.Errorf("progress: %+v", kept)
		}
	}
}

func TestAReplayPlaysTheRecordingAndTakesNoEdits(t *testing.T) {
	data, err := os.ReadFile("../../recording/testdata/starter-v1.ahrec")
	if err != nil {
		t.Fatal(err)
	}
	file, err := replay.Decode("kept", data)
	if err != nil {
		t.Fatal(err)
	}
	recorded, err := recording.Restore(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range languages {
		d := gametest.New(t, language)
		s := Replay(d.App, recorded)
		d.Open(s)
		d.Click(d.T("editor.view.text"))
		d.Click(`"recharge"`)
		d.Type("x")
		d.Press(ui.KeyBackspace, ui.KeyBackspace, ui.KeyEscape)
		toTheEnd(d, s)
		d.CheckLayout("replay")
		if s.run.World != recorded.World || s.bench.Set().Text().Content != recorded.Set.Text().Content ||
			len(d.App.RecentGames()) > 0 {
			t.Errorf("the replay ended as %+v", s.run.Result())
		}
	}
}

func TestProgressOfVersion1(t *testing.T) {
	d := gametest.New(t, lang.English)
	data, err := os.ReadFile("testdata/progress-v1.json")
	if err != nil || d.App.Store.Write(progressName, data) != nil {
		t.Fatal(err)
	}
	if p := loadProgress(d.App); p.Best != 23 || !p.done(3) || p.done(2) {
		t.Errorf("got %+v", p)
	}
}
