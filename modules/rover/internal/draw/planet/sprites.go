package planet

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/relief"
)

// The colours of the planet. The ground stays quiet, so that rover, samples and hazards stand out.
var (
	sand      = art.RGB(0x915d3d)
	darkSand  = art.RGB(0x6d4236)
	wetSand   = art.RGB(0x4d3538)
	scree     = art.RGB(0x574146)
	boulder   = art.RGB(0x8f7d78)
	cliff     = art.RGB(0x62545f)
	summit    = art.RGB(0xa9a0ab)
	foam      = art.RGB(0xa8d8dc)
	shallows  = art.RGB(0x4fb4c4)
	deepWater = art.RGB(0x0c3250)
	fog       = art.RGB(0x0c1222)
	cloud     = art.RGB(0x343f63)

	// SampleColor and RadiationColor are shared with the gauges.
	SampleColor    = art.Pink
	RadiationColor = art.RGB(0xb8f23c)
)

// tileSprite returns a lit sprite of a tile's size, with its origin in the middle.
func tileSprite(paint func(*relief.Painter)) *art.Sprite {
	return relief.Sprite(art.Around(pixel.ZV, tile, tile), paint)
}

var waves = art.NewSprite(20, 20, func(p art.Pen) {
	for _, start := range []pixel.Vec{{X: 1, Y: 7}, {X: 7, Y: 13}} {
		p.MoveTo(start.X, start.Y)
		p.QuadraticTo(start.X+3, start.Y-2, start.X+6, start.Y)
		p.QuadraticTo(start.X+9, start.Y+2, start.X+12, start.Y)
		p.Outline(0.9, art.White)
	}
})

// Trefoil is the sign of radiation.
var Trefoil = art.NewSprite(tile, tile, func(p art.Pen) {
	p.Circle(16, 16, 14).PaintOutlined(art.RGB(0x1c2410), 1.5, RadiationColor.Scaled(0.7))
	for blade := range 3 {
		from := math.Pi/3 + float64(blade)*2*math.Pi/3
		p.NewSubPath()
		p.DrawArc(16, 16, 11, from, from+math.Pi/3)
		p.DrawArc(16, 16, 3.8, from+math.Pi/3, from)
		p.Paint(RadiationColor)
	}
	p.Circle(16, 16, 2.3).Paint(RadiationColor)
})

// hotSpot is a crater in which the sign of radiation glows.
var hotSpot = tileSprite(func(p *relief.Painter) {
	p.Sculpt(relief.Circle(0, 0, 12), func(at pixel.Vec, depth float64) (pixel.RGBA, float64) {
		rough := noise.Fractal(at.X/3, at.Y/3, 2)
		color := art.Mix(art.RGB(0x59602f), art.RGB(0x16200e), art.Span(depth, 2, 4.5))
		return art.Fade(color, depth-1.5*rough), 2*art.Pulse(depth/5) + rough
	})
	sign := relief.Circle(0, 0, 1.3)
	for blade := range 3 {
		from := math.Pi/3 + float64(blade)*2*math.Pi/3
		wedge := relief.Through([]pixel.Vec{{}, art.Polar(12, from), art.Polar(12, from+math.Pi/3)})
		sign = sign.And(wedge.Inside(relief.Circle(0, 0, 7)).Without(relief.Circle(0, 0, 2.3)))
	}
	p.Glow(sign, RadiationColor.Scaled(0.62))
})

var whirl = tileSprite(func(p *relief.Painter) {
	p.Gloss = 0
	p.Sculpt(relief.Circle(0, 0, 15.5), func(at pixel.Vec, depth float64) (pixel.RGBA, float64) {
		arm := 0.5 + 0.5*math.Sin(3*at.Angle()-at.Len()*0.62+2*noise.Smooth(at.X/3, at.Y/3))
		color := art.Mix(art.RGB(0x4b3a86), art.RGB(0xd2c2ff), arm*art.Span(at.Len(), 1.5, 5))
		return art.Fade(color, art.Span(depth, 0, 7)*(0.55+0.9*arm)), 1.2*arm + min(at.Len(), 5)*0.5
	})
})

var cracks = tileSprite(func(p *relief.Painter) {
	roll := noise.Seeded(7)
	p.Sculpt(relief.Circle(0, 0, 14.5), func(_ pixel.Vec, depth float64) (pixel.RGBA, float64) {
		return art.Fade(art.RGB(0x1d0e0c), depth/5), 0
	})
	const plates = 6
	spokes := make([][2]pixel.Vec, plates)
	for i := range spokes {
		angle := (float64(i) + roll.Between(-0.2, 0.2)) * 2 * math.Pi / plates
		spokes[i] = [2]pixel.Vec{
			art.Polar(roll.Between(4, 7), angle+roll.Between(-0.35, 0.35)), art.Polar(roll.Between(11, 14), angle),
		}
		p.Glow(relief.Line(0, 0, spokes[i][0].X, spokes[i][0].Y, 1.8), art.Orange.Scaled(0.9))
		p.Glow(relief.Line(spokes[i][0].X, spokes[i][0].Y, spokes[i][1].X*0.85, spokes[i][1].Y*0.85, 1),
			art.Orange.Scaled(0.6))
	}
	for i, spoke := range spokes {
		next := spokes[(i+1)%plates]
		plate := relief.Through([]pixel.Vec{{}, spoke[0], spoke[1], next[1], next[0]}).Grown(-0.75)
		p.Solid(plate, art.Mix(darkSand, scree, roll.Between(0, 0.7)), roll.Between(1.5, 3), 1)
	}
})

