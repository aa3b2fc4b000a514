package editor

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/ui"
)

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
