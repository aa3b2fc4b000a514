package scene

import (
	"github.com/alecthomas/kong"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/bridge"
	"github.com/allhands/allhands/modules/battle/internal/command"
	"github.com/allhands/allhands/modules/battle/internal/hangar"
)

type commands struct {
	Play    playCommand     `cmd:"" default:"withargs" help:"Open the set-up screen, or with ships given, the battle; \"play\" may be left out."`
	Run     command.Run     `cmd:"" help:"Play one battle without a window."`
	Odds    command.Odds    `cmd:"" help:"Play many battles on all cores, and count who wins."`
	Balance command.Balance `cmd:"" help:"Check that all pairings make good battles."`
	Soak    command.Soak    `cmd:"" help:"Play many random battles with every invariant on."`
}

// Commands adds "battle" and "ship".
func (Mode) Commands() []kong.Option {
	return []kong.Option{
		kong.DynamicCommand("battle", "The ship battle.", "", &commands{}),
		kong.DynamicCommand("ship", "Hull files.", "", &command.Ship{}),
	}
}

type playCommand struct {
	command.MatchFlags
	Paused bool `help:"Start the battle paused."`
}

func (c *playCommand) Run(open game.Window) error {
	m, err := c.Match()
	if err != nil {
		return err
	}
	return open(func(app *game.App) (game.Scene, error) {
		if c.ShipsGiven() {
			return bridge.Launch(app, m, hangar.BattleOptions(app, c.Paused))
		}
		m.Hulls = battle.Setup{}.Hulls
		return hangar.New(app, m, c.Paused), nil
	})
}
