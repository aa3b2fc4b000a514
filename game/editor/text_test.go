package editor

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/game/ui"
)

func TestFindAndReplace(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		b := open(t, language, garden)
		b.Shortcut("F")
		b.Type("LESSTHAN")
		b.Find("1/2")
		b.Press(ui.KeyEnter)
		b.CheckLayout("find")
		if !b.Sees("2/2") || b.doc.Selected() != "lessThan" || b.doc.Caret() < strings.Index(garden, "damp") {
			t.Fatalf("%q is selected, up to %d", b.doc.Selected(), b.doc.Caret())
		}
		b.Click(b.T("editor.find.with"))
		b.Type("equal")
		b.Click(b.T("editor.find.replace"))
		b.Press(ui.KeyEscape)
		if b.doc.Text() != strings.ReplaceAll(garden, "lessThan", "equal") || b.finder.showing {
			t.Errorf("got %s", b.doc.Text())
		}
	}
}

func TestFoldsHideLinesFollowEditsAndOpenForTheCaret(t *testing.T) {
	b := open(t, lang.English, garden)
	b.ClickAt(pixel.V(b.code.page.X-foldWidth/2, b.at(`{"name": "damp"`).Y))
	b.MoveTo(pixel.ZV)
	b.Replace("// new\n" + garden)
	b.Wait(time.Second)
	if strings.Count(strings.Join(b.Texts(), ""), "waterLevel") != 1 || !b.Sees("damp") {
		t.Fatalf("one rule should be folded: %q", b.Texts())
	}
	b.Shortcut("K")
	b.Shortcut("K")
	if b.Sees("waterLevel") {
		t.Fatalf("all rules should be folded: %q", b.Texts())
	}
	b.Shortcut("F")
	b.Type("water")
	b.Find(`"waterLevel"`)
}

func TestAFoldedRuleStillShowsItsName(t *testing.T) {
	b := open(t, lang.English, "[\n{\n\"name\": \"nap\",\n\"conditions\": {\"all\": []},\n\"event\": {}\n}\n]")
	b.Shortcut("K")
	if !slices.Contains(b.Texts(), "nap") || b.Sees(`"conditions"`) {
		t.Errorf("the screen reads %q", b.Texts())
	}
}

func TestBracketsCloseThemselvesAndTypingThroughThemChangesNothing(t *testing.T) {
	const whole = `[{"name": "a [\"b\"", "conditions": {"all": []}}] // it's "{`
	for typed, want := range map[string]string{`[{"a`: `[{"a"}]`, whole: whole} {
		b := open(t, lang.English, "")
		b.ClickAt(b.code.page.Centre())
		b.Type(typed)
		if b.doc.Text() != want {
			t.Errorf("typing %s gave %s", typed, b.doc.Text())
		}
	}
	b := open(t, lang.English, "]")
	b.ClickAt(b.at("]"))
	b.Type("[{")
	if b.doc.Text() != "[{}]" {
		t.Errorf("mending gave %s", b.doc.Text())
	}
	b.Press(ui.KeyBackspace)
	if b.doc.Text() != "[]" {
		t.Errorf("erasing left %s", b.doc.Text())
	}
}

func TestFormattingIsOneEditAndSparesABrokenText(t *testing.T) {
	const cramped = `[{"name":"a","priority":2,"conditions":{"all":[{"not":{"any":[]}}]},` +
		`/* why */"event":{"type":"rest"}}]`
	b := open(t, lang.English, cramped)
	b.Shortcut("I")
	const want = `[
  {
    "name": "a", "priority": 2,
    "conditions": {"all": [
      {"not": {"any": []}}
    ]}, /* why */
    "event": {"type": "rest"}
  }
]
`
	if b.doc.Text() != want {
		t.Errorf("got %s", b.doc.Text())
	}
	b.Replace("[1 2]")
	b.Shortcut("I")
	if b.doc.Text() != "[1 2]" {
		t.Errorf("got %s", b.doc.Text())
	}
}

func TestEveryExampleOfTheReferenceLandsWhereItBelongs(t *testing.T) {
	for _, caret := range []string{"[", `"lessThan"`} {
		for _, page := range referencePages {
			for _, e := range page.entries(&host.Schema) {
				if e.part == noPart {
					continue
				}
				b := open(t, lang.English, garden)
				b.doc.MoveTo(strings.Index(garden, caret), false)
				b.insert(b.App.UI(), e.part, e.example)
				set, err := rules.Load(textfile.New("", b.doc.Text()))
				if err != nil || (set.Len() == 3) != (caret == "[" || e.part == rulePart) ||
					!strings.Contains(b.doc.Text(), e.example) {
					t.Errorf("%s at %s: %v in %s", e.name, caret, err, b.doc.Text())
				}
			}
		}
	}
}

func TestNewRulesAreBlankAndTheOldDraftStays(t *testing.T) {
	b := open(t, lang.English, garden)
	b.openNew()
	b.Replace("[] // begun")
	b.openNew()
	if strings.Contains(b.doc.Text(), "begun") {
		t.Fatal("the old draft came back")
	}
	b.Wait(time.Second)
	b.Click("untitled-2")
	b.Click(b.T("editor.draft", "name", "untitled"))
	if b.doc.Text() != "[] // begun" {
		t.Errorf("the draft is %q", b.doc.Text())
	}
}
