package editor

import (
	"math"
	"slices"
	"unicode"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/editor/internal/document"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/ui"
)

const wheelRows = 3

// handle lays the view out in r, and answers the mouse and the keyboard.
func (v *codeView) handle(u *ui.UI, r art.Rect, doc *document.Document, config *Config) {
	v.layOut(r, doc.Text())
	touch := u.TextInput(&v.identity, r)
	v.focused = touch.Focused
	v.scrollGoal -= touch.Wheel.Y * wheelRows * rowHeight
	if touch.Held {
		v.point(u, touch, doc)
	}
	if in := u.Input(); v.focused && (in.Text != "" || len(in.Strokes) > 0) {
		caret, text := doc.Caret(), doc.Text()
		v.keys(u, doc, config)
		v.wrap(doc.Text())
		if caret != doc.Caret() || text != doc.Text() {
			v.touchedAt = u.Now
			v.reveal(rules.Span{Start: doc.Caret(), End: doc.Caret()})
		}
	}
	v.unfoldAt(doc.Caret())
	v.settleScroll(u)
}

func (v *codeView) offsetAt(p pixel.Vec) int {
	return v.rows.OffsetAt(v.rowAt(p.Y), int(math.Round((p.X-v.page.X)/columnWidth())))
}

func (v *codeView) point(u *ui.UI, touch ui.Touch, doc *document.Document) {
	pointer := u.Pointer()
	offset := v.offsetAt(pointer)
	v.touchedAt, v.keepsColumn, v.completion = u.Now, false, completion{}
	switch {
	case touch.Presses == 2 && !touch.Dragging:
		doc.Select(doc.WordAt(offset))
	case touch.Presses > 2 && !touch.Dragging:
		doc.Select(doc.LineStart(offset), doc.LineEnd(offset)+1)
	default:
		doc.MoveTo(offset, !touch.Pressed || u.Input().Shift)
	}
	// Dragging beyond an edge scrolls, the faster the farther.
	v.scrollGoal += (pointer.Y - pixel.Clamp(pointer.Y, v.page.Y, v.page.Bottom())) * 12 * u.Elapsed
}

func (v *codeView) keys(u *ui.UI, doc *document.Document, config *Config) {
	in := u.Input()
	asksForWords := in.Control && u.Take(ui.KeySpace)
	if !config.ReadOnly && (asksForWords || in.Text != "") {
		for _, character := range in.Text {
			if !asksForWords && unicode.IsGraphic(character) {
				v.typeCharacter(doc, character)
			}
		}
		v.keepsColumn = false
		v.suggest(doc, config.Schema, asksForWords)
	}
	for _, key := range slices.Clone(u.Input().Strokes) {
		v.wrap(doc.Text())
		switch {
		case v.completion.stroke(key, doc):
		case v.move(key, in, doc), in.Control && v.clip(key, u.Clipboard, doc, config.ReadOnly):
			v.completion = completion{}
		case !config.ReadOnly && edit(key, in, doc):
			wasOpen := v.completion.open()
			v.keepsColumn, v.completion = false, completion{}
			if wasOpen && key == ui.KeyBackspace {
				v.suggest(doc, config.Schema, false)
			}
		default:
			continue
		}
		u.Take(key)
	}
}

func (v *codeView) move(key ui.Key, in ui.Input, doc *document.Document) bool {
	if ui.MoveCaret(&doc.Buffer, key, in.Shift, in.Control) {
		v.keepsColumn = false
		return true
	}
	page := max(int(v.page.H/rowHeight)-1, 1)
	rows := map[ui.Key]int{ui.KeyUp: -1, ui.KeyDown: 1, ui.KeyPageUp: -page, ui.KeyPageDown: page}[key]
	if rows == 0 {
		return false
	}
	row := v.rows.RowOf(doc.Caret())
	if !v.keepsColumn {
		v.goalColumn, v.keepsColumn = v.rows.ColumnOf(row, doc.Caret()), true
	}
	doc.MoveTo(v.rows.OffsetAt(row+rows, v.goalColumn), in.Shift)
	return true
}

func edit(key ui.Key, in ui.Input, doc *document.Document) bool {
	switch {
	case key == ui.KeyEnter && !in.Control:
		doc.BreakLine()
	case key == ui.KeyBackspace && erasePair(doc):
	case key == ui.KeyTab && in.Shift:
		doc.Outdent()
	case key == ui.KeyTab:
		doc.Indent()
	default:
		return ui.EditText(&doc.Buffer, key, in.Shift, in.Control)
	}
	return true
}
