// Package places paints what a voyage stops at, other than ships and terrain.
package places

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/relief"
)

var (
	steel = art.RGB(0x8891a6)
	dark  = art.RGB(0x39415a)
	unit  = art.Around(pixel.ZV, 2.4, 2.4)
)

var station = relief.Sprite(unit, func(p *relief.Painter) {
	p.Detail, p.Gloss, p.Grain = 0.016, 0.3, 0.16
	rolls := noise.Seeded(4)
	for arm := range 3 {
		p.At(0, 0, 2*math.Pi*float64(arm)/3, func() {
			p.Solid(relief.Box(0.1, -0.055, 0.72, 0.11, 0.02), dark, 0.05, 0.04)
			p.Solid(relief.Line(0.2, 0, 0.72, 0, 0.035), steel, 0.07, 0.02)
			p.Solid(relief.Box(-0.62, -0.15, 0.3, 0.3, 0.01), art.RGB(0x1d3a6e), 0.02, 0.008)
			for x := -0.62; x < -0.31; x += 0.075 {
				p.Paint(relief.Line(x, -0.15, x, 0.15, 0.008), art.RGB(0x6f9be0))
			}
			p.Solid(relief.Line(-0.76, 0, -0.2, 0, 0.025), steel, 0.035, 0.012)
		})
	}
	ring := relief.Circle(0, 0, 0.92).Without(relief.Circle(0, 0, 0.7))
	p.Solid(ring, steel, 0.1, 0.05)
	const segments = 24
	for i := range segments {
		p.At(0, 0, 2*math.Pi*float64(i)/segments, func() {
			plate := relief.Polygon(0.6, 0, 1, 0, 0.966, 0.259, 0.58, 0.155).Inside(ring)
			p.Paint(plate, art.Black.Scaled(rolls.Between(0, 0.3)))
			if i%8 == 3 {
				p.Paint(plate, art.Amber.Scaled(0.75))
			}
			p.Raise(relief.Line(0.7, 0, 0.92, 0, 0.012), -0.02, 0.006)
			if rolls.Between(0, 1) < 0.7 {
				p.Glow(relief.Box(0.8, 0.05, 0.022, 0.1, 0.01), art.RGB(0xffe2a8).Scaled(0.85))
			}
		})
	}
	for berth := range 3 {
		p.At(0, 0, 2*math.Pi*float64(berth)/3, func() {
			p.Solid(relief.Box(0.66, -0.14, 0.36, 0.28, 0.04), dark, 0.15, 0.03)
			p.Solid(relief.Box(0.72, -0.08, 0.18, 0.16, 0.02), steel, 0.18, 0.02)
			for _, y := range []float64{-0.1, 0.1} {
				p.Solid(relief.Line(1, y, 1.12, y, 0.035), steel, 0.1, 0.016)
				p.Glow(relief.Circle(1.12, y, 0.02), art.Green)
			}
		})
	}
	p.Solid(relief.Regular(0, 0, 0.3, 6, 0), dark, 0.16, 0.04)
	p.Solid(relief.Circle(0, 0, 0.2), steel, 0.3, 0.16)
	p.Glow(relief.Circle(0, 0, 0.12).Outline(0.025), art.Cyan)
}).AtMost(768)

var beacon = relief.Sprite(unit, func(p *relief.Painter) {
	p.Detail, p.Gloss, p.Grain = 0.03, 0.35, 0.18
	p.Mirrored(func() {
		p.Solid(relief.Line(0.2, 0.1, 1, 0.1, 0.06), steel, 0.06, 0.03)
		p.Solid(relief.Box(0.44, -0.2, 0.64, 0.6, 0.02), art.RGB(0x1d3a6e), 0.04, 0.015)
		for x := 0.6; x < 1; x += 0.16 {
			p.Paint(relief.Line(x, -0.2, x, 0.4, 0.014), art.RGB(0x6f9be0))
		}
		p.Paint(relief.Line(0.44, 0.1, 1.08, 0.1, 0.014), art.RGB(0x6f9be0))
		p.Solid(relief.Line(0.14, 0.55, 0.3, 0.95, 0.04), steel, 0.08, 0.02)
	})
	p.Solid(relief.Line(0, -0.4, 0, -0.92, 0.06), steel, 0.1, 0.03)
	p.Solid(relief.Box(-0.3, -0.46, 0.6, 1.08, 0.14), steel, 0.26, 0.16)
	p.Paint(relief.Box(-0.3, 0.3, 0.6, 0.14, 0), art.Amber.Scaled(0.8))
	p.Solid(relief.Circle(0, -0.08, 0.2), dark, 0.3, 0.04)
	p.Glow(relief.Circle(0, -0.08, 0.11), art.RGB(0xc4b0ff))
	p.Glow(relief.Circle(0, -0.94, 0.06), art.Red)
}).AtMost(512)

// Station draws a ring with three berths. It turns with time, in seconds.
func Station(c *art.Canvas, at pixel.Vec, radius, time float64) {
	c.SpriteTurned(station, art.Around(at, unit.W*radius, unit.H*radius), 0.35*math.Sin(time*0.05), art.White)
}

// Beacon draws a small satellite. It tumbles with time, in seconds.
func Beacon(c *art.Canvas, at pixel.Vec, radius, time float64) {
	c.SpriteTurned(beacon, art.Around(at, unit.W*radius, unit.H*radius), 0.3+0.2*math.Sin(time*0.3), art.White)
}
