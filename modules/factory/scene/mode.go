// Package scene puts the factory race on the menu and on the command line.
package scene

import (
	"github.com/alecthomas/kong"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/factory/internal/commands"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/recording"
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

// Commands adds "factory" and the commands below it.
func (Mode) Commands() []kong.Option {
	return []kong.Option{kong.DynamicCommand(recording.Mode, "The factory race.", "", &commandSet{})}
}

type commandSet struct {
	Play    playCommand      `cmd:"" default:"withargs" help:"Open the race's menu; \"play\" may be left out."`
	Race    commands.Race    `cmd:"" help:"Race AutoBots against each other."`
	Check   commands.Check   `cmd:"" help:"Validate a tile or course, and draw it as text."`
	Resolve commands.Resolve `cmd:"" help:"Play out rounds that are given as JSON."`
	Soak    commands.Soak    `cmd:"" help:"Check the invariants over many random races."`
	Serve   commands.Serve   `cmd:"" help:"Run a dedicated server."`
	Bot     commands.Bot     `cmd:"" help:"Let an AutoBot join a server."`
	Join    joinCommand      `cmd:"" help:"Join a game on a server."`
	Watch   watchCommand     `cmd:"" help:"Watch a game on a server."`
}

type playCommand struct {
	cli.SeedFlag
}

func (c *playCommand) Run(open game.Window) error {
	return open(func(app *game.App) (game.Scene, error) { return newMenu(app, c.SeedFlag), nil })
}
