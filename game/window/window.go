// Package window shows an app on the desktop. It is the only package that touches the
// graphics, input and sound devices.
package window

import (
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"os/signal"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/ui"
)

// The smallest window that every screen fits.
const (
	MinWidth  = 1024
	MinHeight = 640
)

// ErrNoDisplay is returned when no window can be opened.
var ErrNoDisplay = errors.New("cannot open a window")

// Options say how the window opens.
type Options struct {
	Width, Height int
	Icon          *art.Sprite
	// FrameStats, if not nil, is told the frame times when the window closes.
	FrameStats io.Writer
}

// Run shows the app until the player quits, and then closes it.
// Call it once, from the main goroutine.
func Run(app *game.App, options Options) (err error) {
	defer func() { err = errors.Join(append(app.Close(), err)...) }()
	ebiten.SetWindowTitle("All Hands")
	ebiten.SetWindowSize(options.Width, options.Height)
	ebiten.SetWindowSizeLimits(MinWidth, MinHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetFullscreen(app.Settings().Fullscreen)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if options.Icon != nil {
		ebiten.SetWindowIcon([]image.Image{options.Icon.Image(30), options.Icon.Image(126)})
	}
	app.UI().Clipboard = &systemClipboard{}
	app.UI().SetBaking(art.BakeInBackground)
	stopSound := playSound(app.Sound)
	defer stopSound()

	w := &window{app: app, fullscreen: app.Settings().Fullscreen, signals: make(chan os.Signal, 1)}
	w.stats.enabled = options.FrameStats != nil
	signal.Notify(w.signals, cli.EndSignals()...)
	defer signal.Stop(w.signals)
	err = ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "All Hands", X11InstanceName: "allhands"})
	if err != nil && w.frame == nil {
		return fmt.Errorf("%w: %s", ErrNoDisplay, displayTrouble(err))
	}
	if w.stats.enabled {
		w.stats.print(options.FrameStats)
	}
	return err
}

// window is the app as Ebitengine sees it.
type window struct {
	app        *game.App
	screen     game.Screen
	devices    devices
	renderer   renderer
	stats      frameStats
	signals    chan os.Signal
	pacer      pacer
	frame      *art.Frame
	stale      bool // the window does not show frame yet
	drawn      time.Time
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

func (w *window) Update() error {
	if ebiten.IsWindowBeingClosed() {
		w.app.AskToQuit()
	}
	if w.app.Quitting() || len(w.signals) > 0 {
		return ebiten.Termination
	}
	now := time.Now()
	input := w.devices.read(now, w.screen.Density)
	elapsed, due := w.pacer.due(now, input)
	if !due && !w.stale {
		return nil
	}
	w.stats.beginFrame(elapsed)
	defer w.stats.addWork(now)

	frame, changed := w.app.Frame(w.screen, input, elapsed)
	if w.frame = frame; changed {
		w.stale = true
		w.pacer.stir()
		w.app.UI().NoteFrameTime(elapsed)
	}
	if err := w.renderer.upload(frame); err != nil {
		return err
	}
	if slices.Contains(input.Strokes, "F12") {
		w.saveScreenshot()
	}
	if wanted := w.app.Settings().Fullscreen; wanted != w.fullscreen {
		w.fullscreen = wanted
		ebiten.SetFullscreen(wanted)
	}
	if wanted := w.app.UI().Cursor; wanted != w.cursor {
		w.cursor = wanted
		ebiten.SetCursorShape(cursors[wanted])
	}
	return nil
}

// Draw only marks Ebitengine's offscreen image as changed, without which Ebitengine rests.
// The frame itself goes straight to the screen, which saves copying every pixel once more.
func (w *window) Draw(offscreen *ebiten.Image) {
	// Without a compositor, what another window covered stays covered until it is drawn again.
	const refresh = 3 * time.Second
	if focused := ebiten.IsFocused(); w.stale || focused != w.focused || time.Since(w.drawn) > refresh {
		w.stale, w.focused, w.drawn = false, focused, time.Now()
		offscreen.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image).Clear()
	}
}

func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	defer w.stats.addWork(time.Now())
	w.renderer.draw(screen, w.frame)
}

func (w *window) Layout(width, height int) (int, int) {
	x, y := w.LayoutF(float64(width), float64(height))
	return int(x), int(y)
}

func (w *window) LayoutF(width, height float64) (float64, float64) {
	deviceScale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		deviceScale = monitor.DeviceScaleFactor()
	}
	width, height = math.Round(width*deviceScale), math.Round(height*deviceScale)
	screen := game.Screen{Width: int(width), Height: int(height), Density: density(width, height, deviceScale)}
	w.screen, w.stale = screen, w.stale || screen != w.screen
	return width, height
}

// density grows with the window in quarter steps, so that a large screen shows a little more
// and everything larger. It always leaves room for the smallest layout.
func density(width, height, deviceScale float64) float64 {
	roomy := math.Floor(4*min(width/1440, height/810)) / 4
	return min(max(roomy, deviceScale), width/MinWidth, height/MinHeight)
}
