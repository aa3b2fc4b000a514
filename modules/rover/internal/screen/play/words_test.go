package play

import (
	"testing"
	"time"

	"github.com/allhands/allhands/game/editor"
	"github.com/allhands/allhands/game/editor/editortest"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/puzzle"
)

func TestBuiltInRulesAreInGermanTooAndPlayAlike(t *testing.T) {
	texts := []*textfile.Text{puzzle.All()[1].Start()}
	for _, name := range pilot.BuiltIns() {
		texts = append(texts, pilot.Asset(name))
	}
	for _, lesson := range pilot.Lessons() {
		texts = append(texts, lesson.Start(), lesson.Solution())
	}
	result := func(text *textfile.Text) pilot.Result {
		set, findings := pilot.Review(text)
		if len(findings) > 0 {
			t.Fatal(findings)
		}
		run := pilot.NewRun(set, 4, rover.StandardTuning())
		run.Finish()
		return run.Result()
	}
	for _, text := range texts {
		german, missing := editor.Translate(text, lang.German)
		if len(missing) > 0 || german.Content == text.Content || result(german) != result(text) {
			t.Errorf("%s lacks %q, or plays differently", text.Name, missing)
		}
	}
}

func TestEveryFactAndEventHasASentenceThatFits(t *testing.T) {
	editortest.CheckWords(t, pilot.Schema())
	for _, language := range languages {
		d, s := start(t, language, 1)
		for _, name := range pilot.BuiltIns() {
			s.bench.OpenBuiltIn(name)
			for range 8 {
				d.Wait(gametest.FrameLength)
				d.CheckLayout(name)
				d.Press(ui.KeyPageDown)
			}
		}
		s.bench.Replace(scanning)
		d.Wait(time.Second)
		d.Click(d.T("editor.cards.add-condition"))
		d.CheckLayout("facts")
	}
}

func TestNewcomersStartInCardsAndANamedFileOpensAsText(t *testing.T) {
	d, s := start(t, lang.English, 1)
	named := New(d.App, gametest.File(t, "mine.json", scanning), 1)
	if s.bench.ShowsText() || !named.bench.ShowsText() {
		t.Errorf("text: %t for a newcomer, %t for a file", s.bench.ShowsText(), named.bench.ShowsText())
	}
}

func TestOnlyThePlayersOwnRulesSetARecord(t *testing.T) {
	for _, language := range languages {
		d, s := start(t, language, 4)
		s.bench.Replace(s.run.Set.Text().Content + "// mine")
		d.Wait(time.Second)
		s.again()
		toTheEnd(d, s)
		if s.run.World.Score == 0 || s.progress.Best > 0 {
			t.Fatalf("the built-in rules scored %d, and the best is %d", s.run.World.Score, s.progress.Best)
		}
		s.bench.Adopt(pilot.Lessons()[4].Solution())
		d.Wait(time.Second)
		toTheEnd(d, s)
		if s.progress.Best == 0 || loadProgress(d.App).Best != s.run.World.Score {
			t.Errorf("other rules scored %d, and the best is %d", s.run.World.Score, s.progress.Best)
		}
	}
}
