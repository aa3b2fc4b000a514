// Package scene puts the rover game on the menu and on the command line.
package scene

import (
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/rover/internal/draw/planet"
	"github.com/allhands/allhands/modules/rover/internal/recording"
	"github.com/allhands/allhands/modules/rover/internal/screen/play"
)

// Mode is the rover game.
type Mode struct{}

// ID implements [game.Mode].
func (Mode) ID() string { return recording.Mode }

// Emblem implements [game.Mode].
func (Mode) Emblem() *art.Sprite { return planet.Emblem }

// Enter implements [game.Mode].
func (Mode) Enter(app *game.App) game.Scene { return play.New(app, "", cli.RandomSeed()) }

// Verify implements [game.Replayer].
func (Mode) Verify(file *replay.Recording) error {
	_, err := recording.Restore(file)
	return err
}

// Replay implements [game.Replayer].
func (Mode) Replay(app *game.App, file *replay.Recording) (game.Scene, error) {
	run, err := recording.Restore(file)
	if err != nil {
		return nil, err
	}
	return play.Replay(app, run), nil
}
