package play

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover/internal/puzzle"
)

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheFirstPuzzleIsSolvedWithTheMouseAlone(t *testing.T) {
	d, _ := start(t, lang.English, 1)
	for _, click := range []string{"Puzzles", "Breadcrumbs", "Add a rule", "collect the sample", "a sample lies …"} {
		d.Click(click)
	}
	d.WaitFor("Solved!")
	d.Press(ui.KeyEscape)
	d.Click("Back")
	d.Press("P")
	d.Find("3 of 45 stars")
}

func TestEveryPuzzleFitsHasItsMomentAndLeadsToTheNext(t *testing.T) {
	for _, language := range languages {
		d, _ := start(t, language, 1)
		d.Press("P")
		d.CheckLayout("list")
		d.Click(d.App.UI().Say(puzzle.All()[0].Title()))
		for _, p := range puzzle.All() {
			s := d.App.Scene().(*Screen)
			d.Click(d.T("rover.puzzle.hint"))
			toTheEnd(d, s)
			d.CheckLayout(p.Name)
			s.bench.Replace(contentOf(t, "../../puzzle/testdata/"+p.Name+".json"))
			d.WaitFor(d.T("rover.puzzle.solved"))
			d.CheckLayout(p.Name + " solved")
			d.Press(ui.KeyEnter)
		}
		kept := loadProgress(d.App)
		for _, p := range puzzle.All() {
			if kept.stars(p) != 3 {
				t.Errorf("%s has %d stars", p.Name, kept.stars(p))
			}
		}
		if !d.App.Scene().(*Screen).free() || kept.Best > 0 {
			t.Errorf("the last puzzle does not lead to free play, or the best score is %d", kept.Best)
		}
	}
}

func TestClearingOneMapLeadsToTheMapThatFails(t *testing.T) {
	d, free := start(t, lang.English, 1)
	s := free.puzzleScreen(puzzle.All()[1])
	d.Open(s)
	d.WaitFor("Watch map 2")
	d.Click("Watch map 2")
	d.Wait(5 * time.Second)
	if s.puzzle.shown != 1 || !d.Sees("drove east into water") || len(s.progress.Puzzles) > 0 {
		t.Errorf("map %d shows %q", s.puzzle.shown, d.Texts())
	}
}

func TestProgressOfVersion2KeepsTheBestOfTwoWindows(t *testing.T) {
	d := gametest.New(t, lang.English)
	other := loadProgress(d.App)
	err := d.App.Store.Write(progressName, []byte(contentOf(t, "testdata/progress-v2.json")))
	if err != nil {
		t.Fatal(err)
	}
	other.solve("lake", puzzle.Score{Turns: 90, Conditions: 4})
	other.save(d.App)
	kept := loadProgress(d.App)
	if kept.Best != 23 || kept.Puzzles["lake"] != (puzzle.Score{Turns: 70, Conditions: 4}) || len(kept.Puzzles) != 2 {
		t.Errorf("got %+v", kept)
	}
}

func TestEachAdviceIsGivenOnce(t *testing.T) {
	d, free := start(t, lang.English, 1)
	s := free.puzzleScreen(puzzle.All()[0])
	d.Open(s)
	once := func(advice string) {
		t.Helper()
		d.WaitFor(advice)
		if said := strings.Count(strings.Join(d.Texts(), " "), advice); said != 1 {
			t.Errorf("%q is said %d times: %q", advice, said, d.Texts())
		}
	}
	once("over 3 samples")
	d.Click(d.T("ui.close"))
	once("over 3 samples")
	d.Click("Add a rule")
	d.Click("collect the sample")
	d.Press(ui.KeyEscape)
	once("always shadowed")
}
