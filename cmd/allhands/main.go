// Allhands is a game about machines that think for themselves.
// Without arguments it opens the menu; "allhands --help" lists the commands.
package main

import (
	"os"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/cli"
	battle "github.com/allhands/allhands/modules/battle/scene"
	factory "github.com/allhands/allhands/modules/factory/scene"
	rover "github.com/allhands/allhands/modules/rover/scene"
)

// modes are the games, in the menu's order.
var modes = []game.Mode{
	battle.Mode{},
	factory.Mode{},
	rover.Mode{},
}

func main() {
	cli.OutliveReader()
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}
