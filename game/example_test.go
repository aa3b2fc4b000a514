package game_test

import (
	"fmt"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
)

// tally is a whole mode: it rolls a die each second, and adds the rolls up.
type tally struct{}

func (tally) ID() string                 { return "tally" }
func (tally) Emblem() *art.Sprite        { return ui.IconDice }
func (tally) Enter(*game.App) game.Scene { return &table{clock: game.NewClock(time.Second, 1, 4)} }

type table struct {
	clock      game.Clock
	rolls, sum int
}

func (t *table) Update(elapsed time.Duration) {
	for range t.clock.Advance(elapsed) {
		roll := dice.New(7, t.rolls, 0, 0)
		t.rolls, t.sum = t.rolls+1, t.sum+roll.D6()
	}
}

func (t *table) Draw(u *ui.UI) {
	screen := u.Bounds()
	t.clock.Controls(u, u.Strip(screen.CutTop(ui.BarHeight)))
	u.Label(screen, lang.N(t.sum), art.Title.Centred())
}

func ExampleMode() {
	app := game.NewApp(store.At("no such folder"), game.Overrides{}, tally{})
	app.Push(tally{}.Enter(app))
	for range 25 {
		app.Frame(game.Screen{Width: 1024, Height: 640, Density: 1}, ui.Input{}, 100*time.Millisecond)
	}
	fmt.Println(app.Scene().(*table).rolls, "rolls")
	// Output: 3 rolls
}
