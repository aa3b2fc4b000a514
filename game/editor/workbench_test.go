package editor

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/game/ui"
)

var host = rules.NewHost(rules.Schema{Events: []rules.EventType{{Name: "rest"}}}, []rules.Computed[int]{{
	Fact: rules.Fact{Name: "waterLevel", Type: rules.Number()},
	Read: func(level int, _ *rules.Args) value.Value { return value.Int(level) },
}})

func rule(name string, priority int) string {
	return fmt.Sprintf(`{"name": %q, "priority": %d, "conditions": {"all": [
  {"fact": "waterLevel", "operator": "lessThan", "value": %[2]d}
]}, "event": {"type": "rest"}},
`, name, priority)
}

var garden = "[\n" + rule("dry", 3) + rule("damp", 9) + "]\n"

// bench is the least that a mode does with a workbench, in a world where the water stands at 7.
type bench struct {
	*Workbench
	*gametest.Driver
}

type benchScene struct {
	*Workbench
	host *rules.Host[int]
}

func (benchScene) Update(time.Duration) {}

func (s benchScene) Leave() { s.Close() }

func (s benchScene) Draw(u *ui.UI) {
	if s.Set() != nil && s.Debug.Explanation == nil {
		s.Debug = Debug{Explanation: s.host.Runner(s.Set()).Explain(7)}
	}
	s.Workbench.Draw(u, art.R(0, 0, 540, 600))
}

func open(t testing.TB, language lang.Code, text string) bench {
	return enter(gametest.New(t, language), text)
}

// enter opens a workbench as text.
func enter(d *gametest.Driver, text string) bench {
	b := enterWith(d, host, text)
	b.ShowText()
	b.Wait(2 * gametest.FrameLength)
	return b
}

func enterWith(d *gametest.Driver, host *rules.Host[int], text string) bench {
	w := New(d.App, Config{
		Schema: &host.Schema, Folder: "garden", BuiltIns: []*textfile.Text{textfile.New("garden", text)},
	})
	d.Open(benchScene{w, host})
	return bench{w, d}
}

// at returns where the first occurrence of a text begins on the screen.
func (b bench) at(text string) pixel.Vec {
	offset := strings.Index(b.doc.Text(), text)
	row := b.code.rows.RowOf(offset)
	return pixel.V(b.code.x(row, offset)+1, b.code.rowTop(row)+rowHeight/2)
}

// retype selects a text with the mouse, and types another.
func (b bench) retype(old, now string) {
	b.Wait(time.Second) // or it would be a double click
	b.Drag(b.at(old), b.at(old).Add(pixel.V(art.Code.Width(old), 0)))
	b.Type(now)
}

func TestErrorsShowAsYouTypeAndTheLastRulesRunOn(t *testing.T) {
	b := open(t, lang.English, garden)
	working := b.Set()
	b.retype(`"waterLevel"`, `"watrLevel"`)
	b.WaitFor(`Did you mean "waterLevel"?`)
	if r := b.remarks()[0]; b.Set() != working || b.doc.Text()[r.span.Start:r.span.End] != `"watrLevel"` {
		t.Errorf("the rules changed, or %v is underlined", r.span)
	}
	b.Click("Did you mean")
	if b.doc.Selected() != `"watrLevel"` {
		t.Errorf("a click on the remark selected %q", b.doc.Selected())
	}
	b.Shortcut("Z")
	b.WaitFor("No mistakes found")
	if b.doc.Text() != garden || b.Set() != working {
		t.Errorf("undo left %s", b.doc.Text())
	}
}

func TestCompletionByKeys(t *testing.T) {
	b := open(t, lang.English, garden)
	b.retype(`"lessThan"`, `"great`)
	b.Find("greaterThanInclusive")
	b.Press(ui.KeyDown, ui.KeyEnter)
	if want := strings.Replace(garden, "lessThan", "greaterThanInclusive", 1); b.doc.Text() != want {
		t.Errorf("got %s", b.doc.Text())
	}
}

func TestSelectingByKeysAndTheClipboard(t *testing.T) {
	b := open(t, lang.English, garden)
	b.ClickAt(b.at(`{"name"`))
	// The rule's three lines wrap into five rows.
	b.Send(ui.Input{
		Strokes: []ui.Key{ui.KeyDown, ui.KeyDown, ui.KeyDown, ui.KeyDown, ui.KeyEnd, ui.KeyRight}, Shift: true,
	})
	b.Shortcut("X")
	b.Shortcut(ui.KeyEnd)
	b.Press(ui.KeyUp)
	b.Shortcut("V")
	if want := "[\n" + rule("damp", 9) + rule("dry", 3) + "]\n"; b.doc.Text() != want {
		t.Errorf("got %s", b.doc.Text())
	}
	b.App.UI().Clipboard.Copy("\ufeff[\r\n]")
	b.Shortcut("A")
	b.Shortcut("V")
	if b.doc.Text() != "[\n]" {
		t.Errorf("pasted %q", b.doc.Text())
	}
}

