package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/board"
)

var (
	gearWheel = art.NewSprite(Size, Size, func(p art.Pen) {
		const teeth = 12
		for i := range 4 * teeth {
			radius := [...]float64{25, 30, 30, 25}[i%4]
			point := art.Polar(radius, float64(i)*math.Pi/2/teeth)
			p.LineTo(32+point.X, 32+point.Y)
		}
		p.ClosePath()
		p.PaintOutlined(art.RGB(0x56647e), 1.2, art.RGB(0x0d1320))
		p.Circle(32, 32, 21.5).PaintOutlined(art.RGB(0x1c2638), 1, art.RGB(0x75849f))
		p.Circle(32, 32, 6.5).PaintOutlined(art.RGB(0x56647e), 1.2, art.RGB(0x0d1320))
		p.Circle(32, 32, 2.2).Paint(art.RGB(0x0d1320))
	})
	clockwiseArrows     = gearArrows(1)
	anticlockwiseArrows = gearArrows(-1)
	garages             = [...]*art.Sprite{garage(1), garage(2)}
)

func gearArrows(sense float64) *art.Sprite {
	return art.NewSprite(Size, Size, func(p art.Pen) {
		p.Translate(32, 32)
		p.Scale(sense, 1)
		for range 2 {
			p.Arc(0, 0, 14, -0.92*math.Pi, -0.4*math.Pi).Outline(3.4, art.White)
			p.Shape(4.5, -20, 13, -8.5, -0.5, -7.5).Paint(art.White)
			p.Rotate(math.Pi)
		}
	})
}

func garage(wrenches int) *art.Sprite {
	green, ground := art.Mix(art.Green, art.Quiet, 0.3), art.RGB(0x14302c)
	return art.NewSprite(Size, Size, func(p art.Pen) {
		p.Box(6, 6, 51, 51, 8).PaintOutlined(ground, 2, art.Mix(green, ground, 0.45))
		p.Translate(31.5, 31.5)
		p.Rotate(math.Pi / 4)
		for range wrenches {
			p.Lines(0, -8, 0, 19).Outline(6, green)
			p.Circle(0, -13, 8.5).Paint(green)
			p.Box(-3.2, -23, 6.4, 11, 1.5).Circle(0, 18, 1.4).Paint(ground)
			p.Rotate(-math.Pi / 2)
		}
	})
}

// drawFitting draws what is set into a square's plate.
func drawFitting(c *art.Canvas, b *board.Board, pos board.Pos, floor board.Floor, m *Machinery) {
	box := Box(pos)
	switch floor.Kind {
	case board.Garage:
		c.Sprite(garages[min(max(floor.Repair, 1), 2)-1], box, art.White)
	case board.Gear:
		arrows, color, turned := anticlockwiseArrows, art.Pink, -m.Gears
		if floor.Clockwise {
			arrows, color, turned = clockwiseArrows, art.Green, m.Gears
		}
		c.SpriteTurned(gearWheel, box, turned*math.Pi/2, art.White)
		c.SpriteTurned(arrows, box, turned*math.Pi/2, art.Mix(art.Mix(color, litSteel, 0.3*(1-m.GearsLit)), art.White, 0.5*m.GearsLit))
	case board.Belt:
		c.SpriteTurned(beltBeds[lanesOf(b, pos, floor)], box, Angle(floor.Dir), beltTint(floor))
	}
}

var flagPad = art.NewSprite(Size, Size, func(p art.Pen) {
	p.Circle(32, 32, 29.5).Paint(art.RGB(0x0d1320))
	const checks = 24
	for i := range checks {
		inner, from, to := 20+4.4*float64(i%2), art.Polar(1, float64(i)*2*math.Pi/checks), art.Polar(1, float64(i+1)*2*math.Pi/checks)
		for _, corner := range [...]pixel.Vec{from.Scaled(inner), from.Scaled(inner + 4.4), to.Scaled(inner + 4.4), to.Scaled(inner)} {
			p.LineTo(32+corner.X, 32+corner.Y)
		}
		p.Paint(art.Mix(art.Ink, art.Quiet, 0.3))
	}
	p.Circle(32, 32, 20).Shade(pixel.V(0, 10), art.RGB(0x2f7fd6), pixel.V(0, 54), art.RGB(0x174c92))
})

// Flag draws the flag with this number. At scale 1 it fills a square.
func Flag(c *art.Canvas, at pixel.Vec, scale float64, number int) {
	c.Sprite(flagPad, art.Around(at, Size*scale, Size*scale), art.White)
	c.Text(at, lang.N(number), art.Title.Sized(31*scale).Centred())
}
