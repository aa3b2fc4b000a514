//go:build !js

package scene

import (
	"github.com/alecthomas/kong"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/modules/battle/internal/commands"
	"github.com/allhands/allhands/modules/battle/internal/screen/missions"
	"github.com/allhands/allhands/modules/battle/internal/screen/play"
	"github.com/allhands/allhands/modules/battle/internal/screen/setup"
)

type battleCommands struct {
	Play     playCommand       `cmd:"" default:"withargs" help:"Open the set-up, or a given battle (the default)."`
	Run      commands.Run      `cmd:"" help:"Play one battle without a window."`
	Odds     commands.Odds     `cmd:"" help:"Play many battles on all cores, and count who wins."`
	Balance  commands.Balance  `cmd:"" help:"Check that all pairings make good battles."`
	Check    commands.Check    `cmd:"" help:"Validate a scenario or a rule set."`
	Missions commands.Missions `cmd:"" help:"List the missions."`
	Soak     commands.Soak     `cmd:"" help:"Play many random battles with every invariant on."`
}

// Commands adds "battle" and "ship".
func (Mode) Commands() []kong.Option {
	return []kong.Option{
		kong.DynamicCommand("battle", "The ship battle.", "", &battleCommands{}),
		kong.DynamicCommand("ship", "Hull files.", "", &commands.Ship{}),
	}
}

type playCommand struct {
	commands.MatchFlags
	Captain bool `help:"Command the left side, instead of watching."`
	Paused  bool `help:"Start the battle paused."`
}

func (c *playCommand) Run(open game.Window) error {
	m, mission, err := c.Mission()
	if err != nil {
		return err
	}
	m.Captain = c.Captain
	return open(func(app *game.App) (game.Scene, error) {
		switch {
		case mission != nil && c.Captain:
			return play.Launch(app, m, missions.BattleOptions(app, mission))
		case c.ShipsGiven():
			return play.Launch(app, m, setup.BattleOptions(app, m, c.Paused))
		case c.RulesFlags == commands.RulesFlags{}:
			m.Rules = nil
		}
		m.Ships = nil
		return setup.New(app, m, c.Paused), nil
	})
}
