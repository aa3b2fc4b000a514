package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/modules/factory"
)

// builds gives each colour a robot of its own, so that nothing is told by colour alone. Each faces north,
// and leaves room for the face.
var builds = [factory.MaxSeats]func(p *relief.Painter, color pixel.RGBA){
	paintDozer, paintRacer, paintSaucer, paintCrab, paintDynamo, paintSpider, paintRoller, paintBull,
}

var (
	rubber = art.RGB(0x262b38)
	chrome = art.RGB(0xc6cfdf)
)

// robotBounds has room for a glow around a robot that fills a square.
var robotBounds = art.R(-38, -38, 76, 76)

var robots = func() (sprites [factory.MaxSeats]*art.Sprite) {
	for i := range sprites {
		sprites[i] = relief.Sprite(robotBounds, func(p *relief.Painter) { paintRobot(p, i) })
	}
	return sprites
}()

func paintRobot(p *relief.Painter, colour int) {
	p.Detail, p.Grain, p.Gloss = 1.2, 0.04, 0.7
	p.Solid(relief.Line(0, -29, 0, -14, 7), chrome, 9, 3.5)
	builds[colour](p, art.Mix(colours[colour], art.White, 0.08))
	p.Glow(relief.Circle(0, -30, 2.2), colours[colour])
	p.Solid(relief.Box(-14, -14, 28, 17, 8), chrome, 17, 1.6)
	p.Solid(relief.Box(-12.4, -12.4, 24.8, 13.8, 6.6), art.RGB(0x070a12), 16.5, 0.1)
}

func paintTracks(p *relief.Painter, x, top, length float64) {
	p.Mirrored(func() {
		p.Solid(relief.Box(x, top, 11, length, 4), rubber, 5, 2.5)
		for y := top + 4; y < top+length-2; y += 5 {
			p.Solid(relief.Line(x+2, y, x+9, y, 2), art.RGB(0x6d788f), 6, 1)
		}
	})
}

func paintDozer(p *relief.Painter, color pixel.RGBA) {
	paintTracks(p, 17, -15, 43)
	blade := relief.Polygon(-27, -28, -18, -24, 18, -24, 27, -28, 26, -18, -26, -18)
	p.Solid(blade, hazard, 7, 2)
	paintStripes(p, blade, art.Yellow)
	p.Solid(relief.Box(-19, -18, 38, 43, 6), color, 14, 5)
	for y := 8.0; y < 20; y += 4.5 {
		p.Solid(relief.Line(-12, y, 1, y, 2.2), rubber, 13, 0.1)
	}
	p.Solid(relief.Circle(10, 15, 5.5), chrome, 20, 2)
	p.Solid(relief.Circle(10, 15, 3), abyss, 17, 0.1)
}

func paintRacer(p *relief.Painter, color pixel.RGBA) {
	p.Mirrored(func() {
		p.Solid(relief.Box(13, -19, 9, 14, 3), rubber, 5, 3)
		p.Solid(relief.Polygon(10, -4, 30, 18, 29, 28, 10, 19), art.Mix(color, art.White, 0.55), 7, 2.5)
		p.Solid(relief.Line(8, 16, 8, 27, 8), chrome, 9, 4)
		p.Glow(relief.Circle(8, 30, 2.4), color)
	})
	p.Solid(relief.Polygon(0, -24, 15, -11, 16, 8, 10, 21, -10, 21, -16, 8, -15, -11).Grown(2), color, 14, 6)
	p.Paint(relief.Polygon(3, 4, -6, 14, -1, 14, -3, 22, 6, 11, 1, 11), art.White)
}

func paintSaucer(p *relief.Painter, color pixel.RGBA) {
	p.Solid(relief.Circle(0, 2, 27), art.RGB(0x77839b), 6, 4)
	for i := range 8 {
		lamp := art.Polar(24, (float64(i)+0.5)*math.Pi/4)
		p.Glow(relief.Circle(lamp.X, lamp.Y+2, 1.4), color)
	}
	p.Solid(relief.Circle(0, 1, 21), color, 16, 13)
	p.Solid(relief.Line(0, 10, 5, 20, 2), chrome, 19, 1)
	p.Solid(relief.Circle(5, 20, 4), art.Red, 23, 4)
}

