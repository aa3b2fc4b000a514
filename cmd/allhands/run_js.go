package main

import (
	"log"
	"os"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/window"
	"github.com/allhands/allhands/modules/menu"
)

// main runs the game in a page, which passes an invitation's link as its argument.
func main() {
	app := game.NewApp(store.Home(), game.Overrides{}, modes...)
	app.Push(menu.New(app))
	for _, mode := range modes {
		joiner, joins := mode.(game.Joiner)
		if joins && len(os.Args) > 1 {
			app.Push(joiner.Join(app, os.Args[1]))
		}
	}
	err := window.Run(app, window.Options{Width: window.MinWidth, Height: window.MinHeight})
	if err != nil {
		log.Fatal(err)
	}
}
