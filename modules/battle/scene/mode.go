// Package scene puts the ship battle on the menu and the command line.
package scene

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/battle"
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
func (Mode) Emblem() *art.Sprite { return emblem }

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

var emblem = art.NewSprite(56, 56, func(p art.Pen) {
	p.Box(0, 0, 56, 56, 8).Shade(pixel.V(0, 56), art.RGB(0x0a1a2e), pixel.V(56, 0), art.RGB(0x24143f))
	for _, star := range []pixel.Vec{{X: 9, Y: 8}, {X: 30, Y: 6}, {X: 48, Y: 45}, {X: 37, Y: 51}} {
		p.Circle(star.X, star.Y, 0.7).Paint(art.Quiet)
	}
	p.RotateAbout(-0.5, 28, 28)
	p.Shape(10, 22, 0, 24, 10, 26).Shape(10, 30, 0, 32, 10, 34).Paint(art.Blue)
	p.Shape(10, 15, 18, 15, 32, 21, 42, 28, 32, 35, 18, 41, 10, 41).PaintOutlined(art.Panel, 1.5, art.Cyan)
	for i, color := range []pixel.RGBA{art.Blue, art.Green, art.Red, art.Yellow} {
		p.Box(13.5+9*float64(i/2), 20.5+8*float64(i%2), 7, 7, 1).Paint(color)
	}
	p.Lines(46, 28, 54, 28).Outline(2.4, art.Red)
})
