package play

import (
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
)

// Backdrop shows race after race as a silent picture.
type Backdrop struct {
	app    *game.App
	next   func() (Table, error)
	screen *Screen
}

// NewBackdrop returns a backdrop that gets each of its races from next. They must need no person.
func NewBackdrop(app *game.App, next func() (Table, error)) *Backdrop {
	return &Backdrop{app: app, next: next}
}

// Update plays on, unless the player has asked for reduced motion.
func (b *Backdrop) Update(elapsed time.Duration) {
	if b.screen == nil || b.screen.finished() {
		table, err := b.next()
		if b.app.Report(err) {
			return
		}
		b.screen = newScreen(b.app, table)
		b.screen.mixer = nil
	}
	if !b.app.UI().ReducedMotion {
		b.screen.Update(elapsed)
	}
}

// Draw shows the board in r.
func (b *Backdrop) Draw(u *ui.UI, r art.Rect) {
	if b.screen != nil {
		u.Backdrop(func() { b.screen.drawStage(u, r) })
	}
}
