//go:build !js

package window

import (
	"io/fs"
	"runtime"
	"time"

	"github.com/faiface/pixel"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/game/window/internal/input"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 35 * time.Millisecond
)

// devices reads the mouse and the keyboard of a desktop.
type devices struct {
	queue  input.Queue
	typist input.Typist
	// log has every key press in order. Where it is nil, Ebitengine's one press per key and tick must do.
	log *keyLog
	// The log takes over after a tick in which it has heard nothing, so that no key counts twice or never.
	begun, logging bool
	lastKey        ebiten.Key
	nextRepeat     time.Time
}

func newDevices(w *window) *devices {
	w.app.UI().Clipboard = newSystemClipboard(w.app.Report)
	return &devices{queue: input.Queue{System: runtime.GOOS}}
}

// read adds to the queue what has happened since the last tick.
func (d *devices) read(now time.Time) {
	modifiers := input.Modifiers{
		Shift: ebiten.IsKeyPressed(ebiten.KeyShift), Control: ebiten.IsKeyPressed(ebiten.KeyControl),
		Alt: ebiten.IsKeyPressed(ebiten.KeyAlt), Meta: ebiten.IsKeyPressed(ebiten.KeyMeta),
	}
	var held []ui.Key
	for _, key := range inpututil.AppendPressedKeys(nil) {
		held = append(held, input.Place(key.String()))
	}
	d.queue.Hold(held, modifiers)
	d.readMouse()

	struck, text := inpututil.AppendJustPressedKeys(nil), ebiten.AppendInputChars(nil)
	if d.logging {
		d.typist.Tick(&d.queue, d.log.take(len(struck)+len(text) > 0), text, true)
		return
	}
	d.typist.Tick(&d.queue, d.presses(now, struck, modifiers), text, false)
	d.logging = d.log != nil && len(d.log.take(true)) == 0
	if !d.begun {
		d.begun, d.log = true, openKeyLog()
	}
}

// uncovered reports, once, that the window has lost its picture.
func (d *devices) uncovered() bool {
	if d.log == nil || !d.log.uncovered {
		return false
	}
	d.log.uncovered = false
	return true
}

// show is told the state of the game after its frames. A desktop has no use for it.
func (*devices) show(*game.App) {}

var buttons = [...]ebiten.MouseButton{
	input.Left: ebiten.MouseButtonLeft, input.Middle: ebiten.MouseButtonMiddle, input.Right: ebiten.MouseButtonRight,
}

func (d *devices) readMouse() {
	d.queue.Point(pixel.V(ebiten.CursorPositionF()))
	for i, button := range buttons {
		if inpututil.IsMouseButtonJustPressed(button) {
			d.queue.SetButton(input.Button(i), false)
			d.queue.SetButton(input.Button(i), true)
		}
		// A click within one tick reads as down until the next.
		d.queue.SetButton(input.Button(i), ebiten.IsMouseButtonPressed(button))
	}
	d.queue.Turn(pixel.V(ebiten.Wheel()))
	d.queue.Drop(droppedFiles())
}

func (d *devices) presses(now time.Time, struck []ebiten.Key, modifiers input.Modifiers) (presses []input.Press) {
	for _, key := range struck {
		presses = append(presses, pressOf(key, modifiers, false))
		d.lastKey, d.nextRepeat = key, now.Add(repeatDelay)
	}
	if !ebiten.IsKeyPressed(d.lastKey) {
		d.nextRepeat = time.Time{}
	}
	if !d.nextRepeat.IsZero() && now.After(d.nextRepeat) {
		presses, d.nextRepeat = append(presses, pressOf(d.lastKey, modifiers, true)), now.Add(repeatInterval)
	}
	return presses
}

func pressOf(key ebiten.Key, modifiers input.Modifiers, repeat bool) input.Press {
	press := input.Press{Place: input.Place(key.String()), Modifiers: modifiers, Repeat: repeat}
	if len(press.Place) == 1 {
		press.Label = ebiten.KeyName(key)
	}
	return press
}

func droppedFiles() (paths []string) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil
	}
	entries, _ := fs.ReadDir(dropped, ".") // what cannot be listed was not dropped
	for _, entry := range entries {
		file, ok := entry.(ebiten.AbsPather)
		if ok {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}
