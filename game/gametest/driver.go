// Package gametest plays scenes without a window, for tests: it finds things by their text,
// clicks, types, listens, and checks the layout. It runs commands without a terminal, too.
package gametest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art/soft"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
)

// FrameLength is the time that each of a Driver's frames takes.
const FrameLength = 50 * time.Millisecond

// Driver is a player without a window. Each of its actions runs the frames that it needs.
type Driver struct {
	App *game.App
	// Screen starts as the smallest window.
	Screen game.Screen

	t       testing.TB
	pointer pixel.Vec
	film    *soft.Renderer // nil until a picture is asked for
}

// New starts an app with an empty store, on a blank scene in place of the menu.
func New(t testing.TB, language lang.Code, modes ...game.Mode) *Driver {
	app := game.NewApp(store.At(t.TempDir()), game.Overrides{Language: language}, modes...)
	app.Push(blank{})
	return Drive(t, app)
}

// Beside starts a second app on the same store, as a second window does.
func (d *Driver) Beside() *Driver {
	app := game.NewApp(d.App.Store, game.Overrides{Language: d.App.Settings().Language}, d.App.Modes...)
	app.Push(blank{})
	return Drive(d.t, app)
}

// Drive plays an app that already has a scene, and closes it when the test ends.
func Drive(t testing.TB, app *game.App) *Driver {
	app.UI().KeepCaptions()
	t.Cleanup(func() { app.Close() })
	return &Driver{App: app, Screen: game.Screen{Width: 1024, Height: 640, Density: 1}, t: t}
}

type blank struct{}

func (blank) Update(time.Duration) {}
func (blank) Draw(*ui.UI)          {}

// Open pushes a scene and shows it.
func (d *Driver) Open(scene game.Scene) {
	d.App.Push(scene)
	d.settle()
}

// Send runs one frame with input, at the driver's pointer.
func (d *Driver) Send(input ui.Input) {
	input.Pointer = d.pointer
	frame, _ := d.App.Frame(d.Screen, input, FrameLength)
	d.App.Store.Flush() // so that a test can look at the files
	if d.film != nil {
		d.film.Upload(frame)
	}
}

// settle runs frames until what an action opened is drawn and awake.
func (d *Driver) settle() {
	d.Send(ui.Input{})
	d.Send(ui.Input{})
}

// Wait runs frames for a length of game time.
func (d *Driver) Wait(length time.Duration) {
	for range max(length/FrameLength, 1) {
		d.Send(ui.Input{})
	}
}

// WaitFor runs frames until text is seen. It leaves background work a little real time in
// each, and fails the test after 20,000.
func (d *Driver) WaitFor(text string) {
	d.t.Helper()
	for frame := 0; frame < 20_000 && !d.Sees(text); frame++ {
		d.Send(ui.Input{})
		time.Sleep(time.Duration(min(frame, 1000)) * time.Microsecond)
	}
	d.Find(text)
}

// T returns a text in the app's language.
func (d *Driver) T(key string, args ...string) string { return d.App.UI().T(key, args...) }

// Texts returns what can be read on the screen. A button without a label reads as its tip.
func (d *Driver) Texts() (texts []string) {
	for _, caption := range d.App.UI().Captions() {
		if !caption.Covered {
			texts = append(texts, caption.Text)
		}
	}
	return texts
}

// Sees reports whether text is on the screen, even if it is broken over lines.
func (d *Driver) Sees(text string) bool { return strings.Contains(strings.Join(d.Texts(), " "), text) }

// Find returns the place of the topmost text that equals text, or else contains it.
func (d *Driver) Find(text string) pixel.Vec {
	d.t.Helper()
	for _, matches := range []func(string, string) bool{strings.EqualFold, strings.Contains} {
		for _, caption := range slices.Backward(d.App.UI().Captions()) {
			if !caption.Covered && matches(caption.Text, text) {
				return caption.Seen.Centre()
			}
		}
	}
	if !d.Sees(text) {
		d.t.Fatalf("%q is not on the screen, which reads %q", text, d.Texts())
	}
	return d.Find(strings.Fields(text)[0])
}

// MoveTo moves the pointer.
func (d *Driver) MoveTo(to pixel.Vec) {
	d.pointer = to
	d.Send(ui.Input{})
}

// Click clicks on a text.
func (d *Driver) Click(text string) {
	d.t.Helper()
	d.ClickAt(d.Find(text))
}

// ClickAt clicks the left button at a point.
func (d *Driver) ClickAt(at pixel.Vec) { d.Drag(at, at) }

// Drag moves the pointer between two points with the left button down.
func (d *Driver) Drag(from, to pixel.Vec) {
	d.MoveTo(from)
	d.Send(ui.Input{Left: ui.MouseButton{Down: true, Pressed: true}})
	d.pointer = to
	if to != from {
		d.Send(ui.Input{Left: ui.MouseButton{Down: true}})
	}
	d.Send(ui.Input{Left: ui.MouseButton{Released: true}})
	d.settle()
}

// Wheel turns the wheel at a point.
func (d *Driver) Wheel(at pixel.Vec, notches float64) {
	d.MoveTo(at)
	d.Send(ui.Input{Wheel: pixel.V(0, notches)})
	d.settle()
}

// Press strikes keys, one after another.
func (d *Driver) Press(keys ...ui.Key) {
	for _, key := range keys {
		d.Send(ui.Input{Strokes: []ui.Key{key}, Held: []ui.Key{key}})
		d.settle()
	}
}

// Shortcut strikes a key with Control.
func (d *Driver) Shortcut(key ui.Key) {
	d.Send(ui.Input{Strokes: []ui.Key{key}, Control: true})
	d.settle()
}

// Type types text.
func (d *Driver) Type(text string) {
	d.Send(ui.Input{Text: text})
	d.settle()
}
