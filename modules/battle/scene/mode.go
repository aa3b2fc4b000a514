// Package scene puts the ship battle on the menu and the command line.
package scene

import (
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/recording"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/missions"
	"github.com/allhands/allhands/modules/battle/internal/screen/play"
	"github.com/allhands/allhands/modules/battle/internal/screen/setup"
)

// Mode is the ship battle.
type Mode struct{}

// ID names the mode.
func (Mode) ID() string { return recording.Mode }

// Emblem is the picture for the menu.
func (Mode) Emblem() *art.Sprite { return model.Emblem }

// Enter opens the set-up screen.
func (Mode) Enter(app *game.App) game.Scene {
	return setup.New(app, scenario.Match{Scenario: battle.Scenario{Seed: cli.RandomSeed()}}, false)
}

// Verify plays a recording again.
func (Mode) Verify(saved *replay.Recording) error { return recording.Verify(saved) }

// Replay shows a recording, and plays on if it is unfinished.
func (Mode) Replay(app *game.App, saved *replay.Recording) (game.Scene, error) {
	t, err := recording.Restore(saved)
	if err != nil {
		return nil, err
	}
	options := setup.BattleOptions(app, t.Match, false)
	if mission := missions.Of(app.Store, t.Match); mission != nil {
		options = missions.BattleOptions(app, mission)
	}
	options.Nested = true
	return play.New(app, t, options), nil
}
