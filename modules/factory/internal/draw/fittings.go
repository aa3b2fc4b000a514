package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory/board"
)

var (
	gearWell = relief.Sprite(oneSquare, func(p *relief.Painter) {
		p.Solid(relief.Circle(0, 0, 31), darkSteel, 3, 1)
		p.Solid(relief.Circle(0, 0, 29.5), art.RGB(0x0b0f18), 0, 0.1)
	})
	gearWheel = relief.Sprite(oneSquare, func(p *relief.Painter) {
		const teeth = 12
		var rim []pixel.Vec
		for i := range 4 * teeth {
			rim = append(rim, art.Polar([...]float64{24, 29, 29, 24}[i%4], float64(i)*math.Pi/2/teeth))
		}
		p.Gloss = 0.5
		p.Solid(relief.Through(rim), art.RGB(0x6b7892), 4, 1.6)
		p.Solid(relief.Circle(0, 0, 20.5), art.RGB(0x273043), 2.5, 0.1)
		p.Solid(relief.Regular(0, 0, 6.5, 6, 0), art.RGB(0xa98d55), 6, 2)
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
	return relief.Sprite(oneSquare, func(p *relief.Painter) {
		p.Gloss = 0.5
		p.Solid(centred(55, 55, 7), art.RGB(0x3d5a58), 4, 2)
		p.Solid(centred(46, 46, 4), art.RGB(0x12292a), 1.5, 0.1)
		wrench := relief.Line(0, -8, 0, 17, 6).And(relief.Circle(0, -12, 8)).Without(relief.Box(-3, -22, 6, 11, 1.5))
		for i := range wrenches {
			p.At(0, 0, math.Pi/4-float64(i)*math.Pi/2, func() {
				p.Solid(wrench, art.RGB(0x86c9a6), 4+2*float64(i), 2)
			})
		}
		for side := range 4 {
			p.At(0, 0, float64(side)*math.Pi/2, func() {
				p.Glow(relief.Line(-6, 25, 6, 25, 1.6), art.Green.Scaled(0.7))
			})
		}
	})
}

// drawFitting draws what is set into a square's plate.
func drawFitting(c *art.Canvas, b *board.Board, pos board.Pos, floor board.Floor, light [4]pixel.RGBA, m *Machinery) {
	box := Box(pos)
	switch floor.Kind {
	case board.Garage:
		c.Sprite(garages[min(max(floor.Repair, 1), 2)-1], box, art.White)
	case board.Gear:
		arrows, color, quarters := anticlockwiseArrows, art.Pink, -m.Gears
		if floor.Clockwise {
			arrows, color, quarters = clockwiseArrows, art.Green, m.Gears
		}
		color = art.Mix(art.Mix(color, darkSteel, 0.3*(1-m.GearsLit)), art.White, 0.5*m.GearsLit)
		c.SpriteLit(gearWell, box, light)
		// Turned by one tooth at most, so that its lit side stays towards the light.
		c.SpriteTurned(gearWheel, box, math.Mod(quarters*math.Pi/2, math.Pi/3), art.White)
		c.SpriteTurned(arrows, box, quarters*math.Pi/2, color)
	case board.Belt:
		c.SpriteLit(beltBed(b, pos, floor), box, light)
	}
}

var flagPad = relief.Sprite(oneSquare, func(p *relief.Painter) {
	const checks = 20
	p.Gloss = 0.6
	p.Solid(relief.Circle(0, 0, 29.5), art.RGB(0x161b28), 4, 2)
	for i := range checks {
		inner, way := 21+3.6*float64(i%2), func(i int) pixel.Vec { return art.Polar(1, float64(i)*2*math.Pi/checks) }
		from, to := way(i), way(i+1)
		check := []pixel.Vec{from.Scaled(inner), from.Scaled(inner + 3.6), to.Scaled(inner + 3.6), to.Scaled(inner)}
		p.Paint(relief.Through(check), art.Ink)
	}
	p.Solid(relief.Circle(0, 0, 19.5), art.RGB(0x1f62b8), 7, 5)
	p.Glow(relief.Circle(0, 0, 19.5).Outline(1.3), art.Blue.Scaled(0.8))
})

// Flag draws the flag with this number. At scale 1 it fills a square.
func Flag(c *art.Canvas, at pixel.Vec, scale float64, number int) {
	c.Sprite(flagPad, art.Around(at, Size*scale, Size*scale), art.White)
	c.Text(at, lang.N(number), art.Title.Sized(31*scale).Centred())
}

// drawPennant flies a flag from the pad's corner: chequered for the finish.
func drawPennant(c *art.Canvas, at pixel.Vec, scale float64, finish bool, seconds float64) {
	const columns, rows, cell = 5, 3, 5
	if c.Zoom()*scale < fineZoom {
		return
	}
	foot := at.Add(pixel.V(22, -18).Scaled(scale))
	top := foot.Add(pixel.V(0, -26*scale))
	point := func(column, row int) pixel.Vec {
		wave := math.Sin(5*seconds-float64(column)*1.1) * 0.5 * float64(column)
		return top.Add(pixel.V(float64(column*cell), float64(row*cell)+wave).Scaled(scale))
	}
	c.Line(foot, foot.Add(pixel.V(16, 9).Scaled(scale)), 3*scale, abyss.Scaled(0.35))
	for i := range columns * rows {
		column, row := i%columns, i/columns
		color := art.Blue
		if finish {
			color = [...]pixel.RGBA{art.White, art.Space}[(column+row)%2]
		}
		color = art.Mix(color, art.Space, 0.18+0.16*math.Cos(5*seconds-float64(column)*1.1))
		colors := [3]pixel.RGBA{color, color, color}
		c.Triangle([3]pixel.Vec{point(column, row), point(column+1, row), point(column, row+1)}, colors)
		c.Triangle([3]pixel.Vec{point(column+1, row+1), point(column+1, row), point(column, row+1)}, colors)
	}
	c.Line(foot, top, 2.4*scale, brightSteel)
	c.Disc(top, 2.4*scale, art.Yellow)
}
