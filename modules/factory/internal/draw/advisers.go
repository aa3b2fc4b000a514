package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
)

// The advisers are drawn on a grid of 100 by 100, about its middle.
var (
	cloud = relief.Sprite(art.R(-50, -50, 100, 100), func(p *relief.Painter) {
		p.Grain, p.Gloss, p.Detail = 0, 0.1, 3
		puffs := [...][3]float64{{-29, 8, 17}, {29, 9, 17}, {-13, -12, 20}, {13, -14, 22}, {-13, 16, 17}, {13, 17, 16}}
		body := relief.Circle(0, 4, 24)
		for _, puff := range puffs {
			body = body.And(relief.Circle(puff[0], puff[1], puff[2]))
		}
		p.Solid(body, art.RGB(0xf2f7ff), 9, 14)
		p.Mirrored(func() { p.Stain(relief.Circle(22, 12, 8), art.Fade(art.Pink, 0.6), 7) })
	})
	// wiseGuy looks to the left, at the board.
	wiseGuy = relief.Sprite(art.R(-50, -50, 100, 100), func(p *relief.Painter) {
		skin, hair := art.RGB(0xf5c49c), art.RGB(0xe4e8f0)
		p.Grain, p.Gloss, p.Detail = 0.02, 0.2, 1.6
		p.Solid(relief.Line(14, 18, 14, 34, 13), skin, 4, 5)
		p.Solid(relief.Box(-8, 32, 48, 30, 14), art.RGB(0x6a4fc0), 7, 6)
		p.Solid(relief.Polygon(-6, 29, 5, 34, 15, 29, 15, 41, 5, 36, -6, 41), art.Red, 10, 2)
		p.Solid(relief.Circle(32, -4, 10).And(relief.Circle(31, 8, 8)), hair, 7, 6)
		p.Solid(relief.Line(11, -8, 8, 5, 43).And(relief.Circle(-4, 21, 8)), skin, 12, 12)
		nose := relief.Polygon(-7, -13, -36, 0, -30, 12, -6, 9).And(relief.Circle(-34, 5, 10))
		p.Solid(nose, skin, 13, 8)
		p.Stain(relief.Circle(-38, 5, 11), art.Fade(art.Red, 0.55), 10)
		p.Paint(relief.Line(-20, 9, -15, 8, 2), art.RGB(0xa8623f))
		p.Solid(relief.Circle(19, 2, 5.5), skin, 15, 3)
		p.Raise(relief.Circle(19, 2, 2.6), -1.5, 2)
		p.Paint(relief.Line(-10, 17, 1, 17, 2).And(relief.Line(1, 17, 6, 13, 2)), art.RGB(0x7a3b2e))
		p.Solid(relief.Line(3, -8, 19, -4, 1.8), hazard, 15, 0.9)
		p.Solid(relief.Circle(-3, -8, 7), art.White, 15, 1)
		p.Solid(relief.Circle(-3, -8, 7.5).Outline(2), hazard, 17, 1)
		p.Solid(relief.Box(-8, -34, 37, 13, 3), darkSteel, 16, 3)
		p.Solid(relief.Polygon(-24, -33, 12, -46, 44, -35, 9, -27), art.RGB(0x39425a), 20, 2)
		p.Solid(relief.Line(11, -37, 38, -32, 1.8).And(relief.Line(39, -31, 40, -18, 3.4)), art.Yellow, 23, 1.4)
	})
)

// Scout draws the cloud in r. It floats and looks at the board while it is awake.
func Scout(c *art.Canvas, r art.Rect, mood Mood, seconds float64) {
	c.Save()
	defer c.Restore()
	tint, scale := art.White, min(r.W, r.H)/100
	switch mood {
	case Asleep:
		tint, seconds = art.RGB(0x9aa6c4), 0
	case Hurt:
		tint = art.RGB(0xffb9b0)
	}
	c.Transform(r.Centre().Add(pixel.V(0, 3*scale*math.Sin(2*seconds))), scale, 0)
	c.Place(cloud, pixel.Vec{}, 0, tint)
	for _, x := range [...]float64{-12, 10} {
		switch eye := pixel.V(x, 0); mood {
		case Asleep:
			c.Arc(eye, 5, 0.2, math.Pi-0.2, 2.6, art.Panel)
		case Happy:
			c.Arc(eye.Add(pixel.V(0, 3)), 5, math.Pi, 2*math.Pi, 3, art.Panel)
		default:
			c.Disc(eye, 5.4, art.Panel)
			c.Disc(eye.Add(pixel.V(-2, -1.6)), 1.8, art.White)
		}
	}
	if mood == Hurt || mood == Asleep {
		c.Ring(pixel.V(-1, 16), 3, 2.4, art.Panel)
	} else {
		c.Arc(pixel.V(-1, 10), 7, 0.5, math.Pi-0.5, 2.6, art.Panel)
	}
}

// Weisenheimer draws the wise guy in r. While he talks, he nods and lifts a brow.
func Weisenheimer(c *art.Canvas, r art.Rect, talking bool, seconds float64) {
	c.Save()
	defer c.Restore()
	nod, brow := 0.0, 0.0
	if talking {
		nod, brow = 0.07+0.05*math.Sin(5*seconds), 3
	}
	c.Transform(r.Centre(), min(r.W, r.H)/100, nod)
	c.Place(wiseGuy, pixel.Vec{}, 0, art.White)
	c.Disc(pixel.V(-5.5, -7), 2.6, art.Space)
	c.Line(pixel.V(-10, -16), pixel.V(3, -17-brow), 3, art.RGB(0x70788c))
}
