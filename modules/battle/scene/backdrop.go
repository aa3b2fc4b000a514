package scene

import (
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

const (
	// backdropRange is close, so that the shooting starts soon.
	backdropRange = 8
	fadeSeconds   = 1.0
)

// backdrop plays one battle after another behind the menu.
type backdrop struct {
	seed uint64
	play *stage.Playback
	view *world.View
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
	b.play, b.view = stage.NewPlayback(t), world.New(t.State(0))
	b.view.Bare = true
}

func (b *backdrop) Update(elapsed time.Duration) {
	b.play.Update(elapsed, nil)
	if b.play.Finale() < 1 {
		b.shown = min(b.shown+elapsed.Seconds()/fadeSeconds, 1)
		return
	}
	b.shown -= elapsed.Seconds() / fadeSeconds
	if b.shown <= 0 {
		b.beginBattle()
	}
}

// Draw keeps close to one ship, in the room beside the menu, so that its crew can be seen at work.
func (b *backdrop) Draw(u *ui.UI) {
	const squaresHigh = 76
	m, open := b.play.Moment(), u.Bounds()
	open.CutLeft(max(open.W/3, 380))
	b.view.Layout = world.Layout{Screen: u.Bounds(), Open: open}
	if hero := b.view.Focus[team.Left]; !m.Gone(hero) {
		b.view.Follow(hero, max(open.H/squaresHigh, world.RoofsOffAt))
	}
	b.view.Glide(u, m)
	b.view.Draw(u, m)
	if b.shown < 1 {
		u.Fill(u.Bounds(), art.Space.Scaled(1-b.shown))
	}
}