func TestTheCaretKeepsTheFirstColumnThroughAWrappedLine(t *testing.T) {
	b := open(t, lang.English, "[\n    // "+strings.Repeat("long ", 15)+"\n  // short\n]")
	b.ClickAt(b.at("["))
	b.Press(ui.KeyDown, ui.KeyDown, ui.KeyDown)
	if b.doc.Caret() != strings.Index(b.doc.Text(), "  // short") {
		t.Errorf("the caret is before %q", b.doc.Text()[b.doc.Caret():])
	}
}

func TestEscapeClosesTheFilePickerAtOnce(t *testing.T) {
	b := open(t, lang.English, garden)
	b.Shortcut("O")
	b.Find(b.T("ui.no-files"))
	b.Press(ui.KeyEscape)
	if b.files.picker.Showing() {
		t.Error("it is still up")
	}
}

func TestAWholeLineIsCopiedAndPastedAsALine(t *testing.T) {
	b := open(t, lang.English, "[\n// twice\n]")
	b.ClickAt(b.at("ice"))
	b.Shortcut("C")
	b.Shortcut("V")
	if b.doc.Text() != "[\n// twice\n// twice\n]" {
		t.Errorf("got %q", b.doc.Text())
	}
}

func TestPointingAtAConditionTellsItsValue(t *testing.T) {
	b := open(t, lang.English, garden)
	b.MoveTo(b.at(`"waterLevel"`))
	b.WaitFor(`waterLevel is 7, so "lessThan" 3 does not hold.`)
	if c := b.Pointed(); c == nil || c.Left.Fact != "waterLevel" || c.Held {
		t.Errorf("pointed at %+v", c)
	}
}

func TestABreakpointStaysWithItsRule(t *testing.T) {
	b := open(t, lang.English, garden)
	b.ClickAt(pixel.V(b.code.gutter.Centre().X, b.at(`"damp"`).Y))
	if b.Breakpoint(0) || !b.Breakpoint(1) {
		t.Fatalf("breakpoints: %v", b.debugger.breakpoints)
	}
	b.Replace("[\n" + rule("new", 1) + garden[2:])
	b.Wait(time.Second)
	if b.Breakpoint(1) || !b.Breakpoint(2) {
		t.Errorf("after a rule was added: %v", b.debugger.breakpoints)
	}
}

func TestEveryPageFitsInBothLanguages(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		b := open(t, language, garden)
		b.retype(`"rest"`, `"r`)
		b.Wait(time.Second)
		b.CheckLayout("completion and coach")
		b.Press(ui.KeyEscape, "F2")
		for _, page := range referencePages {
			b.Click(b.T(page.key))
			b.CheckLayout(page.key)
		}
	}
}

func TestTheReferencesExampleRuleLoads(t *testing.T) {
	b := open(t, lang.English, "[\n\n]")
	b.ClickAt(b.at("\n]"))
	b.Press("F2")
	b.Click(b.T("editor.page.rules"))
	b.ClickAt(pixel.V(b.Find(b.T("editor.insert")).X, b.Find(`{"conditions": …, "event": …}`).Y))
	b.Wait(time.Second)
	if b.Set().Len() != 1 {
		t.Errorf("%s\n%v", b.doc.Text(), b.review.last.findings)
	}
}

func longFile() string {
	var text strings.Builder
	for i := range 5000/3 + 1 {
		text.WriteString(rule("rule", i+1))
	}
	return "[\n" + text.String() + "]"
}

func TestALongFileIsReviewedInTheBackgroundAndOnlyItsVisiblePartIsDrawn(t *testing.T) {
	b := open(t, lang.English, longFile())
	b.ClickAt(b.at(`{"name"`))
	b.Shortcut(ui.KeyEnd)
	b.Type("]")
	b.WaitFor("The JSON has ended")
	b.Find("5003")
	if len(b.Texts()) > 600 {
		t.Errorf("%d texts are drawn", len(b.Texts()))
	}
}

// BenchmarkLongFile times a whole frame of a 5,000-line file, without its triangles being shown.
func BenchmarkLongFile(b *testing.B) {
	for name, input := range map[string]ui.Input{"scrolling": {Wheel: pixel.V(0, -0.5)}, "typing": {Text: "1"}} {
		b.Run(name, func(b *testing.B) {
			w := open(b, lang.English, longFile())
			w.ClickAt(w.at("ule"))
			for b.Loop() {
				w.Send(input)
			}
		})
	}
}
