//go:build !js

package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/window"
	"github.com/allhands/allhands/modules/menu"
)

type windowFlags struct {
	Size       windowSize `default:"1280x720" help:"Size of the window." placeholder:"WxH"`
	Fullscreen bool       `help:"Fill the screen."`
	Mute       bool       `help:"Play no sound."`
	Lang       *lang.Code `enum:"en,de" help:"Language of this run: en or de." placeholder:"en|de"`
	FrameStats bool       `help:"Print frame times on exit."`
}

type windowSize struct{ width, height int }

// UnmarshalText reads a size such as 1280x720.
func (s *windowSize) UnmarshalText(text []byte) error {
	const largest = 8192
	written := strings.NewReplacer("X", "x", "×", "x").Replace(string(text))
	if _, err := fmt.Sscanf(written+"\n", "%dx%d\n", &s.width, &s.height); err != nil {
		return fmt.Errorf("%q is no size; write it like 1280x720", text)
	}
	if s.width < window.MinWidth || s.height < window.MinHeight || max(s.width, s.height) > largest {
		return fmt.Errorf("%s must be from %dx%d to %dx%[4]d", text, window.MinWidth, window.MinHeight, largest)
	}
	return nil
}

func (f *windowFlags) opener(env *cli.Env) game.Window {
	return func(first func(*game.App) (game.Scene, error)) error {
		overrides := game.Overrides{Mute: f.Mute, Fullscreen: f.Fullscreen}
		if f.Lang != nil {
			overrides.Language = *f.Lang
		}
		app := game.NewApp(env.Store, overrides, modes...)
		app.Push(menu.New(app))
		if first != nil {
			scene, err := first(app)
			if err != nil {
				return errors.Join(append(app.Close(), err)...)
			}
			app.Push(scene)
		}
		options := window.Options{Width: f.Size.width, Height: f.Size.height, Icon: menu.Emblem}
		if f.FrameStats {
			options.FrameStats = env.Out
		}
		return window.Run(app, options)
	}
}

type menuCommand struct{}

func (menuCommand) Run(open game.Window) error { return open(nil) }
