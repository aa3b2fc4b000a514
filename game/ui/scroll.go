package ui

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
)

const (
	// ScrollBarWidth is the room that a scroll bar takes.
	ScrollBarWidth = 12
	wheelStep      = 48
)

// Scroll is the state of an area that scrolls up and down. The zero value shows the top.
type Scroll struct {
	// Offset is how far the content has moved up. Set it very high to show the end.
	Offset float64
	height float64
	handle Handle
}

// Draw shows in r what draw lays out from the top of content. Draw returns the y at which
// it ended, which is content.Y after cutting everything off its top.
func (s *Scroll) Draw(u *UI, r art.Rect, draw func(content art.Rect) (bottom float64)) {
	role := takesWheel
	if s.height > r.H {
		role |= takesFinger
	}
	touch := u.touch(&s.handle, r, role)
	if u.input.Finger {
		s.Offset -= touch.Drag.Y
	}
	s.Offset -= touch.Wheel.Y * wheelStep
	content := r
	if s.height > r.H {
		if u.Pressed(KeyPageDown) {
			s.Offset += r.H * 0.9
		} else if u.Pressed(KeyPageUp) {
			s.Offset -= r.H * 0.9
		}
		u.ScrollBar(content.CutRight(ScrollBarWidth), &s.Offset, r.H, s.height)
	}
	offset, first := math.Floor(pixel.Clamp(s.Offset, 0, max(s.height-r.H, 0))), len(u.regions)
	content.Y -= offset

	u.Save()
	u.Clip(r.Inset(-3)) // room for focus rings
	u.scrolled.Y += offset
	s.height = draw(content) - content.Y
	u.scrolled.Y -= offset
	u.Restore()
	s.Offset = pixel.Clamp(s.Offset, 0, max(s.height-r.H, 0))

	if i := slices.IndexFunc(u.regions[first:], func(r region) bool { return r.id == u.reveal }); i >= 0 {
		box := u.regions[first+i].box
		s.Offset += box.Y - box.Within(r).Y
	}
}

// List shows count rows of one height in r, and calls row for those that are near enough to see.
func (s *Scroll) List(u *UI, r art.Rect, count int, rowHeight float64, row func(i int, r art.Rect)) {
	s.height = float64(count) * rowHeight
	s.Offset = pixel.Clamp(s.Offset, 0, max(s.height-r.H, 0))
	s.Draw(u, r, func(content art.Rect) float64 {
		// One more at each end lets the focus walk out of sight.
		for i := max(0, int(s.Offset/rowHeight)-1); i < min(count, int((s.Offset+r.H)/rowHeight)+2); i++ {
			row(i, art.R(content.X, content.Y+float64(i)*rowHeight, content.W, rowHeight))
		}
		return content.Y + s.height
	})
}

// ScrollBar draws a bar along the longer side of r, for a view that shows seen out of
// total, from offset on. It reports whether the player moved it.
func (u *UI) ScrollBar(r art.Rect, offset *float64, seen, total float64) bool {
	if total <= seen {
		return false
	}
	touch, upright := u.Area(r), r.H > r.W
	start, length, pointer, drag := r.X, r.W, u.Pointer().X, touch.Drag.X
	if upright {
		start, length, pointer, drag = r.Y, r.H, u.Pointer().Y, touch.Drag.Y
	}
	size := max(min(24, length/2), length*seen/total)
	perUnit := (total - seen) / (length - size)
	if at := start + *offset/perUnit; touch.Pressed && (pointer < at || pointer > at+size) {
		*offset = (pointer - start - size/2) * perUnit
	}
	if touch.Held {
		*offset = pixel.Clamp(*offset+drag*perUnit, 0, total-seen)
	}
	at := start + pixel.Clamp(*offset/perUnit, 0, length-size)
	thumb := art.R(at, r.Centre().Y-3, size, 6)
	if upright {
		thumb = art.R(r.Centre().X-2, at, 6, size)
	}
	color := art.Mix(art.Edge, art.Quiet, 0.35)
	if touch.Held {
		color = Accent
	} else if touch.Hovered {
		color = art.Quiet
	}
	u.Rounded(thumb, 3, color)
	return touch.Held
}
