// Package scene puts the rover game on the menu and on the command line.
package scene

import (
	"github.com/alecthomas/kong"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/rover/internal/commands"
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

// Commands implements [game.Commander].
func (Mode) Commands() []kong.Option {
	return []kong.Option{
		kong.DynamicCommand("rover", "Write rules, and watch a rover live by them.", "", &roverCommands{}),
		kong.DynamicCommand("rules", "Run rule files on facts of your own.", "", &commands.Rules{}),
	}
}

type roverCommands struct {
	Play  window         `cmd:"" default:"withargs" help:"Open the rover game."`
	Run   commands.Run   `cmd:"" help:"Play rules without a window."`
	Check commands.Check `cmd:"" help:"List the errors and warnings in rules."`
	Soak  commands.Soak  `cmd:"" help:"Check the game's invariants on many runs."`
}

type window struct {
	Rules string `arg:"" optional:"" help:"A rule file, or starter, classic or explorer. It is reloaded when it changes."`
	cli.SeedFlag
}

// Run opens the window even on rules with mistakes: the editor is the place to mend them.
func (c *window) Run(open game.Window) error {
	if c.Rules != "" {
		if _, err := commands.ReadRules(c.Rules); err != nil {
			return err
		}
	}
	return open(func(app *game.App) (game.Scene, error) { return play.New(app, c.Rules, c.TakeSeed()), nil })
}
