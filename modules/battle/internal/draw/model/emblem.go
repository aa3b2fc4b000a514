package model

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// Emblem is a small picture of a Frigate under way.
var Emblem = relief.Sprite(art.Around(pixel.ZV, 44, 44), func(p *relief.Painter) {
	m := Of(ship.Class("frigate"), team.Left)
	p.At(2, -1, 0.9, func() {
		m.paint(p)
		for _, nozzle := range m.Nozzles {
			x, y := nozzle.At.X, nozzle.At.Y
			p.Glow(relief.Polygon(x-1.5, y, x+1.5, y, x, y+8), m.livery.jet)
			p.Glow(relief.Polygon(x-0.7, y, x+0.7, y, x, y+4), art.White)
		}
	})
	p.Behind(relief.Box(-22, -22, 44, 44, 6.4), func(at pixel.Vec) pixel.RGBA {
		return art.Mix(art.RGB(0x0a1630), art.RGB(0x48287c), art.Span(noise.Fractal(at.X/16+3, at.Y/16, 3), 0.35, 0.8))
	})
})
