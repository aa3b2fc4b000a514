package ui

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
)

const (
	tooltipDelay = 0.35
	tooltipWidth = 300
)

type tooltipState struct {
	text     string
	about    art.Rect
	pointer  pixel.Vec
	wanted   art.Rect // what the last frame's tooltip was about
	since    float64
	stray    bool // the pointer lies where a click or the last screen left it, and asks about nothing
	regionAt int  // how many regions there were when it was asked for
}

// Tooltip shows text beside r while the pointer rests there. It does not take the pointer.
func (u *UI) Tooltip(r art.Rect, text string) {
	resting := !u.input.Left.Down && !u.input.Middle.Down || u.input.Finger && !u.dragging
	if text != "" && u.Over(r) && resting && !u.tooltip.stray {
		u.showTooltip(r, u.input.Pointer, text)
	}
}

func (u *UI) showTooltip(about art.Rect, pointer pixel.Vec, text string) {
	t := &u.tooltip
	t.text, t.about, t.pointer, t.regionAt = text, about, pointer, len(u.regions)
}

func (u *UI) drawTooltip() {
	t := &u.tooltip
	text := t.text
	t.text = ""
	for _, later := range u.regions[min(t.regionAt, len(u.regions)):] {
		if later.role&takesWheel != 0 && later.seen.Has(t.pointer) {
			text = "" // a panel was drawn over it
		}
	}
	if text == "" || t.about != t.wanted {
		t.wanted, t.since = t.about, u.Now
	}
	if text == "" || u.Now-t.since < tooltipDelay {
		return
	}
	style := art.Small.In(art.Ink)
	width := 0.0
	for line := range style.Lines(text, tooltipWidth) {
		width = max(width, style.Width(line))
	}
	box := art.R(t.pointer.X+12, t.pointer.Y+22, width+21, style.Height(text, width+1)+14)
	if box.Bottom() > u.Bounds().H-4 || u.input.Finger {
		box.Y = t.pointer.Y - box.H - 14
	}
	box = box.Within(u.Bounds().Inset(4))
	u.Cover(box)
	u.Box(box, 6, Raised, art.Mix(art.Quiet, art.Edge, 0.5))
	u.Paragraph(box.Pad(10, 7), text, style)
}
