package scene

import (
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/camera"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

const (
	// backdropRange is close, so that the shooting starts soon.
	backdropRange = 8
	fadeSeconds   = 1.0
)

// backdrop plays one battle after another behind the menu.
type backdrop struct {
	seed  uint64
	play  *stage.Playback
	field *stage.Field
	// shown rises to 1 when a battle begins, and falls after it has ended.
	shown float64
}

// Backdrop plays battles behind the menu.
func (Mode) Backdrop(*game.App) game.Scene {
	b := &backdrop{seed: cli.RandomSeed(), shown: 1}
	b.beginBattle()
	return b
}

func (b *backdrop) beginBattle() {
	b.seed++
	hulls := ship.Classes()[1:]
	m := scenario.New(hulls[1], hulls[b.seed%uint64(len(hulls))], b.seed)
	m.Range = backdropRange
	t, _ := timeline.New(m) // the classes make a valid match
	b.play, b.field = stage.NewPlayback(t), stage.NewField(m.Hulls)
	b.field.Unlabelled = true
}

func (b *backdrop) Update(elapsed time.Duration) {
	b.play.Update(elapsed, nil)
	if b.play.Finale() < 1 {
		b.shown = min(b.shown+elapsed.Seconds()/fadeSeconds, 1)
	} else if b.shown -= elapsed.Seconds() / fadeSeconds; b.shown <= 0 {
		b.beginBattle()
	}
}

// Draw tilts the ships, so that they fill the room beside the menu.
func (b *backdrop) Draw(u *ui.UI) {
	const tilt = -0.5
	screen := u.Bounds()
	stage.DrawSky(u.Canvas, screen, pixel.Vec{})
	screen.CutLeft(max(screen.W/3, 380))
	lens := camera.Camera{Viewport: screen.Inset(ui.Margin), MinZoom: 1, MaxZoom: 40}
	lens.Frame(b.field.Bounds())
	u.Save()
	defer u.Restore()
	u.Fade(b.shown)
	u.Transform(screen.Centre(), lens.Zoom*0.96, tilt)
	u.Transform(lens.Centre.Scaled(-1), 1, 0)
	b.field.Draw(u, b.play.Moment())
}
