package scene

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/battle/internal/screen/voyage"
)

// Voyage is the campaign. It is a mode of its own on the menu, and its battles are recorded as the ship battle's.
type Voyage struct{}

// ID names the mode.
func (Voyage) ID() string { return "voyage" }

// Emblem is the picture for the menu.
func (Voyage) Emblem() *art.Sprite { return voyageEmblem }

// Enter opens the screen on which a voyage is begun or taken up again.
func (Voyage) Enter(app *game.App) game.Scene {
	return voyage.New(app, voyage.Terms{})
}

var voyageEmblem = art.NewSprite(56, 56, func(p art.Pen) {
	p.Box(0, 0, 56, 56, 8).Shade(pixel.V(0, 28), art.RGB(0x4a1226), pixel.V(34, 28), art.RGB(0x0e1c3a))
	p.Lines(12, 30, 26, 42, 46, 27).Lines(26, 42, 27, 15).Outline(1.2, art.Quiet.Scaled(0.6))
	p.Lines(12, 30, 27, 15, 46, 27).Outline(2, art.Cyan)
	p.Circle(27, 15, 4.5).PaintOutlined(art.Space, 1.8, art.Violet)
	p.Circle(26, 42, 4.5).PaintOutlined(art.Space, 1.8, art.Green)
	p.Circle(46, 27, 6).PaintOutlined(art.Space, 2, art.Red)
	p.Shape(19, 23, 6, 28, 11, 31, 13, 37).Paint(art.Ink)
})
