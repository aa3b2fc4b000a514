//go:build !js

package scene

import (
	"github.com/alecthomas/kong"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/rover/internal/commands"
	"github.com/allhands/allhands/modules/rover/internal/screen/play"
)

// Commands implements [game.Commander].
func (Mode) Commands() []kong.Option {
	return []kong.Option{
		kong.DynamicCommand("rover", "Write rules, and watch a rover live by them.", "", &roverCommands{}),
		kong.DynamicCommand("rules", "Run rule files on facts of your own.", "", &commands.Rules{}),
	}
}

type roverCommands struct {
	Play    window           `cmd:"" default:"withargs" help:"Open the rover game."`
	Run     commands.Run     `cmd:"" help:"Play rules without a window."`
	Check   commands.Check   `cmd:"" help:"List the errors and warnings in rules."`
	Puzzles commands.Puzzles `cmd:"" help:"List the puzzles."`
	Soak    commands.Soak    `cmd:"" help:"Check the game's invariants on many runs."`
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
