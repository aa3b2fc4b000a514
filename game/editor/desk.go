package editor

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/editor/internal/cards"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/ui"
)

// desk is the workbench as the cards see it.
// It finds the running rules and conditions by where they now are in the text.
type desk struct {
	*Workbench
	text              string
	set               *rules.Set
	indexed           bool // conditions has been filled in
	rules, conditions map[int]int
}

func (d *desk) update() {
	if d.text != d.review.text || d.set != d.Set() {
		*d = desk{
			Workbench: d.Workbench, text: d.review.text, set: d.Set(), rules: map[int]int{}, conditions: map[int]int{},
		}
		for rule := 0; d.set != nil && rule < d.set.Len(); rule++ {
			d.note(d.rules, d.set.Rule(rule).Span, rule)
		}
	}
	if !d.indexed && d.Debug.Explanation != nil {
		d.indexed = true
		for i := range d.Debug.Explanation.Conditions {
			d.note(d.conditions, d.Debug.Explanation.Conditions[i].Span, i)
		}
	}
}

func (d *desk) note(index map[int]int, span rules.Span, i int) {
	now, kept := d.review.setSpan(span)
	if kept {
		index[now.Start] = i
	}
}

func (d *desk) Edit(text string) {
	d.doc.Become(text)
	d.reviewText(0, 0) // a click is a whole edit, so there is no pause to wait for
}

func (d *desk) ShowText(span rules.Span) {
	d.view.text = true
	d.doc.Select(span.End, span.Start)
	d.code.reveal(span)
	d.app.UI().Focus(&d.code.identity)
}

func (d *desk) ToggleBreakpoint(rule int) { d.debugger.toggle(rule) }

func (d *desk) Activity(offset int) (cards.Activity, bool) {
	rule, runs := d.rules[offset]
	if !runs {
		return cards.Activity{}, false
	}
	activity := cards.Activity{Rule: rule, Breakpoint: d.Breakpoint(rule)}
	if slices.Contains(d.Debug.Acted, rule) {
		activity.Light = actedColor
	}
	if slices.Contains(d.Debug.Next, rule) {
		activity.Outline = nextColor
	}
	if d.Debug.Tally != nil {
		activity.Remark = lang.P("editor.cards.acted", "count", lang.N(d.Debug.Tally.Acted(rule)))
	}
	return activity, true
}

func (d *desk) DrawOutcome(u *ui.UI, line, box art.Rect, offset int) {
	i, runs := d.conditions[offset]
	if !runs || d.Debug.Explanation == nil {
		return
	}
	all := d.Debug.Explanation.Conditions
	whole := &all[i]
	for all[i].Form == rules.Not { // what it negates comes next
		i++
	}
	inner, seen := &all[i], ""
	if inner.Form == rules.Comparison && inner.Reached {
		seen = inner.Left.Value.Brief()
		fact := d.config.Schema.Fact(inner.Left.Fact)
		switch {
		case fact < 0 || inner.Left.Value.Is(value.Compound):
		case inner.Left.Value.Is(value.KindBool) && d.config.Schema.Facts[fact].Denial.Key != "":
			seen = "" // beside "there is no sample", a "yes" would say the opposite of what was seen
		default:
			seen = cards.Say(u.Translator, d.config.Schema.Facts[fact].Type, inner.Left.Value)
		}
		u.Tooltip(box, u.Say(describe(inner)))
	}
	if u.Over(line) && (inner.Form == rules.Comparison || inner.Form == rules.Reference) {
		d.debugger.pointed = inner
		u.Rounded(line.Pad(-2, 0), 5, art.White.Scaled(0.04))
	}
	drawValue(u, box, whole, seen)
}

func (w *Workbench) drawCards(u *ui.UI, r art.Rect) {
	w.reviewText(u.Now, 0)
	w.debugger.pointed = nil
	if !w.cards.Show(w.doc.Text()) {
		u.Box(r, 7, ui.Sunken, art.Edge)
		inside := r.Inset(2 * ui.Margin)
		u.Flow(&inside, u.T("editor.cards.broken"), art.Body, ui.Margin)
		row := inside.CutTop(ui.ControlHeight)
		if u.ButtonLeft(&row, ui.Button{Label: u.T("editor.cards.show-text"), Primary: true}) {
			w.desk.ShowText(append(w.remarks(), remark{})[0].span)
		}
		return
	}
	var notes []cards.Note
	for _, remark := range w.remarks() {
		if remark.inPlace {
			notes = append(notes, noteOf(u, remark))
		}
	}
	w.desk.update()
	w.cards.Draw(u, r, notes)
}

// aboutPriority is the advice that speaks of priorities, which cards set by their order.
var aboutPriority = []string{"rules.shadowed", "rules.alwaysShadowed", "rules.tie.possible", "rules.tie.fired"}

func noteOf(u *ui.UI, r remark) cards.Note {
	text := capital(u.Say(r.Message()))
	if slices.Contains(aboutPriority, r.Message().Key) {
		text += " " + u.T("editor.cards.drag-up")
	}
	return cards.Note{Span: r.span, Text: text, Color: severityColor(r.Severity)}
}

func capital(sentence string) string {
	first, size := utf8.DecodeRuneInString(sentence)
	return string(unicode.ToUpper(first)) + sentence[size:]
}
