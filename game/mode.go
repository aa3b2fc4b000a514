// Package game is the engine that all modes share: a stack of scenes, a fixed-step clock,
// settings, and the interface that a mode implements. It knows no mode.
//
//   - To add a mode, implement [Mode], and any of [Commander], [Replayer] and [Backdropper].
//   - To add a screen, implement [Scene], and any of [Helper], [Leaver] and [Runner].
//   - To play rules in steps, use a [Clock].
//   - To test screens without a window, see package gametest.
package game

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/replay"
)

// Mode is a game on the menu.
type Mode interface {
	// ID is a lower-case word. It names the mode in recordings, and its texts are
	// ID+".title" and ID+".tagline".
	ID() string
	// Emblem is a square picture for the menu.
	Emblem() *art.Sprite
	// Enter returns the mode's first screen.
	Enter(app *App) Scene
}

// Window opens the game's window on the scene that first returns, with the menu below it,
// and returns when the player quits. Check input before calling it, where a mistake
// needs no display to be told.
type Window func(first func(app *App) (Scene, error)) error

// Replayer is a Mode whose games can be recorded.
type Replayer interface {
	// Verify plays a recording again, and names the first step that differs.
	Verify(recording *replay.Recording) error
	// Replay returns a screen that plays a recording.
	Replay(app *App, recording *replay.Recording) (Scene, error)
}

// Joiner is a Mode that invites players with links to the browser game.
type Joiner interface {
	// Join returns the screen that a link leads to.
	Join(app *App, link string) Scene
}

// Backdropper is a Mode that can play itself behind the menu.
type Backdropper interface {
	// Backdrop returns a silent scene that needs no input and never ends.
	// The menu covers the left third of it.
	Backdrop(app *App) Scene
}
