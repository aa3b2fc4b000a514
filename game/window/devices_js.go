package window

import (
	"strings"
	"syscall/js"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/window/internal/input"
)

var (
	page     = js.Global()
	document = page.Get("document")
)

// listen hears an event before Ebitengine does.
func listen(target js.Value, event string, hear func(event js.Value)) {
	options := page.Get("Object").New()
	options.Set("capture", true)
	options.Set("passive", false)
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0])
		return nil
	}), options)
}

// devices hears the page's events themselves. They come one by one and in order, which
// Ebitengine's state per tick does not keep: it loses a quick tap altogether.
type devices struct {
	queue    input.Queue
	window   *window
	keyboard *keyboard
	shown    bool
}

func newDevices(w *window) *devices {
	d := &devices{window: w}
	navigator := page.Get("navigator")
	if strings.Contains(navigator.Get("userAgent").String(), "Mac OS") {
		d.queue.System = "darwin"
	}
	d.keyboard = newKeyboard(&d.queue)
	w.app.UI().Clipboard, w.app.UI().Transfer = d.keyboard, newTransfer(w, &d.queue)
	for _, event := range []string{"pointerdown", "pointermove", "pointerup", "pointercancel"} {
		listen(page, event, d.hearPointer)
	}
	listen(page, "wheel", d.hearWheel)
	// The goroutine runs before the page gets the thread back, but unlike a listener it may wait.
	listen(page, "pagehide", func(js.Value) { go w.closeApp() }) //nolint:errcheck // nobody is left to tell

	settings := w.app.Settings()
	w.fullscreen = false // a page may not begin so
	settings.Fullscreen = false
	switch {
	case settings.Language != "":
	case strings.HasPrefix(navigator.Get("language").String(), "de"):
		settings.Language = lang.German
	case page.Get("location").Get("hash").String() != "": // a guest skips the menu's question
		settings.Language = lang.English
	}
	if settings != w.app.Settings() {
		w.app.ChangeSettings(settings)
	}
	return d
}

// read has nothing to add to what the listeners have queued.
func (*devices) read(time.Time) {}

// uncovered is never so: the browser keeps the picture.
func (*devices) uncovered() bool { return false }

// show is told the state of the game after its frames.
func (d *devices) show(app *game.App) {
	if !d.shown {
		d.shown = true
		document.Get("body").Get("classList").Call("add", "playing")
	}
	if d.queue.Empty() {
		d.keyboard.follow(app.UI().Typing())
	}
	d.describe(app)
}

func (d *devices) hearPointer(event js.Value) {
	at := pixel.V(event.Get("clientX").Float(), event.Get("clientY").Float())
	at = at.Scaled(page.Get("devicePixelRatio").Float())
	if event.Get("pointerType").String() == "mouse" {
		d.queue.Point(at)
		down := event.Get("buttons").Int()
		for button, bit := range [...]int{input.Left: 1, input.Middle: 4, input.Right: 2} {
			d.queue.SetButton(input.Button(button), down&bit != 0)
		}
		return
	}
	id := event.Get("pointerId").Int()
	switch event.Get("type").String() {
	case "pointerdown":
		d.queue.Touch(id, at)
	case "pointermove":
		d.queue.Slide(id, at)
	case "pointerup":
		d.queue.Lift(id, false)
		d.raiseKeyboard(at, event.Get("clientY").Float())
	default:
		d.queue.Lift(id, true)
	}
}

// raiseKeyboard cannot wait for the next frame: a phone shows its keyboard only in answer to a touch.
func (d *devices) raiseKeyboard(at pixel.Vec, top float64) {
	w := d.window
	if !w.appLock.TryLock() {
		return
	}
	takesText := w.app.UI().TakesTextAt(at.Scaled(1 / w.surface.screenFor(w.app.Scene()).Density))
	w.appLock.Unlock()
	if takesText {
		d.keyboard.raise(top)
	}
}

func (d *devices) hearWheel(event js.Value) {
	perNotch := [...]float64{100, 3, 1}[event.Get("deltaMode").Int()] // pixels, lines or pages
	d.queue.Turn(pixel.V(event.Get("deltaX").Float(), event.Get("deltaY").Float()).Scaled(-1 / perNotch))
}
