//go:build !js

// Headless runs the modes' commands, one for each line of its input. It needs no C library and no
// display, so it runs wherever Go does: .ci/platforms compares what it prints and records on each.
package main

import (
	"bufio"
	"context"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/store"
	battle "github.com/allhands/allhands/modules/battle/scene"
	factory "github.com/allhands/allhands/modules/factory/scene"
	rover "github.com/allhands/allhands/modules/rover/scene"
)

func main() {
	env := &cli.Env{
		Context: context.Background(), CatchInterrupt: func() {},
		Out: os.Stdout, Err: os.Stderr, Store: store.At("home"),
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		commands := slices.Concat(battle.Mode{}.Commands(), battle.Voyage{}.Commands(),
			factory.Mode{}.Commands(), rover.Mode{}.Commands())
		command, err := kong.Must(&struct{}{}, commands...).Parse(strings.Fields(lines.Text()))
		if err == nil {
			err = command.Run(env)
		}
		if err != nil {
			log.Fatalf("%s: %v", lines.Text(), err)
		}
	}
}
