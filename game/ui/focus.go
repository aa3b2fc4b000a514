package ui

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
)

type focusState struct {
	focus identity
	// typing is set while the focused widget takes text.
	typing bool
	// fresh keeps a focus that was given before its widget was first drawn.
	fresh bool
	// reveal is a widget that has just got the focus, for a Scroll to show.
	reveal identity
}

// Typing reports whether a text field has the keyboard.
func (u *UI) Typing() bool { return u.typing && u.focus != identity{} }

// Navigating reports whether the player has put the focus on a control with the keyboard.
func (u *UI) Navigating() bool { return !u.typing && u.focus != identity{} }

// Focus gives the keyboard to the [UI.TextInput] with this handle, or with nil to nobody.
func (u *UI) Focus(handle *Handle) {
	u.focusState = focusState{focus: identity{handle: handle}, typing: handle != nil, fresh: true}
}

// FocusRing marks r as having the focus.
func (u *UI) FocusRing(r art.Rect, radius float64) { u.Border(r.Inset(-3), radius+3, 2, art.Ink) }

var arrows = []struct {
	key       Key
	direction pixel.Vec
}{{KeyLeft, pixel.V(-1, 0)}, {KeyRight, pixel.V(1, 0)}, {KeyUp, pixel.V(0, -1)}, {KeyDown, pixel.V(0, 1)}}

func (u *UI) moveFocus() {
	// The top layer begins with the surface that its Modal laid over the screen.
	top := max(0, slices.IndexFunc(u.regions, func(r region) bool { return r.id.layer == u.layers }))
	reachable := u.regions[top:]
	current := slices.IndexFunc(reachable, func(r region) bool { return r.id == u.focus && r.role&takesFocus != 0 })
	u.layer = u.topLayer
	if current < 0 && !u.fresh || u.Typing() && u.Take(KeyEscape) {
		u.focus = identity{}
	}
	u.fresh, u.reveal = false, identity{}

	next := -1
	if u.Take(KeyTab) {
		next = u.inOrder(reachable, current)
	}
	for _, arrow := range arrows {
		switch {
		case !u.Take(arrow.key):
		case current < 0:
			next = u.inOrder(reachable, current)
		default:
			next = nearest(reachable, reachable[current].box, arrow.direction)
		}
	}
	if next >= 0 {
		to := reachable[next]
		u.focusState = focusState{focus: to.id, typing: to.role&takesText != 0, reveal: to.id}
		u.Sound.Play(tickSound)
	}
}

// inOrder returns the control drawn after current, or with Shift the one before.
func (u *UI) inOrder(regions []region, current int) int {
	n, step := len(regions), 1
	if u.input.Shift {
		current, step = max(current, 0), n-1
	}
	for range n {
		if current = (current + step) % n; regions[current].role&takesFocus != 0 {
			return current
		}
	}
	return -1
}

// nearest returns the closest control in a direction, preferring those in line with from.
func nearest(regions []region, from art.Rect, direction pixel.Vec) int {
	best, bestCost := -1, math.Inf(1)
	for i, region := range regions {
		offset := region.box.Centre().Sub(from.Centre())
		gap, aside := math.Abs(offset.X)-(region.box.W+from.W)/2, math.Abs(offset.Y)-(region.box.H+from.H)/2
		if direction.X == 0 {
			gap, aside = aside, gap
		}
		if region.role&takesFocus == 0 || offset.X*direction.X+offset.Y*direction.Y <= 0 || gap < -2 {
			continue
		}
		if cost := gap + 3*max(aside, 0) + offset.Len()/10; cost < bestCost {
			best, bestCost = i, cost
		}
	}
	return best
}
