// Package scene puts the factory race on the menu and on the command line.
package scene

import (
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/recording"
	"github.com/allhands/allhands/modules/factory/internal/screen/lobby"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup/local"
)

// Mode is the factory race.
type Mode struct{}

// ID names the mode in recordings and texts.
func (Mode) ID() string { return recording.Mode }

// Emblem is the mode's picture on the menu.
func (Mode) Emblem() *art.Sprite { return draw.Emblem }

// Enter returns the race's own menu.
func (Mode) Enter(app *game.App) game.Scene { return newMenu(app, cli.SeedFlag{}) }

// Verify plays a recording again, and names the first step that differs.
func (Mode) Verify(saved *replay.Recording) error {
	_, err := recording.Restore(saved)
	return err
}

// Replay shows a finished race, or plays on in one that is not.
func (Mode) Replay(app *game.App, saved *replay.Recording) (game.Scene, error) {
	return local.Open(app, saved)
}

// Join asks for a name, and takes a seat at the race that an invitation leads to.
func (Mode) Join(app *game.App, link string) game.Scene {
	return lobby.Join(app, lobby.Guest{Address: link})
}
