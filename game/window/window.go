// Package window shows an app on the desktop or in a browser. It is the only package that touches the
// graphics, input and sound devices.
package window

import (
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
)

// ErrNoDisplay is returned when no window can be opened.
var ErrNoDisplay = errors.New("cannot open a window")

// instanceName is the window's name to an X server.
const instanceName = "allhands"

// Options say how the window opens.
type Options struct {
	Width, Height int
	Icon          *art.Sprite
	// FrameStats, if not nil, is told the frame times when the window closes.
	FrameStats io.Writer
}

// Run shows the app until the player quits, and then closes it.
// Call it once, from the main goroutine.
func Run(app *game.App, options Options) error {
	w := &window{app: app, fullscreen: app.Settings().Fullscreen, chores: make(chan func(), 64)}
	w.stats.enabled = options.FrameStats != nil
	w.devices = newDevices(w)
	app.UI().SetBaking(art.BakeInBackground)
	debug.SetGCPercent(50) // a large bake would else double the heap
	defer w.watchForTheEnd()()
	defer playSound(app.Sound, func() { w.later(func() { app.Report(lang.P("window.sound-lost")) }) })()

	configure(options, w.fullscreen)
	names := ebiten.RunGameOptions{X11ClassName: "All Hands", X11InstanceName: instanceName}
	err := ebiten.RunGameWithOptions(w, &names)
	if err != nil && !w.drawn {
		err = errors.Join(append(app.Problems(), fmt.Errorf("%w: %s", ErrNoDisplay, displayTrouble(err)))...)
	} else if w.stats.enabled {
		w.stats.print(options.FrameStats)
	}
	return errors.Join(err, w.closeApp())
}

func configure(options Options, fullscreen bool) {
	var room image.Point
	monitor := ebiten.Monitor()
	if monitor != nil {
		room = image.Pt(monitor.Size())
	}
	size, least := fit(image.Pt(options.Width, options.Height), room, deviceScale())
	ebiten.SetWindowTitle("All Hands")
	ebiten.SetWindowSizeLimits(least.X, least.Y, -1, -1)
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetFullscreen(fullscreen)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if options.Icon != nil {
		ebiten.SetWindowIcon([]image.Image{options.Icon.Image(30), options.Icon.Image(126)})
	}
}

func deviceScale() float64 {
	monitor := ebiten.Monitor()
	if monitor == nil {
		return 1
	}
	return monitor.DeviceScaleFactor()
}

// window is the app as Ebitengine sees it.
type window struct {
	// app belongs to whoever holds appLock. Others send it chores.
	app     *game.App
	appLock sync.Mutex
	chores  chan func()

	toldToEnd atomic.Bool
	closing   sync.Once
	unsaved   error

	surface  surface
	devices  *devices
	renderer renderer
	stats    frameStats
	pacer    pacer
	// running is the turn that is not finished yet.
	running *turn
	stale   bool // the window does not show the renderer's frame yet
	resized bool
	drawn   bool
	// ending is what Update returns from now on.
	ending     error
	focused    bool
	fullscreen bool
	cursor     ui.Cursor
}

var cursors = [...]ebiten.CursorShapeType{
	ui.CursorArrow: ebiten.CursorShapeDefault,
	ui.CursorHand:  ebiten.CursorShapePointer,
	ui.CursorText:  ebiten.CursorShapeText,
	ui.CursorMove:  ebiten.CursorShapeMove,
}

// slowTurn is how long a tick waits for the game before it reads input again.
const slowTurn = 20 * time.Millisecond

func (w *window) Update() error {
	if w.toldToEnd.Load() {
		return ebiten.Termination
	}
	if ebiten.IsWindowBeingClosed() {
		w.later(w.app.AskToQuit)
	}
	if w.drawn && !w.stale && w.renderer.batches != nil {
		w.stats.noteShown()
	}
	now := time.Now()
	w.devices.read(now)
	if w.running == nil {
		w.begin(now)
	}
	if w.running != nil {
		select {
		case <-w.running.done:
			w.finish()
		case <-time.After(slowTurn):
		}
	}
	if w.running == nil {
		time.Sleep(w.pacer.nap(now))
	}
	return w.ending
}

// begin starts a turn, if one is due.
func (w *window) begin(now time.Time) {
	inputs := w.devices.queue.Take()
	elapsed, due := w.pacer.due(now, inputs[0])
	if !due && !w.resized && len(w.chores) == 0 {
		return
	}
	w.stats.beginFrame(elapsed)
	w.running, w.resized = &turn{inputs: inputs, surface: w.surface, elapsed: elapsed, done: make(chan struct{})}, false
	go w.play(w.running)
}

// finish shows the devices what a turn has come to.
func (w *window) finish() {
	t := w.running
	defer w.stats.addWork(time.Now().Add(-t.work))
	w.running = nil
	if t.changed {
		w.renderer.take(t.frame)
		w.stale = true
		w.pacer.stir()
	}
	w.ending = w.renderer.upload(t.uploads)
	if t.quitting {
		w.ending = ebiten.Termination
	}
	if t.struck("F12") {
		w.saveScreenshot()
	}
	if t.fullscreen != w.fullscreen {
		w.fullscreen = t.fullscreen
		ebiten.SetFullscreen(t.fullscreen)
	}
	if t.cursor != w.cursor {
		w.cursor = t.cursor
		ebiten.SetCursorShape(cursors[t.cursor])
	}
}

// Draw only marks Ebitengine's offscreen image as changed, without which Ebitengine rests.
// The frame itself goes straight to the screen, which saves copying every pixel once more.
func (w *window) Draw(offscreen *ebiten.Image) {
	focused := ebiten.IsFocused()
	if w.devices.uncovered() || w.stale || focused != w.focused {
		w.stale, w.focused, w.drawn = false, focused, true
		offscreen.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image).Clear()
	}
}

func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	defer w.stats.addWork(time.Now())
	w.renderer.draw(screen)
}

func (w *window) Layout(width, height int) (int, int) {
	x, y := w.LayoutF(float64(width), float64(height))
	return int(x), int(y)
}

func (w *window) LayoutF(width, height float64) (float64, float64) {
	scale := deviceScale()
	now := surface{math.Round(width * scale), math.Round(height * scale), scale}
	w.surface, w.resized = now, w.resized || now != w.surface
	return now.width, now.height
}
