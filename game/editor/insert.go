package editor

import (
	"strconv"

	"github.com/allhands/allhands/game/editor/internal/cards"
	"github.com/allhands/allhands/game/editor/internal/outline"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/textedit"
	"github.com/allhands/allhands/game/ui"
)

// part says what kind of thing an example is, and so where it belongs.
type part uint8

const (
	noPart part = iota
	rulePart
	conditionPart
	eventPart
	operatorPart
)

// insert puts an example where it belongs: into what the caret is in, or else into a new rule.
// While the text makes no sense, it goes to the caret.
func (w *Workbench) insert(u *ui.UI, kind part, example string) {
	before := w.doc.Text()
	file, readable := outline.Open(before)
	if !readable {
		w.doc.Insert(example)
		w.desk.ShowText(rules.Span{Start: w.doc.Caret(), End: w.doc.Caret()})
		return
	}
	var around []outline.Path
	if w.view.text {
		around = file.Around(w.doc.Caret())
	}
	if !place(file, around, kind, example) {
		schema := w.config.Schema
		rule := cards.NewRule(u.T("editor.cards.new-rule"), cards.NewEvent(&schema.Events[0]))
		path := file.Rule(file.Add(rule))
		conditions := path.To("conditions")
		if kind == operatorPart {
			cards.AddCondition(file, conditions, cards.NewComparison(&schema.Facts[0]))
		}
		place(file, []outline.Path{conditions.To("all", "0"), conditions, path}, kind, example)
	}
	w.desk.Edit(file.String())
	added := textedit.Diff(before, w.doc.Text())
	w.doc.MoveTo(max(added.NewEnd-1, added.Start), false)
	w.reveal(rules.Span{Start: w.doc.Caret(), End: w.doc.Caret()})
	if w.view.text {
		u.Focus(&w.code.identity)
	}
}

// place puts an example into the innermost of some values that has room for its kind, and reports whether one has.
func place(file *outline.File, around []outline.Path, kind part, example string) bool {
	for _, path := range around {
		has := func(key string) bool { return file.At(path.To(key)) != nil }
		switch {
		case kind == operatorPart && has("operator"):
			file.Set(path.To("operator"), strconv.Quote(example))
		case kind == conditionPart && (has("all") || has("any")):
			cards.AddCondition(file, path, example)
		case kind == conditionPart && has("event") && file.Value(path.To("conditions")).Is(value.KindObject):
			cards.AddCondition(file, path.To("conditions"), example)
		case kind == eventPart && has("event"):
			file.Set(path.To("event"), example)
		default:
			continue
		}
		return true
	}
	return false
}