func paintCrab(p *relief.Painter, color pixel.RGBA) {
	p.Mirrored(func() {
		for y := 6.0; y < 24; y += 8 {
			p.Solid(relief.Line(12, y-2, 27-y/4, y+4, 4), chrome, 4, 2)
		}
		p.Solid(relief.Line(16, -2, 23, -14, 5), chrome, 7, 2.5)
		p.Solid(relief.Circle(21, -20, 9).Without(relief.Polygon(21, -18, 14, -32, 24, -32)), color, 11, 4)
	})
	p.Solid(relief.Regular(0, 3, 21, 6, 0).Grown(2), color, 14, 7)
	for x := -8.0; x <= 8; x += 8 {
		p.Solid(relief.Circle(x, 13-math.Abs(x)/4, 2.8), art.White, 16, 2.8)
	}
}

func paintDynamo(p *relief.Painter, color pixel.RGBA) {
	paintTracks(p, 18, -4, 32)
	p.Solid(relief.Polygon(-12, -18, 12, -18, 21, 23, -21, 23).Grown(2), color, 13, 5)
	p.Solid(relief.Line(-14, 14, 14, 14, 11), rubber, 17, 5)
	for x := -10.0; x <= 10; x += 4 {
		p.Solid(relief.Line(x, 10, x, 18, 2.8), art.RGB(0xd9803f), 19, 1.4)
	}
	p.Mirrored(func() { p.Glow(relief.Circle(17, 14, 2.4), art.Cyan) })
}

func paintSpider(p *relief.Painter, color pixel.RGBA) {
	p.Mirrored(func() {
		for _, foot := range [...]pixel.Vec{{X: 25, Y: -22}, {X: 28, Y: 3}, {X: 23, Y: 26}} {
			p.Solid(relief.Line(8, foot.Y/5, foot.X, foot.Y, 4.5), chrome, 6, 2.2)
			p.Solid(relief.Circle(foot.X, foot.Y, 4.4), color, 8, 4)
		}
	})
	p.Solid(relief.Circle(0, 14, 14), color, 13, 10)
	p.Paint(relief.Regular(0, 18, 5, 4, 0), art.White)
	p.Solid(relief.Box(-18, -19, 36, 27, 13), color, 15, 7)
}

func paintRoller(p *relief.Painter, color pixel.RGBA) {
	p.Solid(relief.Line(-22, 4, 22, 4, 7), chrome, 5, 3.5)
	p.Mirrored(func() {
		p.Solid(relief.Box(19, -13, 11, 34, 5), rubber, 11, 5)
		p.Paint(relief.Box(23, -13, 3, 34, 0), art.Blue)
	})
	p.Solid(relief.Box(-16, -22, 32, 51, 16), color, 15, 10)
	p.Paint(relief.Box(-16, 8, 32, 4, 0), art.Blue)
	p.Mirrored(func() { p.Solid(relief.Line(5, 16, 5, 24, 5), art.RGB(0x8794ad), 18, 2.5) })
}

func paintBull(p *relief.Painter, color pixel.RGBA) {
	paintTracks(p, 15, -3, 30)
	var saw []pixel.Vec
	for i := range 24 {
		saw = append(saw, art.Polar(9.5+3.5*float64(i%2), float64(i)*math.Pi/12).Add(pixel.V(0, 20)))
	}
	p.Solid(relief.Through(saw), chrome, 7, 1.5)
	p.Mirrored(func() { p.Solid(relief.Polygon(12, -4, 12, -14, 21, -17, 22, -31, 29, -14), art.RGB(0xf3e7cf), 11, 3) })
	p.Solid(relief.Polygon(-17, -16, 17, -16, 16, 10, 0, 19, -16, 10).Grown(2), color, 14, 6)
	p.Paint(relief.Polygon(-8, 6, 0, 10, 8, 6, 0, 15), rubber)
}