// Crystal is a sample.
var Crystal = tileSprite(paintCrystal)

func paintCrystal(p *relief.Painter) {
	p.Gloss, p.Grain = 0.7, 0.03
	p.Solid(relief.Regular(0, 8, 6.5, 7, 0.3), art.RGB(0x4a3556), 2, 3)
	for _, shard := range []struct{ angle, length, half float64 }{{-0.85, 13, 2.7}, {0.75, 15, 3}, {-0.08, 21, 4.2}} {
		p.At(0, 9, shard.angle, func() {
			l, h := shard.length, shard.half
			p.Solid(relief.Polygon(-h*0.6, 0, -h, -l*0.7, 0, -l, h, -l*0.7, h*0.6, 0), art.RGB(0xe060c0), l/3, h)
			p.Glow(relief.Polygon(-h*0.3, -1, -h*0.75, -l*0.7, 0, -l+1, 0, -1), SampleColor.Scaled(0.4))
		})
	}
}

// Bolt is the sign of power. It is white, to be tinted.
var Bolt = art.NewSprite(16, 16, func(p art.Pen) {
	p.Shape(9.5, 0.5, 3, 9, 7.3, 9, 6.3, 15.5, 13, 6.6, 8.6, 6.6).Paint(art.White)
})

// roverSprites face north, east, south and west. Each is lit for its heading, so that the sun stays where it is.
var roverSprites = func() (sprites [4]*art.Sprite) {
	for i := range sprites {
		sprites[i] = tileSprite(func(p *relief.Painter) { p.At(0, 0, float64(i)*math.Pi/2, func() { paintRover(p) }) })
	}
	return sprites
}()

// paintRover paints it facing north.
func paintRover(p *relief.Painter) {
	steel, tyre := art.RGB(0x8793a8), art.RGB(0x2b3142)
	p.Gloss, p.Grain = 0.4, 0.05
	p.Mirrored(func() {
		p.Solid(relief.Line(7.5, -8, 7.5, 9, 1.6), steel, 3, 0.8)
		for _, y := range []float64{-8.5, 0.5, 9.5} {
			p.Solid(relief.Box(8, y-3.4, 4.6, 6.8, 1.6), tyre, 3.4, 1.6)
			for tread := -2.0; tread <= 2; tread += 1.33 {
				p.Raise(relief.Line(8.4, y+tread, 12.2, y+tread, 0.5), -0.5, 0)
			}
		}
	})
	p.Solid(relief.Polygon(-4.5, -12.5, 4.5, -12.5, 7, -8.5, 7, 11, 5.5, 12.5, -5.5, 12.5, -7, 11, -7, -8.5),
		art.RGB(0xf4f6fb), 5, 1.6)
	p.Paint(relief.Box(-7, -1.2, 14, 1.4, 0), art.Orange)
	p.Solid(relief.Box(-6, 1.2, 12, 10, 0.8), steel, 5.8, 0.5)
	p.Mirrored(func() {
		for row := range 3 {
			p.Solid(relief.Box(0.3, 1.8+3*float64(row), 5.1, 2.6, 0.3), art.RGB(0x2a62d4), 6, 0.3)
		}
		p.Glow(relief.Box(2, -13, 2.4, 1.2, 0.5), art.RGB(0xfff0c0))
	})
	p.Solid(relief.Box(-4.8, -9.6, 9.6, 6.6, 2.6), art.Yellow, 8.2, 2)
	p.Solid(relief.Box(-3.7, -9.2, 7.4, 3.4, 1.6), art.RGB(0x10141f), 8.3, 0.4)
	p.Mirrored(func() { p.Glow(relief.Circle(1.7, -7.5, 0.95), art.Cyan) })
}

// Emblem is the mode's picture on the menu.
var Emblem = relief.Sprite(art.R(0, 0, 48, 48), func(p *relief.Painter) {
	p.Sculpt(relief.Box(0, 0, 48, 48, 7), func(at pixel.Vec, _ float64) (pixel.RGBA, float64) {
		dunes := noise.Fractal(at.X/14, at.Y/14, 3)
		return art.Mix(darkSand, sand, dunes), 3*dunes - 3
	})
	p.At(36, 12, 0, func() { paintCrystal(p) })
	p.At(18, 30, 0.75, func() { paintRover(p) })
})
