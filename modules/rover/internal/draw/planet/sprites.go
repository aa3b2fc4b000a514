package planet

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/dice"
)

// The colours of the planet. The ground stays quiet, so that rover, samples and hazards stand out.
var (
	sand      = art.RGB(0x6b4a3c)
	darkSand  = art.RGB(0x553a34)
	scree     = art.RGB(0x463537)
	rockLit   = art.RGB(0x9a8580)
	rockShade = art.RGB(0x55464d)
	peakLit   = art.RGB(0xb9a7a6)
	peakShade = art.RGB(0x5c5266)
	shore     = art.RGB(0x4f9db8)
	deepWater = art.RGB(0x16527e)
	fog       = art.RGB(0x0d1424)
	cloud     = art.RGB(0x1a2540)
	shadow    = art.Black.Scaled(0.3)

	// SampleColor and RadiationColor are shared with the gauges.
	SampleColor    = art.Pink
	RadiationColor = art.RGB(0xb8f23c)
)

// variants returns a few sprites of one tile, each painted with its own dice.
func variants(paint func(p art.Pen, between func(low, high float64) float64)) (sprites [4]*art.Sprite) {
	for i := range sprites {
		sprites[i] = art.NewSprite(tile, tile, func(p art.Pen) {
			roll := dice.New(uint64(i), 0, 0, 0)
			paint(p, func(low, high float64) float64 { return low + (high-low)*float64(roll.IntN(1000))/1000 })
		})
	}
	return sprites
}

var boulders = variants(func(p art.Pen, between func(low, high float64) float64) {
	for _, spot := range [][3]float64{{10, 10, 4.2}, {23, 14, 3.4}, {14, 23, 4.8}, {25, 25, 2}} {
		x, y, r := spot[0]+between(-2.5, 2.5), spot[1]+between(-2.5, 2.5), spot[2]*between(0.75, 1.15)
		p.DrawEllipse(x+r*0.35, y+r*0.6, r*1.2, r*0.55)
		p.Paint(shadow)
		p.Shape(x-r, y+r*0.6, x-r*0.8, y-r*0.4, x-r*0.1, y-r, x+r*0.8, y-r*0.5, x+r, y+r*0.6).Paint(rockShade)
		p.Shape(x-r, y+r*0.6, x-r*0.8, y-r*0.4, x-r*0.1, y-r, x+r*0.3, y-r*0.1, x, y+r*0.6).Paint(rockLit)
	}
})

var peaks = variants(func(p art.Pen, between func(low, high float64) float64) {
	peak := func(x, top, foot, half float64) {
		ridge := x + between(1, 3)
		p.Shape(x-half, foot, x+half, foot, x+half+2, foot+1.5, x-half+2, foot+2).Paint(shadow)
		p.Shape(x-half, foot, x, top, x+half, foot).Shade(pixel.V(x, top), peakShade, pixel.V(x, foot), art.Mix(peakShade, scree, 0.6))
		p.Shape(x-half, foot, x, top, x-1, (top+foot)/2, ridge, foot).Shade(pixel.V(x, top), peakLit, pixel.V(x, foot), art.Mix(rockLit, scree, 0.45))
		snow := (foot - top) * 0.28
		p.Shape(x, top, x+half*0.28, top+snow, x+0.5, top+snow*0.8, x-1, top+snow*1.2, x-half*0.28, top+snow).Paint(art.RGB(0xe4dde2))
	}
	peak(between(19, 22), between(5, 9), 23, 9)
	peak(between(12.5, 15), between(2, 6), 28.5, 12)
})

var pebbles = variants(func(p art.Pen, between func(low, high float64) float64) {
	x, y, r := between(9, 23), between(9, 23), between(2.5, 4.5)
	p.Circle(x, y, r).Paint(art.Black.Scaled(0.13))
	p.Arc(x, y, r, -0.4, 1.9).Outline(0.8, art.RGB(0xc99878).Scaled(0.3))
	for range 3 {
		p.Circle(between(3, 29), between(3, 29), between(0.4, 0.8)).Paint(art.RGB(0xc99878).Scaled(0.35))
	}
})

