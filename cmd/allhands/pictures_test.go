package main

import (
	"bytes"
	"flag"
	"fmt"
	"image/png"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
)

var pictures = flag.Bool("pictures", false, "remake the README's pictures")

// aside is where the pointer points at nothing.
var aside = pixel.V(-1, -1)

// film is a command that is played without a window, and the frames that have been taken of it.
type film struct {
	*gametest.Driver
	t      *testing.T
	frames []string
}

func newFilm(t *testing.T, command string) *film {
	f := &film{Driver: gametest.New(t, lang.English, modes...), t: t}
	f.Screen.Width, f.Screen.Height = 1280, 720
	var options []kong.Option
	for _, mode := range modes {
		options = append(options, mode.(game.Commander).Commands()...)
	}
	open := game.Window(func(enter func(*game.App) (game.Scene, error)) error {
		scene, err := enter(f.App)
		if err == nil {
			f.Open(scene)
		}
		return err
	})
	f.MoveTo(aside)
	f.check(f.App.Store.Write("battle/hints.json", []byte(`{"seen": ["ask", "markers", "queue", "ooc"]}`)))
	line, err := kong.Must(&grammar{}, options...).Parse(strings.Fields(command))
	f.check(err)
	f.check(line.Run(&cli.Env{Context: t.Context(), Out: t.Output(), Err: t.Output(), Store: f.App.Store}, open))
	return f
}

func (f *film) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// play lets some seconds pass, and then leaves the odds a little real time to catch up.
func (f *film) play(seconds float64) {
	f.Wait(time.Duration(seconds * float64(time.Second)))
	for range 100 {
		f.App.Frame(f.Screen, ui.Input{Pointer: f.App.UI().Pointer()}, 0)
		time.Sleep(30 * time.Millisecond)
	}
}

// take takes so many frames, ten to the second.
func (f *film) take(frames int) {
	for range frames {
		var file bytes.Buffer
		f.check(png.Encode(&file, f.Picture()))
		f.frames = append(f.frames, f.App.Store.Path(fmt.Sprint(len(f.frames), ".png")))
		f.check(store.WriteFile(f.frames[len(f.frames)-1], file.Bytes()))
		f.Wait(100 * time.Millisecond)
	}
}

// develop has ImageMagick turn the frames into a picture of the manual.
func (f *film) develop(name, options string) {
	args := append(append([]string{"-delay", "10"}, f.frames...), strings.Fields(options)...)
	out, err := exec.Command("convert", append(args, filepath.Join(root, "docs", "pictures", name))...).CombinedOutput()
	if err != nil {
		f.t.Fatalf("%v: %s", err, out)
	}
}

// still takes one picture, once the camera has settled.
func (f *film) still(name string) {
	f.MoveTo(aside)
	f.play(2)
	f.take(1)
	f.develop(name, "-quality 84 -sampling-factor 1x1")
}

func TestPictures(t *testing.T) {
	if !*pictures {
		t.Skip("give -pictures to remake the README's pictures")
	}
	t.Run("battle", func(t *testing.T) {
		f := newFilm(t, "battle --left destroyer --right frigate --seed 3 --range 8")
		f.Screen.Width, f.Screen.Height = 1600, 900
		f.play(9.05)
		f.Press(ui.KeySpace)
		f.Wait(3 * time.Second)
		f.Wheel(pixel.V(700, 330), 1.6) // until the roofs come off
		f.still("battle.jpg")
	})
	t.Run("deck", func(t *testing.T) {
		f := newFilm(t, "battle --left frigate --right destroyer --seed 11")
		f.play(82.6)
		f.Press(ui.KeySpace)
		for _, key := range "nnnf" {
			f.Type(string(key))
		}
		f.Wheel(pixel.V(640, 360), -2)
		f.still("deck.jpg")
	})
	t.Run("voyage", func(t *testing.T) {
		f := newFilm(t, "campaign --seed 4")
		f.Click("Set out")
		f.Wait(2 * time.Second)
		f.Click("Continue")
		f.still("voyage.jpg")
	})
	t.Run("factory", func(t *testing.T) {
		f := newFilm(t, "factory --seed 2")
		for _, text := range []string{"New race", "Merry-Go-Round", f.T("factory.go"), "Confirm"} {
			f.WaitFor(text)
			f.Click(text)
		}
		for round := 1; round <= 3; round++ {
			f.WaitFor("Click or drag")
			f.Click("Weisenheimer")
			f.WaitFor("Take them")
			if round < 3 {
				f.Click("Take them")
				f.Click("Hand in")
				f.WaitFor(fmt.Sprint("Round ", round+1))
			}
		}
		f.still("factory.jpg")
	})
	t.Run("rover", func(t *testing.T) {
		f := newFilm(t, "rover --seed 5")
		f.Click("4×")
		f.play(12)
		f.Press(ui.KeySpace)
		f.still("rover.jpg")
	})
	t.Run("boarding", func(t *testing.T) {
		f := newFilm(t, "battle --left boarder --right frigate --seed 1")
		f.play(8.2)
		f.Type("c")
		f.take(58)
		f.develop("boarding.webp", "-resize 768x432 -quality 55 -loop 0")
	})
}
