//go:build !js

package main

import (
	"fmt"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
)

type replayCommand struct {
	Play   replayPlay   `cmd:"" default:"withargs" help:"Play a recording in the window; \"play\" may be left out."`
	Verify replayVerify `cmd:"" help:"Run a recording again, and name the first step that differs."`
}

type replayPlay struct {
	File string `arg:"" help:"The recording."`
}

func (c *replayPlay) Run(open game.Window) error {
	recording, player, err := game.OpenRecording(c.File, modes)
	if err != nil {
		return err
	}
	return open(func(app *game.App) (game.Scene, error) { return player.Replay(app, recording) })
}

type replayVerify struct {
	File string `arg:"" help:"The recording."`
}

func (c *replayVerify) Run(env *cli.Env) error {
	recording, _, err := game.VerifyRecording(c.File, modes)
	if err != nil {
		return err
	}
	fmt.Fprintf(env.Out, "%s: all %d steps play as recorded (%s, seed %d): %v\n",
		lang.Line(c.File), recording.Len(), recording.Mode, recording.Seed, recording.Summary)
	return nil
}
