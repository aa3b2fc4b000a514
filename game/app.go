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
	// Store writes in the background, and tells the player of a failure itself.
	Store store.Store
	Sound *audio.Mixer
	Modes []Mode

	// saved runs ahead of written while a slider is dragged.
	saved, written store.Settings
	overrides      Overrides
	ui             *ui.UI
	scenes         []Scene
	dialogs        []dialog
	notices        []notice
	// question is the engine's own, which outlasts a change of scene.
	question Question
	quitting bool
}

// dialog draws one of the engine's dialogs, and reports whether it is finished.
type dialog func(u *ui.UI) (done bool)

// NewApp returns a game with no scene yet. Push the menu first.
func NewApp(home store.Store, overrides Overrides, modes ...Mode) *App {
	a := &App{Sound: &audio.Mixer{}, Modes: modes, overrides: overrides, ui: ui.New()}
	a.Store = home.InBackground(func(err error) { a.Report(err) })
	a.ui.Sound = a.Sound
	if overrides.Confined {
		a.ui.FileRoot = home.Path("")
	}
	var err error
	a.saved, err = home.LoadSettings()
	a.written = a.saved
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

// AskToQuit is what the window's close button does: it quits, unless a [Guard] on the stack objects.
func (a *App) AskToQuit() {
	for i, scene := range slices.Backward(a.scenes) {
		guard, guards := scene.(Guard)
		if !guards {
			continue
		}
		agreed := false
		guard.AskToLeave(func() { agreed, a.quitting = true, true })
		if !agreed { // its question must be seen
			a.popTo(i + 1)
			a.dialogs = nil
		}
		return
	}
	a.Quit()
}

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
	a.Store.Deliver()
	runner, ok := a.Scene().(Runner)
	if len(a.dialogs) == 0 && !a.question.Open() || ok && runner.KeepsRunning() {
		a.Scene().Update(elapsed)
	}
	a.Scene().Draw(u)
	for i := 0; i < len(a.dialogs); i++ {
		// A dialog may open another, or change the scene and so close them all.
		if a.dialogs[i](u) && i < len(a.dialogs) {
			a.dialogs = slices.Delete(a.dialogs, i, i+1)
		}
	}
	a.question.Draw(u)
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
