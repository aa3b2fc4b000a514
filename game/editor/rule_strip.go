package editor

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/ui"
)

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
			lamp := art.R(r.X+float64(rule)*step, r.Y, max(step-min(3, step/4), narrowest-1), r.H)
			w.drawLamp(u, lamp, rule, acted, next)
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
