package editor

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textedit"
	"github.com/allhands/allhands/game/ui"
)

var actedColor, nextColor = art.Cyan, art.Amber

type debugger struct {
	breakpoints map[int]bool
	pointed     *rules.Outcome
	// follow keeps the rule that acted in view.
	follow bool
}

func (d *debugger) toggle(rule int) {
	if d.breakpoints == nil {
		d.breakpoints = map[int]bool{}
	}
	d.breakpoints[rule] = !d.breakpoints[rule]
	if !d.breakpoints[rule] {
		delete(d.breakpoints, rule)
	}
}

// moveBreakpoints keeps each on its rule when the text is edited: by its place or, failing that, its name.
func (d *debugger) moveBreakpoints(from, to *rules.Set) {
	old := d.breakpoints
	d.breakpoints, d.pointed = nil, nil
	if len(old) == 0 {
		return
	}
	change := textedit.Diff(from.Text().Content, to.Text().Content)
	for rule := range old {
		was := from.Rule(rule)
		end, kept := change.Map(was.Span.End - 1)
		for i := range to.Len() {
			is := to.Rule(i)
			inPlace := kept && is.Span.End-1 == end &&
				(was.Span.End <= change.Start || was.Span.Start >= change.OldEnd || is.Name == was.Name)
			if !d.breakpoints[i] && (inPlace || !kept && was.Name != "" && is.Name == was.Name) {
				d.toggle(i)
				break
			}
		}
	}
}

// ruleName returns a rule's number and, if it has one, its name.
func ruleName(set *rules.Set, rule int) lang.Phrase {
	if name := set.Rule(rule).Name; name != "" {
		return lang.P("editor.rule.named", "number", lang.N(rule+1), "name", name)
	}
	return lang.P("editor.rule", "number", lang.N(rule+1))
}

// drawRuleStrip shows a lamp for each rule, so that one sees which acts even when it is scrolled out of view.
func (w *Workbench) drawRuleStrip(u *ui.UI, r art.Rect) {
	set := w.Set()
	if set == nil || set.Len() == 0 {
		u.Label(r.Pad(4, 0), u.T("editor.no-rules"), art.Small)
		return
	}
	if len(w.Debug.Acted) > 0 && w.debugger.follow && !u.Typing() && !w.cards.Busy() && !u.Over(w.view.area) {
		w.Reveal(w.Debug.Acted[0])
	}
	const widest, narrowest = 34, 3
	step := min(widest, r.W/float64(set.Len()))
	if step < narrowest {
		u.Rounded(r, 4, ui.Sunken)
	}
	for rule := range set.Len() {
		acted, next := slices.Contains(w.Debug.Acted, rule), slices.Contains(w.Debug.Next, rule)
		if step >= narrowest || acted || next || w.Breakpoint(rule) {
			w.drawLamp(u, art.R(r.X+float64(rule)*step, r.Y, max(step-min(3, step/4), narrowest-1), r.H), rule, acted,
				next)
		}
	}
}

func (w *Workbench) drawLamp(u *ui.UI, r art.Rect, rule int, acted, next bool) {
	touch := u.Area(r)
	fill, style := ui.Raised, art.Small.Centred()
	if acted {
		fill, style = actedColor, art.Strong.Sized(13).In(art.Space).Centred()
	}
	if touch.Hovered {
		fill, u.Cursor = art.Mix(fill, art.White, 0.15), ui.CursorHand
		tip := ruleName(w.Set(), rule)
		if w.Debug.Tally != nil {
			tip = lang.P("editor.rule.acted", "count", lang.N(w.Debug.Tally.Acted(rule))).With("rule", tip)
		}
		u.Tooltip(r, u.Say(tip))
	}
	radius := min(4, r.W/2)
	u.Rounded(r, radius, fill)
	if next {
		u.Border(r, radius, 1.5, nextColor)
	}
	if number := lang.N(rule + 1); style.Width(number) <= r.W-3 && r.W >= 17 {
		u.Label(r, number, style)
	}
	if w.Breakpoint(rule) {
		u.Disc(pixel.V(r.Right()-2, r.Y+2), 3.5, art.Red)
	}
	if touch.Clicked {
		w.Reveal(rule)
	} else if touch.RightClicked {
		w.debugger.toggle(rule)
	}
}

