package deck

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/ship"
)

// rackPitch is the distance between two missiles in a rack.
const rackPitch = 0.54

// magazine is where a kind of room keeps its rounds, from its fore port corner, and what one looks like.
type magazine struct {
	round *art.Sprite
	slots []pixel.Vec
}

var magazines = [ship.Kinds]magazine{
	ship.MissileBay: {
		relief.Sprite(art.Around(pixel.ZV, 0.7, 1.8), paintMissile).AtMost(181),
		[]pixel.Vec{
			{X: 1 - rackPitch, Y: 1}, {X: 1, Y: 1}, {X: 1 + rackPitch, Y: 1},
			{X: 4 - rackPitch, Y: 1}, {X: 4, Y: 1}, {X: 4 + rackPitch, Y: 1},
		},
	},
	ship.PointDefence: {
		relief.Sprite(art.Around(pixel.ZV, 1.3, 0.6), paintBelt).AtMost(128),
		[]pixel.Vec{{X: 1.3, Y: 1.5}, {X: 3.7, Y: 1.5}, {X: 1.3, Y: 3.5}, {X: 3.7, Y: 3.5}},
	},
}

func paintMissile(p *relief.Painter) {
	p.Solid(relief.Polygon(0, 0.15, 0.26, 0.7, -0.26, 0.7), steel, 0.3, 0.05)
	p.Solid(relief.Box(-0.17, -0.4, 0.34, 1.05, 0.06), art.RGB(0x98a2b6), 0.45, 0.17)
	p.Solid(relief.Polygon(0, -0.78, 0.17, -0.36, -0.17, -0.36), art.Red, 0.45, 0.1)
}

func paintBelt(p *relief.Painter) {
	p.Solid(relief.Box(-0.6, -0.05, 1.2, 0.2, 0.04), darkened, 0.1, 0.04)
	along(1.2, 0.19, func(_ int, x float64) {
		p.Solid(relief.Box(x-0.07, -0.25, 0.14, 0.5, 0.07), art.RGB(0xd0a858), 0.2, 0.07)
	})
}

// drawRounds draws what a room has left of a full stock. A stock of 0 never runs out.
func drawRounds(c *art.Canvas, corner pixel.Vec, kind ship.Kind, left, stock int, tint pixel.RGBA) {
	held := &magazines[kind]
	switch slots := len(held.slots); {
	case stock == 0:
		left = slots
	case stock > slots:
		left = (left*slots + stock - 1) / stock
	}
	for _, slot := range held.slots[:min(max(left, 0), len(held.slots))] {
		c.Place(held.round, corner.Add(slot), 0, tint)
	}
}
