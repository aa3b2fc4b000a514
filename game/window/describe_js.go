package window

import (
	"encoding/json"

	"github.com/allhands/allhands/game"
)

// caption is a text on the screen, and its middle in CSS pixels.
type caption struct {
	Text string  `json:"text"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
}

// describe lets a script that drives the page read the canvas: once it has set the global
// allhandsCaptions to anything true, each frame puts its texts there, as JSON.
func (d *devices) describe(app *game.App) {
	const global = "allhandsCaptions"
	if !page.Get(global).Truthy() {
		return
	}
	app.UI().KeepCaptions()
	surface := d.window.surface
	scale := surface.width / app.UI().Bounds().W / surface.deviceScale
	captions := []caption{}
	for _, c := range app.UI().Captions() {
		if !c.Covered {
			at := c.Seen.Centre().Scaled(scale)
			captions = append(captions, caption{c.Text, at.X, at.Y})
		}
	}
	encoded, _ := json.Marshal(captions) // texts and numbers cannot fail
	page.Set(global, string(encoded))
}