// drawUnderText lights the rules that act, and the condition that is pointed at.
func (w *Workbench) drawUnderText(u *ui.UI) {
	w.markMatches(u)
	for _, rule := range w.Debug.Acted {
		if band, shown := w.ruleBand(rule); shown {
			u.Fill(band, actedColor.Scaled(0.13))
			u.Fill(art.R(band.X, band.Y, 3, band.H), actedColor)
		}
	}
	for _, rule := range w.Debug.Next {
		if band, shown := w.ruleBand(rule); shown {
			u.Border(band, 4, 1, nextColor.Scaled(0.75))
		}
	}
	w.debugger.pointed = w.conditionUnder(u)
	if w.debugger.pointed != nil {
		span, _ := w.review.setSpan(w.debugger.pointed.Span)
		for box := range w.code.boxes(span) {
			u.Fill(box, art.White.Scaled(0.08))
		}
	}
}

func (w *Workbench) ruleBand(rule int) (band art.Rect, shown bool) {
	span, kept := w.review.setSpan(w.Set().Rule(rule).Span)
	if !kept || !w.code.shows(span) {
		return art.Rect{}, false
	}
	return w.code.band(span).Intersect(w.code.box.Inset(-rowHeight)), true
}

func (w *Workbench) drawOverText(u *ui.UI) {
	w.drawValues(u)
	w.drawBreakpoints(u)
	w.code.drawFolds(u, w.doc)
	for _, r := range w.remarks() {
		if r.inPlace {
			w.underline(u, r)
		}
	}
}

func (w *Workbench) drawBreakpoints(u *ui.UI) {
	if w.Set() == nil {
		return
	}
	v := &w.code
	touch := u.Area(v.gutter)
	pointed := v.rows.OffsetAt(v.rowAt(u.Pointer().Y), v.columns)
	byKey := v.focused && u.Pressed("F9")
	if byKey {
		pointed = w.doc.Caret()
	}
	target := -1
	for rule := range w.Set().Len() {
		span, kept := w.review.setSpan(w.Set().Rule(rule).Span)
		if !kept || !v.shows(span) {
			continue
		}
		dot := pixel.V(v.gutter.X+markWidth/2+2, v.rowTop(v.rows.RowOf(span.Start))+rowHeight/2)
		isPointed := (touch.Hovered || byKey) && span.Start <= pointed &&
			v.rows.RowOf(pointed) <= v.rows.RowOf(span.End)
		if isPointed {
			target = rule
		}
		switch {
		case w.Breakpoint(rule):
			u.Disc(dot, 5, art.Red)
		case isPointed:
			u.Disc(dot, 5, art.Red.Scaled(0.45))
		default:
			u.Ring(dot, 3.5, 1.2, art.Quiet.Scaled(0.45))
		}
	}
	if target >= 0 && touch.Hovered {
		u.Cursor = ui.CursorHand
		u.Tooltip(v.gutter, u.T("editor.breakpoint"))
	}
	if target >= 0 && (touch.Pressed || byKey) {
		w.debugger.toggle(target)
	}
}

func severityColor(s rules.Severity) pixel.RGBA {
	if s == rules.Error {
		return art.Red
	}
	return art.Amber
}

// underline marks a remark with a wave if it is an error, and with dashes if not.
func (w *Workbench) underline(u *ui.UI, r remark) {
	v, color := &w.code, severityColor(r.Severity)
	place := float64(v.rows.RowOf(r.span.Start)) * rowHeight / max(v.height(), v.bar.H)
	u.Fill(art.R(v.bar.X+2, v.bar.Y+4+place*(v.bar.H-8), v.bar.W-3, 2), color)
	for box := range v.boxes(r.span) {
		u.Tooltip(box, u.Say(r.What))
		y := box.Bottom() - 1.5
		if r.Severity == rules.Warning {
			u.Dashes([]pixel.Vec{{X: box.X, Y: y}, {X: box.Right(), Y: y}}, 1.5, 3, 0, color)
			continue
		}
		var wave []pixel.Vec
		for x, up := box.X, 1.3; x <= box.Right()+1; x, up = x+2.6, -up {
			wave = append(wave, pixel.V(x, y+up))
		}
		u.Path(wave, 1.3, color)
	}
}
