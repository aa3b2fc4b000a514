package editor

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/editor/internal/outline"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/game/ui"
)

var plants = rules.OneOf("pea", "bean", "weed")

// bedHost has a fact and an event of each kind that cards treat differently.
var bedHost = rules.NewHost(rules.Schema{FirstOnly: true, Events: []rules.EventType{
	{Name: "rest"}, {Name: "sow", Params: []rules.Param{{Name: "seed", Type: plants}}},
}}, []rules.Computed[int]{
	{Fact: host.Facts[0], Read: bedLevel},
	{
		Fact: rules.Fact{Name: "sunny", Type: rules.Boolean(), Denial: lang.Plain("cloudy")},
		Read: func(int, *rules.Args) value.Value { return value.Bool(true) },
	},
	{
		Fact: rules.Fact{Name: "plant", Type: plants.OrNull(), Params: []rules.Param{
			{Name: "dx", Type: rules.Number(), Default: value.Int(0)}, {
				Name: "dy", Type: rules.Number(), Default: value.Int(0),
			},
		}},
		Read: func(int, *rules.Args) value.Value { return value.Text("weed") },
	},
})

func openCards(t *testing.T, language lang.Code, text string) bench {
	return enterWith(gametest.New(t, language), bedHost, text)
}

// words returns the text of the rules without its space.
func (b bench) words() string { return strings.Join(strings.Fields(b.doc.Text()), "") }

func TestARuleIsBuiltFromMenusAlone(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		b := openCards(t, language, "[]")
		equal, _, _ := strings.Cut(b.T("editor.says.equal"), " … ")
		for _, click := range []string{
			b.T("editor.cards.add-rule"), "sow …", "pea", "bean",
			b.T("editor.cards.add-condition"), "plant …", b.T("editor.place.here"), b.T("editor.place.north", "n", "2"),
			equal, b.T("editor.says.in"), "pea", "weed", "Escape",
			b.T("editor.cards.add-condition"), "waterLevel", "0", "12", b.T("editor.cards.change"),
			b.T("editor.cards.negate"),
			b.T("editor.cards.joiner.all"), b.T("editor.cards.group.any"),
		} {
			switch click {
			case "Escape":
				b.Press(ui.KeyEscape)
			case "12":
				b.Type(click)
				b.Press(ui.KeyEnter)
			default:
				b.Click(click)
			}
			b.CheckLayout(click)
		}
		want := `"conditions":{"any":[{"fact":"plant","params":{"dy":-2},"operator":"in","value":["pea","weed"]},` +
			`{"not":{"fact":"waterLevel","operator":"greaterThan","value":12}}]},"event":{"type":"sow","params":{"seed":"bean"}}}]`
		if !strings.HasSuffix(b.words(), want) || b.Set().Text().Content != b.doc.Text() {
			t.Errorf("got %s", b.doc.Text())
		}
	}
}

func TestAFactThatIsTrueOrFalseIsClaimedOrDenied(t *testing.T) {
	b := openCards(t, lang.English, `{"conditions": {"all": []}, "event": {"type": "rest"}}`)
	for _, step := range []struct{ first, second, value string }{
		{b.T("editor.cards.add-condition"), "cloudy", "false"},
		{b.T("editor.cards.change"), b.T("editor.cards.negate"), "true"},
		{"sunny", "cloudy", "false"},
	} {
		b.Click(step.first)
		b.Click(step.second)
		if !strings.Contains(b.words(), `[{"fact":"sunny","operator":"equal","value":`+step.value+`}]`) {
			t.Fatalf("after %v: %s", step, b.doc.Text())
		}
	}
}

func TestCardsAreDraggedSwitchedOffAndUndone(t *testing.T) {
	b := openCards(t, lang.English, garden)
	if b.Find("damp").Y > b.Find("dry").Y {
		t.Fatal("the rule that goes first is not on top")
	}
	b.Drag(b.Find("Drag to reorder"), b.Find("damp").Sub(pixel.V(0, 10)))
	if b.Find("damp").Y < b.Find("dry").Y || b.Set().Rule(0).Priority <= b.Set().Rule(1).Priority {
		t.Fatalf("after the drag: %s", b.doc.Text())
	}
	b.Click("Switch this rule off")
	if b.Set().Len() != 1 || b.Set().Rule(0).Name != "dry" || !b.Sees("damp") {
		t.Fatalf("after switching off: %s", b.doc.Text())
	}
	b.Shortcut("Z")
	b.Shortcut("Z")
	if b.doc.Text() != garden || b.Set().Len() != 2 {
		t.Errorf("after undoing: %s", b.doc.Text())
	}
}

func TestCardsShowValuesNotesAndBreakpoints(t *testing.T) {
	b := openCards(t, lang.English, garden)
	note := b.Find("It can never act")
	if note.Y < b.Find("dry").Y || b.Find("7").Y < b.Find("dry").Y {
		t.Errorf("the note or the value is not on its card: %q", b.Texts())
	}
	b.MoveTo(b.Find("waterLevel"))
	if b.Pointed() == nil || b.Pointed().Right.Value.String() != "3" {
		t.Errorf("pointed at %+v", b.Pointed())
	}
	b.Click(b.T("editor.cards.breakpoint"))
	if !b.Breakpoint(0) || b.Breakpoint(1) {
		t.Errorf("breakpoints: %v", b.debugger.breakpoints)
	}
}

