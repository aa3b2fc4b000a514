package ui

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
)

const (
	dragThreshold     = 4 // units the pointer may wander within a click
	fingerThreshold   = 10
	doubleClickWindow = 0.4
)

// Handle gives a widget an identity that lasts while its rectangle changes.
// Keep one in the widget's state; the zero value is ready.
type Handle struct{ _ byte }

// identity tells widgets apart between frames: by handle, or else by their place.
type identity struct {
	handle     *Handle
	x, y, w, h int
	layer      int
}

type role uint8

const (
	takesWheel role = 1 << iota
	takesFocus
	takesText
	takesFinger // an upright drag that begins on anything inside it
)

type region struct {
	id        identity
	box, seen art.Rect
	role      role
}

type pointerState struct {
	hot, wheelHot, active identity
	// scroller is what a finger would scroll from where it was put down.
	scroller    identity
	last, moved pixel.Vec
	pressedAt   pixel.Vec
	pressTime   float64
	presses     int
	dragging    bool
}

// Touch is what the player is doing to a rectangle.
type Touch struct {
	// Hovered is set while the pointer is on it, and nothing lies on top.
	Hovered bool
	// Pressed is set in the frame in which the left button goes down on it, and Held from
	// then until the button comes up.
	Pressed, Held bool
	// Presses counts quick presses on one spot, so it is 2 for a double click.
	Presses int
	// Clicked is set when the button comes up on it, or Enter or Space is struck while Focused.
	Clicked      bool
	RightClicked bool
	// Dragging is set once the pointer has moved on with the left or middle button down.
	// Drag is how far it went in this frame.
	Dragging bool
	Drag     pixel.Vec
	// Wheel is only given to a Surface or a TextInput.
	Wheel   pixel.Vec
	Focused bool
}

// Area returns how the pointer touches r, and keeps the pointer from what lies below.
func (u *UI) Area(r art.Rect) Touch { return u.touch(nil, r, 0) }

// Surface is an Area that also takes the wheel, such as a map. A drag is no click on it.
func (u *UI) Surface(r art.Rect) Touch {
	touch := u.touch(nil, r, takesWheel)
	touch.Clicked = touch.Clicked && !u.dragging
	return touch
}

// Control is an Area that the keyboard can reach and click.
func (u *UI) Control(r art.Rect) Touch {
	touch := u.touch(nil, r, takesFocus)
	if touch.Hovered {
		u.Cursor = CursorHand
	}
	if touch.Focused && (u.Pressed(KeyEnter) || u.Pressed(KeySpace)) {
		touch.Clicked = true
	}
	return touch
}

// TextInput is a Surface that takes the keyboard when it is pressed. While it is Focused,
// read the text from [UI.Input] and use keys up with [UI.Take].
func (u *UI) TextInput(handle *Handle, r art.Rect) Touch {
	return u.textInput(handle, r, takesWheel)
}

func (u *UI) textInput(handle *Handle, r art.Rect, extra role) Touch {
	touch := u.touch(handle, r, takesFocus|takesText|extra)
	if touch.Hovered {
		u.Cursor = CursorText
	}
	if touch.Pressed {
		u.Focus(handle)
		touch.Focused = true
	}
	return touch
}

// TakesTextAt reports whether a press at a point would give a text field the keyboard.
func (u *UI) TakesTextAt(at pixel.Vec) bool {
	for _, region := range slices.Backward(u.regions) {
		if region.seen.Has(at) {
			return region.role&takesText != 0
		}
	}
	return false
}

// Over reports whether the pointer is on r, even if a widget in r has it. A dialog does hide r.
func (u *UI) Over(r art.Rect) bool {
	return u.awake() && r.Intersect(u.Visible()).Has(u.input.Pointer)
}

func (u *UI) touch(handle *Handle, r art.Rect, role role) Touch {
	id := identity{handle: handle}
	if handle == nil {
		id = identity{nil, int(r.X + u.scrolled.X), int(r.Y + u.scrolled.Y), int(r.W), int(r.H), u.layer}
	}
	u.regions = append(u.regions, region{id, r, r.Intersect(u.Visible()), role})
	if !u.awake() {
		return Touch{}
	}
	in := &u.input
	touch := Touch{Focused: u.focus == id && role&takesFocus != 0}
	touch.Hovered = u.hot == id && (u.active == id || u.active == identity{})
	touch.RightClicked = touch.Hovered && in.Right.Pressed
	if u.wheelHot == id {
		touch.Wheel = in.Wheel
	}
	if u.active == id {
		touch.Pressed, touch.Held, touch.Presses = in.Left.Pressed, in.Left.Down || in.Left.Pressed, u.presses
		touch.Clicked = in.Left.Released && touch.Hovered
		// A plain area, such as a disabled button, keeps its tooltip, which may say why nothing happened.
		u.tooltip.stray = u.tooltip.stray || touch.Clicked && role != 0
		touch.Dragging = u.dragging
		if u.dragging {
			touch.Drag = u.moved
		}
	}
	return touch
}

func (u *UI) trackPointer() {
	in := &u.input
	u.moved, u.last = in.Pointer.Sub(u.last), in.Pointer
	u.hot, u.wheelHot = identity{}, identity{}
	var scroller identity
	for _, region := range slices.Backward(u.lastRegions) {
		if !region.seen.Has(in.Pointer) {
			continue
		}
		if u.hot == (identity{}) {
			u.hot = region.id
		}
		if region.role&takesWheel != 0 {
			u.wheelHot = region.id
			if in.Finger && region.role&takesFinger != 0 {
				scroller = region.id
			}
			break
		}
	}
	wandered, threshold := in.Pointer.Sub(u.pressedAt), float64(dragThreshold)
	if in.Finger {
		threshold = fingerThreshold
	}
	switch {
	case in.Left.Pressed || in.Middle.Pressed:
		if u.Now-u.pressTime > doubleClickWindow || wandered.Len() > threshold {
			u.presses = 0
		}
		u.presses++
		u.scroller = scroller
		u.active, u.pressedAt, u.pressTime, u.dragging = u.hot, in.Pointer, u.Now, false
		if u.focus != u.hot {
			u.focus = identity{}
		}
	case u.active != identity{} && !u.dragging && wandered.Len() > threshold:
		// The first step catches up, so that what was grabbed stays under the pointer.
		u.dragging, u.moved = true, wandered
		if u.scroller != (identity{}) && math.Abs(wandered.Y) > math.Abs(wandered.X) {
			u.active = u.scroller
		}
	}
}
