package ui

import (
	"math"
	"strings"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
)

// Label draws one line in r, aligned as its style says, and returns its width. A text that
// is too long ends in "…" and shows whole in a tooltip.
func (u *UI) Label(r art.Rect, text string, style art.Style) float64 {
	if style.Fit(text, r.W) < len(text) {
		u.Tooltip(r, text)
		if !r.Intersect(u.Visible()).Empty() {
			u.shortened = append(u.shortened, text)
		}
		text = strings.TrimRight(text[:style.Fit(text, r.W-style.Width("…"))], " ") + "…"
	}
	return u.Text(r.At(float64(style.Align)/2, 0.5), text, style)
}

// Paragraph draws text from the top of r, broken into lines, and returns its height.
// [art.Style.Height] tells that height beforehand.
func (u *UI) Paragraph(r art.Rect, text string, style art.Style) float64 {
	top := r.Y
	for line := range style.Lines(text, r.W) {
		u.Text(r.CutTop(style.LineHeight()).At(float64(style.Align)/2, 0.5), line, style)
	}
	return r.Y - top
}

// Flow draws a Paragraph at the top of r, and cuts it off r together with a gap below it.
func (u *UI) Flow(r *art.Rect, text string, style art.Style, gap float64) {
	r.CutTop(u.Paragraph(*r, text, style) + gap)
}

// Percent formats a share from 0 to 1. It never rounds a doubt to 0% or 100%.
func (u *UI) Percent(share float64) string {
	percent := int(math.RoundToEven(share * 100)) // so that 1.5% and 98.5% make 100
	if share > 0 && share < 1 {
		percent = min(max(percent, 1), 99)
	}
	return u.T("ui.percent", "n", lang.N(percent))
}
