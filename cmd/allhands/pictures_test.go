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

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
)

var pictures = flag.Bool("pictures", false, "remake the README's pictures")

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
	f.check(f.App.Store.Write("battle/hints.json", []byte(`{"seen": ["markers", "queue", "ooc"]}`)))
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
		f.App.Frame(f.Screen, ui.Input{}, 0)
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

func TestPictures(t *testing.T) {
	if !*pictures {
		t.Skip("give -pictures to remake the README's pictures")
	}
	t.Run("animation", func(t *testing.T) {
		f := newFilm(t, "battle --left boarder --right frigate --seed 2")
		f.Type("c")
		f.play(7)
		f.take(80)
		f.develop("battle.webp", "-resize 960x540 -quality 55 -loop 0")
	})
}
