package ui

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
)

// Toggle draws a switch with its label, and reports whether it was flipped.
func (u *UI) Toggle(r art.Rect, label string, on *bool) bool {
	touch := u.Tile(r, Button{Flat: true})
	if touch.Clicked {
		*on = !*on
	}
	r = r.Pad(6, 0)
	track := art.Around(r.CutLeft(34).Centre(), 34, 18)
	r.CutLeft(10)
	if *on {
		u.Rounded(track, 9, Accent)
		u.Disc(track.At(1, 0.5).Sub(pixel.V(9, 0)), 6.5, art.Space)
	} else {
		u.Box(track, 9, Sunken, art.Mix(art.Quiet, art.Edge, 0.5))
		u.Disc(track.At(0, 0.5).Add(pixel.V(9, 0)), 5, art.Quiet)
	}
	u.Label(r, label, art.Body)
	return touch.Clicked
}

// Slider draws a slider for a value from low to high, and reports whether it changed.
func (u *UI) Slider(r art.Rect, value *int, low, high int) bool {
	touch, track, before := u.Control(r), r.Pad(8, r.H/2-2), *value
	step := max(1, (high-low)/20)
	switch {
	case touch.Held:
		*value = low + int(math.Round(art.Span(u.Pointer().X, track.X, track.Right())*float64(high-low)))
	case touch.Focused && u.Pressed(KeyLeft):
		*value = max(low, *value-step)
	case touch.Focused && u.Pressed(KeyRight):
		*value = min(high, *value+step)
	}
	share := art.Span(float64(*value), float64(low), float64(high))
	u.Meter(track, share, Accent)
	u.Knob(track.At(share, 0.5), touch)
	if *value != before {
		u.Sound.Play(tickSound)
	}
	return *value != before
}

// Knob draws the handle of a slider.
func (u *UI) Knob(at pixel.Vec, touch Touch) {
	if touch.Hovered || touch.Held {
		u.Disc(at, 12, Accent.Scaled(0.25))
	}
	if touch.Focused {
		u.Ring(at, 11, 2, art.Ink)
	}
	color := art.Ink
	if touch.Held {
		color = Accent
	}
	u.Disc(at, 7, color)
}
