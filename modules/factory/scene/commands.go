//go:build !js

package scene

import (
	"github.com/alecthomas/kong"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/factory/internal/commands"
	"github.com/allhands/allhands/modules/factory/internal/recording"
)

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
