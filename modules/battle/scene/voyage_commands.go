//go:build !js

package scene

import (
	"github.com/alecthomas/kong"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/modules/battle/internal/commands"
	"github.com/allhands/allhands/modules/battle/internal/screen/voyage"
)

type campaignCommands struct {
	Play      campaignCommand            `cmd:"" default:"withargs" help:"Begin a voyage, or go on with it."`
	Run       commands.CampaignRun       `cmd:"" help:"Play voyages without a window, under an automatic captain."`
	Purchases commands.CampaignPurchases `cmd:"" help:"Measure whether a purchase is always right, or never."`
}

// Commands adds "campaign".
func (Voyage) Commands() []kong.Option {
	return []kong.Option{kong.DynamicCommand("campaign", "The voyage.", "", &campaignCommands{})}
}

type campaignCommand struct{ commands.VoyageFlags }

func (c *campaignCommand) Run(open game.Window) error {
	err := c.Check()
	if err != nil {
		return err
	}
	return open(func(app *game.App) (game.Scene, error) {
		return voyage.New(app, voyage.Terms{Seed: c.Seed, Level: &c.Difficulty, Ship: c.Ship}), nil
	})
}
