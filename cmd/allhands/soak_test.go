package main

import (
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/menu"
)

var (
	soakInputs   = flag.Int("soak.inputs", 1500, "how many random inputs to make")
	soakSeed     = flag.Uint64("soak.seed", 0, "the seed of the first session of random inputs")
	soakSwitches = flag.Int("soak.switches", 30, "how often to switch modes")
)

// sessionLength is how many inputs one start of the game gets.
const sessionLength = 250

func startGame(t testing.TB, home store.Store, language lang.Code) *gametest.Driver {
	app := game.NewApp(home, game.Overrides{Language: language, Confined: true}, modes...)
	app.Push(menu.New(app))
	d := gametest.Drive(t, app)
	d.Wait(2 * gametest.FrameLength)
	return d
}

// clicker clicks and types at random. It aims at texts more often than not, and so gets about.
type clicker struct {
	*gametest.Driver
	dice.Stream
}

func pick[T any](c *clicker, from ...T) T { return from[c.IntN(len(from))] }

func (c *clicker) spot() pixel.Vec {
	captions := slices.DeleteFunc(slices.Clone(c.App.UI().Captions()), func(caption art.Caption) bool {
		return caption.Covered || caption.Seen.X < 110 && caption.Seen.Y < ui.BarHeight // the way back
	})
	if len(captions) > 0 && c.IntN(3) > 0 {
		return pick(c, captions...).Seen.Centre()
	}
	return pixel.V(float64(c.IntN(c.Screen.Width+40)-20), float64(c.IntN(c.Screen.Height+40)-20))
}

func (c *clicker) act() {
	switch roll := c.IntN(100); {
	case roll < 50:
		c.MoveTo(c.spot())
		c.Send(ui.Input{Left: ui.MouseButton{Pressed: true, Released: true}})
	case roll < 56:
		c.Drag(c.spot(), c.spot())
	case roll < 60:
		c.MoveTo(c.spot())
		c.Send(ui.Input{Right: ui.MouseButton{Pressed: true, Released: true}})
	case roll < 66:
		c.Send(ui.Input{Wheel: pixel.V(float64(c.IntN(3)-1), float64(c.IntN(13)-6))})
	case roll < 82:
		key := pick(c, ui.KeyEnter, ui.KeyEnter, ui.KeyEscape, ui.KeyTab, ui.KeySpace, ui.KeyBackspace, ui.KeyDelete,
			ui.KeyLeft, ui.KeyRight, ui.KeyUp, ui.KeyDown, ui.KeyHome, ui.KeyEnd, ui.KeyPageUp, ui.KeyPageDown,
			"F1", "A", "C", "V", "X", "Z", "Y", "S", "O", "R", "1")
		c.Send(ui.Input{Strokes: []ui.Key{key}, Held: []ui.Key{key}, Shift: c.IntN(5) == 0, Control: c.IntN(4) == 0})
	case roll < 94:
		c.Send(ui.Input{Text: pick(c, "]", "]", "[", ".", ",", "+", "-", "n", "f", "o", "l", "c", "7",
			"\"", "{", "}", ":", " ", "größe", "“", "😀", "{{.x}}%s", "99999999999999999999")})
	case roll < 95:
		c.Screen = pick(c, game.Screen{Width: 1024, Height: 640, Density: 1},
			game.Screen{Width: 1280, Height: 720, Density: 1}, game.Screen{Width: 1920, Height: 1080, Density: 1.25})
		c.Send(ui.Input{})
	default:
		for range 8 {
			c.App.Frame(c.Screen, ui.Input{}, time.Second)
		}
	}
}

// openings lead the clicker to the screens that chance alone would seldom reach. A step is
// the key of a text to click, "fastest", or a kept recording.
var openings = []string{
	"battle.title",
	"factory.title",
	"rover.title",
	"battle.title setup.launch fastest result.debrief",
	"factory.title factory.menu.quick",
	"rover.title rover.lessons",
	"battle.title setup.launch",
	"factory.title workshop.menu",
	"battle.title academy.title",
	"voyage.title voyage.set-out",
	"recent.title",
	"battle/internal/recording/testdata/wild-v1.ahrec",
	"factory/internal/recording/testdata/rules-1.ahrec",
	"rover/internal/recording/testdata/starter-v1.ahrec",
}

func (c *clicker) lead(opening string) {
	for step := range strings.FieldsSeq(opening) {
		switch {
		case strings.HasSuffix(step, replay.Extension):
			c.App.Watch(filepath.Join(root, "modules", step))
		case step == "fastest":
			c.Click("16×")
		default:
			c.WaitFor(c.T(step))
			c.Click(c.T(step))
		}
	}
}

func TestRandomInputsNeverPanic(t *testing.T) {
	home, reached := store.At(t.TempDir()), map[string]int{}
	for session := range uint64(*soakInputs / sessionLength) {
		seed := *soakSeed + session
		t.Run(fmt.Sprint("soak.seed=", seed), func(t *testing.T) {
			c := &clicker{startGame(t, home, []lang.Code{lang.English, lang.German}[seed%2]), dice.New(seed, 0, 0, 0)}
			c.lead(openings[seed%uint64(len(openings))])
			for range sessionLength {
				c.act()
				reached[fmt.Sprintf("%T", c.App.Scene())]++
			}
			if missing := c.App.UI().Missing(); len(missing) > 0 {
				t.Errorf("no text for %q", missing)
			}
		})
	}
	for _, scene := range slices.Sorted(maps.Keys(reached)) {
		t.Logf("%7d inputs on %s", reached[scene], scene)
	}
}

// settled returns the goroutines and the bytes in use, once background work has stopped or ten seconds have passed.
func settled(goroutines int) (int, int64) {
	for wait := 0; wait < 1000 && runtime.NumGoroutine() > goroutines; wait++ {
		time.Sleep(10 * time.Millisecond)
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return runtime.NumGoroutine(), int64(memory.HeapAlloc)
}

func TestSwitchingModesLeavesNothingBehind(t *testing.T) {
	idle := runtime.NumGoroutine()
	d := startGame(t, store.At(t.TempDir()), lang.English)
	starts := map[string]string{"battle": "Launch", "factory": "Quick race"}
	visit := func(times int) {
		for i := range times {
			mode := modes[i%len(modes)]
			d.Click(d.T(mode.ID() + ".title"))
			if start, ok := starts[mode.ID()]; ok {
				d.Click(start)
			}
			d.Wait(time.Second / 2)
			d.App.Home()
			d.Wait(2 * gametest.FrameLength)
		}
	}
	visit(2 * len(modes))
	_, before := settled(idle)
	visit(*soakSwitches)
	goroutines, after := settled(idle)
	t.Logf("after %d switches: %d goroutines (%d before), heap %.1f MB (%.1f before)",
		*soakSwitches, goroutines, idle, float64(after)/1e6, float64(before)/1e6)
	// Caches of texts, sprites and courses are bounded, but may still be filling.
	if goroutines > idle || after > before+8<<20 {
		t.Error("something is left behind")
	}
}
