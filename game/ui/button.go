package ui

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/audio"
)

const (
	controlRadius = 7
	iconSize      = 16
)

var (
	clickSound = audio.NewCue(audio.Tone{Wave: audio.Bell, Pitch: 720, EndPitch: 880, Length: 0.07, Gain: 0.16})
	tickSound  = audio.NewCue(audio.Tone{Wave: audio.Sine, Pitch: 1250, Length: 0.03, Gain: 0.08})
)

// Button is the look of a button. It needs a Label, or an Icon and a Tip.
type Button struct {
	Label string
	Icon  *art.Sprite
	Tip   string
	// Primary marks the one thing that a screen leads to. Flat shows no box until touched.
	Primary, Flat      bool
	Selected, Disabled bool
	// Default has Enter press it while the keyboard is on no other control.
	Default bool
	// Color replaces the accent of a Primary or Selected button.
	Color pixel.RGBA
}

// Width returns a width that suits the button.
func (b Button) Width() float64 {
	if b.Label == "" {
		return ControlHeight + 4
	}
	return math.Ceil(b.contentWidth(art.Strong)) + 2*Margin
}

func (b Button) contentWidth(style art.Style) float64 {
	switch {
	case b.Icon == nil:
		return style.Width(b.Label)
	case b.Label == "":
		return iconSize
	}
	return iconSize + 6 + style.Width(b.Label)
}

var disabledInk = art.Mix(art.Quiet, art.Panel, 0.4)

// Button draws a button, and reports whether it was clicked.
func (u *UI) Button(r art.Rect, b Button) bool {
	touch := u.Tile(r, b)
	style := art.Body
	switch {
	case b.Disabled:
		style.Color = disabledInk
	case b.Primary:
		style = art.Strong.In(art.Space)
	case b.Selected:
		style = art.Strong
	case b.Flat && !touch.Hovered:
		style.Color = art.Mix(art.Quiet, art.Ink, 0.35)
	}
	if r.H >= 40 {
		style.Size = 16
	}
	content := art.Around(r.Centre(), min(b.contentWidth(style)+0.1, r.W-6), r.H)
	if touch.Held {
		content.Y++
	}
	if b.Icon != nil {
		u.Sprite(b.Icon, art.Around(content.CutLeft(iconSize).Centre(), iconSize, iconSize), style.Color)
		content.CutLeft(6)
	}
	if b.Label != "" {
		u.Label(content, b.Label, style)
	}
	if b.Tip != "" && b.Label == "" {
		u.Name(r, b.Tip)
	}
	return touch.Clicked
}

// Tile draws a button without its label and icon, for a card or a row with content of its own.
func (u *UI) Tile(r art.Rect, b Button) Touch {
	var touch Touch
	if b.Disabled {
		u.Area(r)
	} else {
		touch = u.Control(r)
		touch.Clicked = touch.Clicked || b.Default && !u.Navigating() && u.Pressed(KeyEnter)
	}
	if fill, edge := b.colors(touch); fill != (pixel.RGBA{}) {
		u.Box(r, controlRadius, fill, edge)
	}
	if touch.Focused {
		u.FocusRing(r, controlRadius)
		if b.Tip != "" && b.Label == "" {
			u.showTooltip(r, r.At(0, 0.6), b.Tip)
		}
	}
	u.Tooltip(r, b.Tip)
	if touch.Clicked {
		u.Sound.Play(clickSound)
	}
	return touch
}

func (b Button) colors(touch Touch) (fill, edge pixel.RGBA) {
	accent := Accent
	if b.Color != (pixel.RGBA{}) {
		accent = b.Color
	}
	fill, edge = Raised, art.Mix(art.Edge, art.Quiet, 0.12)
	switch {
	case b.Flat && !b.Selected && !touch.Hovered:
		return pixel.RGBA{}, pixel.RGBA{}
	case b.Disabled:
		return art.Panel, art.Mix(art.Edge, art.Panel, 0.4)
	case b.Primary:
		fill, edge = accent, accent
	case b.Selected:
		fill, edge = art.Mix(art.Panel, accent, 0.17), accent
	}
	if touch.Held {
		return art.Mix(fill, art.Space, 0.3), edge
	} else if touch.Hovered {
		return art.Mix(fill, art.White, 0.08), art.Mix(edge, art.White, 0.3)
	}
	return fill, edge
}

// Choice draws a row of labels of which one is chosen, and reports whether that changed.
func (u *UI) Choice(r art.Rect, chosen *int, labels ...string) (changed bool) {
	const gap = 4
	spare := r.W - gap*float64(len(labels)-1)
	even := true
	for _, label := range labels {
		spare -= art.Strong.Width(label)
		even = even && art.Strong.Width(label)+Margin <= r.Column(0, len(labels), gap).W
	}
	rest := r
	for i, label := range labels {
		box := r.Column(i, len(labels), gap)
		if !even {
			box = rest.CutLeft(art.Strong.Width(label) + spare/float64(len(labels)))
			rest.CutLeft(gap)
		}
		if u.Button(box, Button{Label: label, Selected: i == *chosen}) && i != *chosen {
			*chosen, changed = i, true
		}
	}
	return changed
}

// ButtonLeft cuts a button of its own width off the left of row, and reports whether it was clicked.
func (u *UI) ButtonLeft(row *art.Rect, b Button) bool {
	r := row.CutLeft(b.Width())
	row.CutLeft(Gap)
	return u.Button(r, b)
}

// ButtonRight is [UI.ButtonLeft] for the other end of the row.
func (u *UI) ButtonRight(row *art.Rect, b Button) bool {
	r := row.CutRight(b.Width())
	row.CutRight(Gap)
	return u.Button(r, b)
}
