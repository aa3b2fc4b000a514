package menu

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
)

// Emblem is the game's sign: the four kinds of bot.
var Emblem = art.NewSprite(64, 64, func(p art.Pen) {
	bot := func(color pixel.RGBA, x, y float64) {
		p.PaintOutlined(color, 1.6, art.Mix(color, art.White, 0.7))
		p.Box(x-6, y-3, 12, 6, 3).Paint(art.Space)
		p.Circle(x-2.6, y, 1.3).Circle(x+2.6, y, 1.3).Paint(art.White)
	}
	p.Shape(16, 3, 30, 28.5, 2, 28.5)
	bot(art.Yellow, 16, 21.5)
	p.Box(36, 4, 24.5, 24.5, 3)
	bot(art.Blue, 48.2, 15)
	p.Circle(16, 48, 13)
	bot(art.Green, 16, 47)
	p.DrawRegularPolygon(6, 48.2, 48, 14, 0)
	bot(art.Red, 48.2, 47)
})
