package deck

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/ship"
)

// inlays are let into the floors of the rooms whose machines are small. They are painted round the room's middle.
var inlays = [ship.Kinds]func(p *relief.Painter, color pixel.RGBA){
	ship.Lance: func(p *relief.Painter, _ pixel.RGBA) {
		p.Solid(relief.Box(-1, -2.4, 2, 4.1, 0.3), darkened, 0.08, 0.06)
		p.Glow(relief.Box(-0.07, -2.4, 0.14, 1.2, 0), art.Amber.Scaled(0.7))
		p.Mirrored(func() {
			along(2.4, 0.6, func(_ int, y float64) { inlayCable(p, 0.4, y-0.8, 1.9, y-1) })
		})
	},
	ship.IonCannon: func(p *relief.Painter, color pixel.RGBA) {
		p.Solid(relief.Circle(0, -0.7, 1.6), darkened, 0.08, 0.06)
		p.Glow(relief.Circle(0, -0.7, 1.45).Outline(0.05), color.Scaled(0.4))
		p.Glow(relief.Polygon(-0.6, -1.2, -0.2, -1.5, 0.1, -1.05, 0.6, -1.35, 0.1, -0.95, -0.2, -1.35), color)
	},
	ship.PointDefence: func(p *relief.Painter, color pixel.RGBA) {
		p.Paint(relief.Circle(0, -0.2, 1.25).Outline(0.08), color.Scaled(0.4))
	},
	ship.Armour: func(p *relief.Painter, _ pixel.RGBA) {
		plate := relief.Box(-1.35, -1.35, 2.7, 2.7, 0.3)
		p.Solid(plate, steel, 0.1, 0.1)
		along(5.6, 0.7, func(_ int, s float64) {
			p.Paint(relief.Line(s-2, 2, s+2, -2, 0.22).Inside(plate.Grown(-0.3).Outline(0.3)), art.RGB(0x94803c))
		})
	},
	ship.Workshop: func(p *relief.Painter, color pixel.RGBA) {
		p.Solid(relief.Circle(0, 0.3, 1), darkened, 0.08, 0.06)
		p.Paint(relief.Circle(0, 0.3, 0.45).Outline(0.2), color.Scaled(0.4))
		for tooth := range 8 {
			at := art.Polar(0.62, float64(tooth)*math.Pi/4)
			p.Paint(relief.Circle(at.X, at.Y+0.3, 0.11), color.Scaled(0.4))
		}
	},
	ship.Teleporter: func(p *relief.Painter, color pixel.RGBA) {
		p.Solid(relief.Circle(0, 0, 1.95), art.RGB(0x1c1830), 0.08, 0.1)
		for _, radius := range []float64{0.45, 1.8} {
			p.Glow(relief.Circle(0, 0, radius).Outline(0.07), color.Scaled(0.55))
		}
	},
}

func inlayCable(p *relief.Painter, x1, y1, x2, y2 float64) {
	p.Solid(relief.Line(x1, y1, x2, y2, 0.14), art.RGB(0x6e4c34), 0.12, 0.07)
}