var waves = variants(func(p art.Pen, between func(low, high float64) float64) {
	for _, y := range []float64{12, 20} {
		x := between(7, 13)
		p.MoveTo(x, y)
		p.QuadraticTo(x+3, y-2.6, x+6, y)
		p.QuadraticTo(x+9, y+2.6, x+12, y)
		p.Outline(1.1, shore.Scaled(0.6))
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

var whirl = art.NewSprite(tile, tile, func(p art.Pen) {
	p.Glow(16, 16, 16, art.RGB(0x2c2254).Scaled(0.95), pixel.RGBA{})
	for arm := range 3 {
		for i := range 14 {
			at := art.Polar(2+float64(i)*0.85, float64(arm)*2*math.Pi/3+float64(i)*0.27)
			p.LineTo(16+at.X, 16+at.Y)
		}
		p.Outline(2, art.Mix(art.Violet, art.White, 0.25))
	}
})

var cracks = art.NewSprite(tile, tile, func(p art.Pen) {
	p.Glow(16, 16, 16, art.Black.Scaled(0.6), pixel.RGBA{})
	for _, stroke := range []struct {
		width float64
		color pixel.RGBA
	}{{3.6, art.RGB(0x2a130c)}, {1.5, art.Orange}} {
		p.Lines(4, 11, 10, 13, 14, 17, 20, 14, 23, 8, 27, 6).Lines(14, 17, 13, 22, 8, 27).Lines(20, 14, 23, 20, 28, 23).Lines(10, 13, 12, 5)
		p.Outline(stroke.width, stroke.color)
	}
})

// Crystal is a sample.
var Crystal = art.NewSprite(tile, tile, paintCrystal)

func paintCrystal(p art.Pen) {
	dark := art.Mix(SampleColor, art.RGB(0x5a1f6b), 0.6)
	p.Shape(16, 2, 25, 12, 22, 24, 16, 30, 10, 24, 7, 12).PaintOutlined(dark, 1.5, art.RGB(0x2a0f33))
	p.Shape(16, 2, 16, 30, 10, 24, 7, 12).Paint(SampleColor)
	p.Shape(16, 2, 20, 13, 16, 30, 12, 13).Paint(art.Mix(SampleColor, art.White, 0.45))
	p.Shape(16, 2, 12, 13, 7, 12).Paint(art.White)
}

// Bolt is the sign of power. It is white, to be tinted.
var Bolt = art.NewSprite(16, 16, func(p art.Pen) { p.Shape(9.5, 0.5, 3, 9, 7.3, 9, 6.3, 15.5, 13, 6.6, 8.6, 6.6).Paint(art.White) })

// roverSprite faces east.
var roverSprite = art.NewSprite(tile, tile, paintRover)

func paintRover(p art.Pen) {
	outline := art.RGB(0x10141f)
	for _, x := range []float64{3, 12, 21} {
		for _, y := range []float64{3.5, 23.5} {
			p.Box(x, y, 7, 5, 1.6).PaintOutlined(art.RGB(0x39435a), 1, outline)
			p.Lines(x+2.4, y+1, x+2.4, y+4).Lines(x+4.6, y+1, x+4.6, y+4).Outline(0.6, art.Quiet)
		}
	}
	p.Shape(3, 9.5, 5, 7.5, 25, 7.5, 30, 12, 30, 20, 25, 24.5, 5, 24.5, 3, 22.5).PaintOutlined(art.Ink, 1.1, outline)
	p.Box(5.5, 10, 11, 12, 1).Shade(pixel.V(5, 10), art.Blue, pixel.V(16, 22), art.RGB(0x1d4fa8))
	p.Lines(9.2, 10, 9.2, 22).Lines(12.8, 10, 12.8, 22).Lines(5.5, 16, 16.5, 16).Outline(0.6, art.Ink.Scaled(0.7))
	p.Box(19, 11, 7, 10, 2.2).PaintOutlined(art.Yellow, 0.8, outline)
	p.Circle(23.4, 13.8, 1.4).Circle(23.4, 18.2, 1.4).Paint(outline)
	p.Box(27.8, 12.6, 1.4, 6.8, 0.7).Paint(art.Cyan)
}

// Emblem is the mode's picture on the menu.
var Emblem = art.NewSprite(56, 56, func(p art.Pen) {
	p.Box(0, 0, 56, 56, 8).Shade(pixel.V(0, 0), sand, pixel.V(56, 56), scree)
	p.Lines(2, 47, 16, 39).Lines(9, 54, 23, 47).Outline(2, shadow)
	p.Glow(44, 13, 13, SampleColor.Scaled(0.5), pixel.RGBA{})
	p.Push()
	p.Translate(35, 3)
	p.Scale(0.58, 0.58)
	paintCrystal(p)
	p.Pop()
	p.RotateAbout(-0.6, 24, 34)
	p.Translate(8, 18)
	paintRover(p)
})
