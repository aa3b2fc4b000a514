// Allhands is a game about machines that think for themselves.
// Without arguments it opens the menu; "allhands --help" lists the commands.
package main

import (
	"github.com/allhands/allhands/game"
	battle "github.com/allhands/allhands/modules/battle/scene"
	factory "github.com/allhands/allhands/modules/factory/scene"
	rover "github.com/allhands/allhands/modules/rover/scene"
)

// modes are the games, in the menu's order.
var modes = []game.Mode{
	battle.Mode{},
	battle.Voyage{},
	factory.Mode{},
	rover.Mode{},
}
