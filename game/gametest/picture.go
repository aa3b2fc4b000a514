package gametest

import (
	"image"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/soft"
	"github.com/allhands/allhands/game/ui"
)

// Picture returns the screen as a window would show it, with every sprite baked. No game time passes.
func (d *Driver) Picture() *image.RGBA {
	if d.film == nil {
		d.film = &soft.Renderer{}
		d.App.UI().SetBaking(art.BakeAtOnce)
	}
	frame, _ := d.App.Frame(d.Screen, ui.Input{Pointer: d.pointer}, 0)
	return d.film.Draw(frame, d.Screen.Width, d.Screen.Height)
}
