package camera

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
)

const (
	// ZoomPerNotch is the factor of one notch of the wheel.
	ZoomPerNotch = 1.2
	keySpeed     = 700 // layout units a second
)

var panKeys = []struct {
	arrow, letter ui.Key
	moves         pixel.Vec
}{
	{ui.KeyLeft, "A", pixel.V(1, 0)}, {ui.KeyRight, "D", pixel.V(-1, 0)},
	{ui.KeyUp, "W", pixel.V(0, 1)}, {ui.KeyDown, "S", pixel.V(0, -1)},
}

// Steer moves the camera as every mode does: by drag, wheel, arrows, WASD, + and -, and
// with Home to frame everything. The touch is that of a [ui.UI.Surface] over the viewport; clear
// its Drag while a tool has the button. Steer reports whether the player panned or zoomed.
func (c *Camera) Steer(u *ui.UI, touch ui.Touch, everything art.Rect) (moved bool) {
	if c.Zoom == 0 {
		c.Frame(everything)
	}
	pan, factor := c.Asked(u, touch)
	if pan != pixel.ZV {
		c.Pan(pan)
	}
	if factor != 1 {
		about := u.Pointer()
		if !c.Viewport.Has(about) {
			about = c.Viewport.Centre()
		}
		c.ZoomAbout(about, factor)
	}
	if u.Pressed(ui.KeyHome) {
		c.GlideToFrame(everything)
	}
	if u.ReducedMotion {
		c.Glide(math.Inf(1))
	} else {
		c.Glide(u.Elapsed)
	}
	return pan != pixel.ZV || factor != 1
}

// Asked returns the pan and the zoom factor that the player asks for in this frame, and applies neither.
func (c *Camera) Asked(u *ui.UI, touch ui.Touch) (pan pixel.Vec, factor float64) {
	pan = touch.Drag
	for _, key := range panKeys {
		// The arrows move the focus once the player has tabbed to a control.
		arrow := !u.Navigating() && (u.Pressed(key.arrow) || u.Holding(key.arrow))
		if arrow || u.Holding(key.letter) {
			pan = pan.Add(key.moves.Scaled(keySpeed * u.Elapsed))
		}
	}
	if touch.Drag != pixel.ZV {
		u.Cursor = ui.CursorMove
	}
	notches := touch.Wheel.Y
	if u.Typed('+') || u.Typed('=') {
		notches++
	}
	if u.Typed('-') {
		notches--
	}
	return pan, math.Pow(ZoomPerNotch, pixel.Clamp(notches, -8, 8))
}
