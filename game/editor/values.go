package editor

import (
	"iter"
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/game/ui"
)

// markSize is the room for a tick or a cross.
const markSize = 15

// shownConditions yields the conditions in view, each group before its children, with their place in the text.
func (w *Workbench) shownConditions() iter.Seq2[*rules.Outcome, rules.Span] {
	return func(yield func(*rules.Outcome, rules.Span) bool) {
		if w.Debug.Explanation == nil {
			return
		}
		for i := range w.Debug.Explanation.Conditions {
			c := &w.Debug.Explanation.Conditions[i]
			if span, kept := w.review.setSpan(c.Span); kept && w.code.shows(span) && !yield(c, span) {
				return
			}
		}
	}
}

// conditionUnder returns the comparison or reference under the pointer, or else the first that its row has a value for.
func (w *Workbench) conditionUnder(u *ui.UI) (found *rules.Outcome) {
	v := &w.code
	if !u.Over(v.page.Union(v.values)) || v.completion.open() {
		return nil
	}
	offset, row := v.offsetAt(u.Pointer()), v.rowAt(u.Pointer().Y)
	for c, span := range w.shownConditions() {
		switch {
		case c.Form != rules.Comparison && c.Form != rules.Reference:
		case span.Contains(offset):
			return c
		case found == nil && v.rows.RowOf(span.Start) <= row && row <= v.rows.RowOf(span.End):
			found = c
		}
	}
	return found
}

// drawValues shows beside each condition whether it held and, for a comparison, the value of its fact.
func (w *Workbench) drawValues(u *ui.UI) {
	v := &w.code
	byRow := map[int][]*rules.Outcome{}
	for c, span := range w.shownConditions() {
		row := v.rows.RowOf(span.Start)
		byRow[row] = append(byRow[row], c)
		if c == w.debugger.pointed && c.Form == rules.Comparison {
			u.Tooltip(v.band(span), u.Say(describe(c)))
		}
	}
	first, end := v.visibleRows()
	for row := first; row < end; row++ {
		room := art.R(v.values.X+2, v.rowTop(row)+1, v.values.W-2, rowHeight-2)
		for i, c := range byRow[row] {
			// Those that follow in the row need a mark each, at least.
			width := max(room.W-markSize*float64(len(byRow[row])-1-i), markSize)
			if room.W >= markSize {
				room.CutLeft(drawValue(u, art.R(room.X, room.Y, width, room.H), c, seenBy(c)))
			}
		}
	}
}

// seenBy returns the value of a comparison's fact, as the text spells it.
func seenBy(c *rules.Outcome) string {
	if c.Form != rules.Comparison || !c.Reached {
		return ""
	}
	return strings.Trim(c.Left.Value.Brief(), `"`)
}

// drawValue draws whether a condition held, and what it saw. It returns the width that it took.
func drawValue(u *ui.UI, r art.Rect, c *rules.Outcome, seen string) float64 {
	icon, color := ui.IconMinus, art.Quiet.Scaled(0.6)
	switch {
	case c.Reached && c.Held:
		icon, color = ui.IconCheck, art.Green
	case c.Reached:
		icon, color = ui.IconClose, art.Mix(art.Red, art.Quiet, 0.3)
	}
	style, text := art.Small.In(art.Mix(color, art.Ink, 0.45)), ""
	if seen != "" && r.W > 2*markSize {
		room := r.W - markSize - 6
		text = seen
		if style.Width(text) > room {
			text = text[:style.Fit(text, room-style.Width("…"))] + "…"
		}
		r.W = markSize + style.Width(text) + 6
		u.Rounded(r, 4, color.Scaled(0.14))
	} else {
		r.W = markSize
	}
	u.Sprite(icon, art.Around(pixel.V(r.X+8, r.Centre().Y), 10, 10), color)
	if text != "" {
		u.Text(pixel.V(r.X+markSize+1, r.Centre().Y), text, style)
	}
	return r.W
}

// describe says in full what a comparison saw.
func describe(c *rules.Outcome) lang.Phrase {
	if !c.Reached {
		return lang.P("editor.value.skipped")
	}
	key := "editor.value.failed"
	if c.Held {
		key = "editor.value.held"
	}
	const longest = 600 // wide enough for a few lines
	cut := func(v value.Value) string {
		text := v.String()
		return text[:art.Small.Fit(text, longest)]
	}
	right := cut(c.Right.Value)
	if c.Right.Fact != "" {
		right = c.Right.Fact + " (" + right + ")"
	}
	return lang.P(key, "fact", c.Left.Fact, "left", cut(c.Left.Value), "operator", c.Operator, "right", right)
}
