package ui

import (
	"slices"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/game/lang"
)

// Cursor is a shape of the mouse pointer.
type Cursor uint8

// The pointer's shapes.
const (
	CursorArrow Cursor = iota
	CursorHand
	CursorText
	CursorMove
)

// UI is the screen in one frame: a canvas, the input, and who has the pointer and the keys.
type UI struct {
	*art.Canvas
	*lang.Translator
	Sound     *audio.Mixer
	Clipboard Clipboard
	// Transfer is nil on the desktop, where the player can reach the files anyway.
	Transfer Transfer
	// FileRoot, if not empty, is the folder outside which a [FilePicker] picks nothing.
	FileRoot string
	// ReducedMotion asks for no shaking, drifting, sparks or glides.
	ReducedMotion bool
	// Now is how long the game has run, and Elapsed how long ago the last frame was, in seconds.
	Now, Elapsed float64
	// Cursor is the pointer's shape for this frame.
	Cursor Cursor

	input Input
	// digitsAsked has a bit for each digit that this frame has asked [UI.Typed] about, and digitsInUse for the last.
	digitsAsked, digitsInUse uint16
	pointerState
	focusState
	tooltip tooltipState

	// regions are the touchable places of this frame. The pointer is matched against
	// the last frame's, since only then is it known what lies on top.
	regions, lastRegions []region
	forgotten            bool // the regions belong to a screen that is gone
	// layer counts the dialogs begun so far. Only the last frame's top layer gets input.
	layer, layers, topLayer int
	scrolled                pixel.Vec
	popups                  []func()
	shortened               []string
}

// New returns a UI that speaks English and has a clipboard of its own.
func New() *UI {
	return &UI{Canvas: &art.Canvas{}, Translator: lang.For(lang.English), Clipboard: &MemoryClipboard{}}
}

// BeginFrame takes the frame's input. Call it after [art.Canvas.Begin].
func (u *UI) BeginFrame(input Input, elapsed time.Duration) {
	input.Strokes = slices.Clone(input.Strokes) // widgets use them up
	u.input = input
	u.digitsAsked, u.digitsInUse = 0, u.digitsAsked
	u.Elapsed = elapsed.Seconds()
	u.Now += u.Elapsed
	u.Cursor = CursorArrow
	u.regions, u.lastRegions = u.lastRegions[:0], u.regions
	if u.forgotten {
		u.lastRegions, u.layers, u.forgotten = u.lastRegions[:0], 0, false
	}
	u.topLayer, u.layer, u.layers = u.layers, 0, 0
	u.shortened = u.shortened[:0]
	u.trackPointer()
	u.tooltip.stray = u.tooltip.stray && u.moved.Len() == 0 && !input.Left.Pressed
}

// EndFrame draws what floats above everything, and moves the focus by the keys that are left.
func (u *UI) EndFrame() {
	u.drawPopups()
	u.drawTooltip()
	u.moveFocus()
	if !u.input.Left.Down && !u.input.Middle.Down {
		u.active = identity{}
	}
}

// Forget drops the focus and the rest of the frame's input. Call it when the screen changes.
func (u *UI) Forget() {
	u.input = Input{Pointer: u.input.Pointer}
	u.focus, u.active, u.hot = identity{}, identity{}, identity{}
	u.forgotten, u.tooltip.stray = true, true
}

// Modal draws a layer that takes all input away from what was drawn before.
func (u *UI) Modal(draw func()) {
	u.drawPopups()
	below := u.layer
	u.layers++
	u.layer = u.layers
	u.Surface(u.Bounds())
	draw()
	u.layer = below
}

// Backdrop draws a picture whose widgets get no input at all.
func (u *UI) Backdrop(draw func()) {
	layer, regions := u.layer, len(u.regions)
	u.layer = -1
	draw()
	u.layer, u.regions = layer, u.regions[:regions]
}

// Covered reports whether a dialog or a menu lies over what is being drawn.
func (u *UI) Covered() bool { return !u.awake() }

// awake reports whether the layer being drawn gets input.
func (u *UI) awake() bool { return u.layer == u.topLayer }

func (u *UI) drawPopups() {
	popups := u.popups
	u.popups = nil
	for _, draw := range popups {
		u.Modal(draw)
	}
}

// Shortened lists the labels of this frame that did not fit, for tests of the layout.
func (u *UI) Shortened() []string { return u.shortened }