func TestADenialIsNotAnsweredWithTheValueOfItsFact(t *testing.T) {
	b := openCards(t, lang.English, `[{"conditions": {"all": [{"fact": "sunny", "operator": "equal", "value": false}]},
		"event": {"type": "rest"}}]`)
	if b.Find("cloudy"); slices.Contains(b.Texts(), b.T("editor.says.true")) {
		t.Errorf("it is sunny, and the card says yes to cloudy: %q", b.Texts())
	}
}

func TestTheViewIsRememberedAndABrokenTextLeadsToItsMistake(t *testing.T) {
	b := openCards(t, lang.English, "[1 2]")
	b.Click(b.T("editor.cards.show-text"))
	if !b.ShowsText() || b.doc.Selected() != "2" || enterWith(b.Driver, host, garden).ShowsText() {
		t.Fatalf("%q is selected", b.doc.Selected())
	}
	b.Click(b.T("editor.view.text"))
	if !enterWith(b.Driver, host, garden).ShowsText() {
		t.Error("the choice was forgotten")
	}
}

func TestTheStoredViewOfVersion1(t *testing.T) {
	d := gametest.New(t, lang.English)
	err := d.App.Store.Write(viewName, []byte(read(t, "testdata/editor-v1.json")))
	if err != nil || !enterWith(d, host, garden).ShowsText() {
		t.Errorf("it opens as cards: %v", err)
	}
}

const beyondCards = `{ "fact":"plant",  "operator":"swap:in", "value":"e" /* kept */ }`

var mixed = `// top
{"options": {"allowUndefinedFacts": false},
 "conditions": {"wet": {"any": [{"fact": "waterLevel", "operator": "greaterThan", "value": 5}]}},
 "rules": [
	// above
	{"name": "odd", "mine": [1.50], "priority": 9, "conditions": {"all": [
		` + beyondCards + `, // beside
		{"not": {"condition": "wet"}}, {"fact": "plant", "params": {"dx": 1}, "operator": "in", "value": ["pea"]}
	]}, "event": {"type": "sow", "params": {"seed": "pea"}}},
	{"conditions": {"not": {"fact": "sunny", "operator": "equal", "value": true}}, "event": {"type": "rest"}}
 ]}
`

func TestGoingBackAndForthChangesNothing(t *testing.T) {
	b := openCards(t, lang.English, mixed)
	b.CheckLayout("mixed")
	for range 3 {
		b.Shortcut("E")
		b.Shortcut("E")
	}
	b.Click("swap:in")
	if b.doc.Text() != mixed || b.doc.CanUndo() || !b.ShowsText() || b.doc.Selected() != beyondCards {
		t.Errorf("%q is selected in %s", b.doc.Selected(), b.doc.Text())
	}
}

// Whatever is clicked, the file loads; and until something is removed, it keeps all that cards do not edit.
func TestAnyClicksKeepTheFileWhole(t *testing.T) {
	edits := map[string]bool{}
	for seed := range uint64(12) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			b, roll := openCards(t, lang.English, mixed), rand.New(rand.NewPCG(seed, 0))
			for range 70 {
				texts := b.Texts()
				text := texts[roll.IntN(len(texts))]
				at := b.Find(text)
				if text == "Delete" || text == "Remove" || !b.cards.Busy() && !b.view.area.Has(at) {
					continue
				}
				b.ClickAt(at)
				b.view.text = false
				b.Wait(time.Millisecond)
				edits[b.doc.Text()] = true
				_, err := rules.Load(textfile.New("", b.doc.Text()))
				_, readable := outline.Open(b.doc.Text())
				if err != nil || !readable {
					t.Fatalf("after %q: %v in\n%s", text, err, b.doc.Text())
				}
			}
			now := strings.ReplaceAll(b.doc.Text(), `*\/`, "*/")
			for _, kept := range []string{"// top\n", "// above\n", "// beside\n", `"mine": [1.50]`, beyondCards} {
				if !strings.Contains(now, kept) {
					t.Errorf("%q is gone from\n%s", kept, now)
				}
			}
		})
	}
	if len(edits) < 30 {
		t.Errorf("the clicks made only %d edits", len(edits))
	}
}

func TestASearchFindsItsWordsInAnyOrderOrSaysThatNothingHasThem(t *testing.T) {
	var facts []rules.Computed[int]
	for _, name := range strings.Fields("a b c d e f g h i j k l m nearestSampleDy") {
		facts = append(facts, rules.Computed[int]{Fact: rules.Fact{Name: name, Type: rules.Number()}, Read: bedLevel})
	}
	many := rules.NewHost(rules.Schema{Events: []rules.EventType{{Name: "rest"}}}, facts)
	b := enterWith(gametest.New(t, lang.English), many, `{"conditions": {"all": []}, "event": {"type": "rest"}}`)
	b.Click(b.T("editor.cards.add-condition"))
	b.Type("dy sample")
	b.Find("nearestSampleDy")
	b.Type("s")
	b.Find(b.T("editor.cards.no-match"))
}

func bedLevel(level int, _ *rules.Args) value.Value { return value.Int(level) }
