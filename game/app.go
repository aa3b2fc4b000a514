package game

import (
	"slices"
	"time"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
)

// longestFrame keeps a stall, such as a sleeping laptop, from playing a burst of steps.
const longestFrame = 250 * time.Millisecond

// Overrides are choices for one run, which are not saved.
type Overrides struct {
	Language         lang.Code
	Mute, Fullscreen bool
	// Confined keeps the game inside its store, and to servers that it has started itself,
	// on loopback. It is for tests that click at random.
	Confined bool
}

// App is the running game. Use it only from the goroutine that calls [App.Frame].
type App struct {
	Store store.Store
	Sound *audio.Mixer
	Modes []Mode

	saved     store.Settings
	overrides Overrides
	ui        *ui.UI
	scenes    []Scene
	dialogs   []dialog
	notices   []notice
	quitting  bool
	// remembered is the time in the name of the last recording.
	remembered time.Time
}

// dialog draws one of the engine's dialogs, and reports whether it is finished.
type dialog func(u *ui.UI) (done bool)

// NewApp returns a game with no scene yet. Push the menu first.
func NewApp(home store.Store, overrides Overrides, modes ...Mode) *App {
	a := &App{Store: home, Sound: &audio.Mixer{}, Modes: modes, overrides: overrides, ui: ui.New()}
	a.ui.Sound = a.Sound
	if overrides.Confined {
		a.ui.FileRoot = home.Path("")
	}
	var err error
	a.saved, err = home.LoadSettings()
	a.applySettings()
	a.Report(err)
	return a
}

// UI returns the widgets' state, for a window or a test.
func (a *App) UI() *ui.UI { return a.ui }

// Confined reports whether [Overrides.Confined] is set.
func (a *App) Confined() bool { return a.overrides.Confined }

// Quit asks the window to close.
func (a *App) Quit() { a.quitting = true }

// Quitting reports whether the player has asked to quit.
func (a *App) Quitting() bool { return a.quitting }

// Screen is the size of a frame in pixels, and how many of them make a layout unit.
type Screen struct {
	Width, Height int
	Density       float64
}

// Frame runs the game for one frame, and returns its picture and whether that changed.
func (a *App) Frame(screen Screen, input ui.Input, elapsed time.Duration) (*art.Frame, bool) {
	elapsed = min(elapsed, longestFrame)
	u := a.ui
	u.Begin(screen.Width, screen.Height, screen.Density)
	u.BeginFrame(input, elapsed)
	if runner, ok := a.Scene().(Runner); len(a.dialogs) == 0 || ok && runner.KeepsRunning() {
		a.Scene().Update(elapsed)
	}
	a.Scene().Draw(u)
	for i := 0; i < len(a.dialogs); i++ {
		// A dialog may open another, or change the scene and so close them all.
		if a.dialogs[i](u) && i < len(a.dialogs) {
			a.dialogs = slices.Delete(a.dialogs, i, i+1)
		}
	}
	a.handleKeys(input)
	a.drawNotices(u)
	u.EndFrame()
	return u.End()
}

func (a *App) handleKeys(input ui.Input) {
	switch {
	case slices.Contains(input.Strokes, "F11"):
		settings := a.Settings()
		settings.Fullscreen = !settings.Fullscreen
		a.ChangeSettings(settings)
	case a.ui.Pressed("F1"):
		a.OpenHelp()
	case a.ui.Pressed(ui.KeyEscape):
		a.Pop()
	}
}
