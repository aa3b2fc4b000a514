package deck

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/ship"
)

// machine fills a block of a floor plan, of any size.
type machine struct {
	// paint draws it round the origin, reaching at most half along each axis.
	paint func(p *relief.Painter, half pixel.Vec, color pixel.RGBA)
	// rotor, if there is one, spins in its middle by so many radians a second.
	rotor *art.Sprite
	spin  float64
}

// machines lists, for each kind of room, what stands on its first block, its second and so on.
var machines = [ship.Kinds][]machine{
	ship.Helm:         {{paint: paintHelm}},
	ship.Engine:       {{paintReactor, turbine, 2.2}},
	ship.Cannon:       {{paint: paintBreech}},
	ship.MissileBay:   {{paint: paintRack}},
	ship.ScienceBay:   {{paint: paintComputer}, {paintScope, sweep, 1.6}},
	ship.Hyperdrive:   {{paintRings, crystal, 0.9}},
	ship.LifeSupport:  {{paint: paintGarden}, {paintVent, fan, 3}},
	ship.Lance:        {{paint: paintCoils}},
	ship.IonCannon:    {{paintRings, turbine, -3}},
	ship.PointDefence: {{paintScope, sweep, 4}, {paint: paintBreech}},
	ship.Armour:       {{paint: paintSlabs}},
	ship.Workshop:     {{paint: paintBench}, {paintVent, turbine, 1}},
	ship.Teleporter:   {{paintRings, sweep, -2.4}},
}

func slab(half pixel.Vec, inset, radius float64) relief.Shape {
	return relief.Box(inset-half.X, inset-half.Y, 2*(half.X-inset), 2*(half.Y-inset), radius)
}

// radius is that of the largest round machine in a block.
func radius(half pixel.Vec) float64 { return min(half.X, half.Y) * 0.88 }

// along calls paint at even steps across a length, which is centred on 0.
func along(length, step float64, paint func(i int, at float64)) {
	count := max(int(length/step), 1)
	for i := range count {
		paint(i, (float64(i)-float64(count-1)/2)*step)
	}
}

func paintHelm(p *relief.Painter, half pixel.Vec, color pixel.RGBA) {
	p.Mirrored(func() {
		p.Solid(relief.Polygon(-0.3, -half.Y-0.1, half.X-0.4, -half.Y-0.1, half.X+0.1, 0.1, half.X, half.Y, -0.3, half.Y),
			steel, 0.5, 0.14)
	})
	p.Solid(relief.Box(-0.5, -half.Y+0.08, 1, 2*half.Y-0.26, 0.1), art.RGB(0x0b1a28), 0.42, 0)
	p.Glow(relief.Circle(0, -0.05, 0.28).Outline(0.04), palette.Frost.Scaled(0.6))
	p.Glow(relief.Regular(0, -0.03, 0.15, 3, -math.Pi/2), color)
	p.Mirrored(func() {
		along(0.7, 0.22, func(i int, x float64) {
			p.Glow(relief.Box(0.86+x, -0.32, 0.14, 0.2, 0.02), [...]pixel.RGBA{color, palette.Frost}[i%2].Scaled(0.55))
		})
	})
}

func paintReactor(p *relief.Painter, half pixel.Vec, color pixel.RGBA) {
	r, copper := radius(half), art.RGB(0x8a5c3c)
	p.Solid(relief.Box(-half.X, half.Y-0.55, 2*half.X, 0.26, 0.1), copper, 0.25, 0.13)
	p.Mirrored(func() { p.Solid(relief.Box(half.X-0.42, -half.Y, 0.22, 2*half.Y, 0.1), copper, 0.28, 0.11) })
	p.Solid(relief.Regular(0, 0, r*1.04, 8, math.Pi/8), steel, 0.55, 0.2)
	p.Solid(relief.Circle(0, 0, r*0.66), art.RGB(0x10151f), 0.35, 0)
	p.Glow(relief.Circle(0, 0, r*0.6), color.Scaled(0.22))
	p.Glow(relief.Circle(0, 0, r*0.3), color.Scaled(0.4))
}

func paintBreech(p *relief.Painter, half pixel.Vec, color pixel.RGBA) {
	p.Solid(slab(half, 0.06, 0.5), darkened, 0.2, 0.1)
	p.Solid(relief.Box(-0.3, -half.Y-0.9, 0.6, half.Y+0.9, 0.05), steel, 0.5, 0.3)
	p.Solid(relief.Box(-half.X*0.46, -half.Y+0.1, half.X*0.92, 2*half.Y-0.35, 0.2), steel, 0.65, 0.22)
	p.Solid(relief.Box(-0.24, -half.Y, 0.48, half.Y*1.2, 0.1), palette.Shaded(steel, 1.3), 0.8, 0.2)
	p.Mirrored(func() {
		along(2*half.Y-0.4, 0.48, func(_ int, y float64) {
			p.Solid(relief.Box(half.X*0.56, y-0.19, 0.42, 0.38, 0.08), art.RGB(0x394256), 0.42, 0.07)
			p.Glow(relief.Box(half.X*0.56+0.12, y-0.08, 0.18, 0.16, 0.03), color.Scaled(0.6))
		})
	})
}

func paintRack(p *relief.Painter, half pixel.Vec, _ pixel.RGBA) {
	p.Solid(slab(half, 0.14, 0.1), art.RGB(0x1c222e), 0.15, 0.08)
	along(2*half.X-0.3, rackPitch, func(_ int, x float64) {
		for _, y := range []float64{-0.3, 0.4} {
			p.Solid(relief.Box(x-0.24, y-0.07, 0.48, 0.14, 0.04), steel, 0.3, 0.05)
		}
	})
}

func paintComputer(p *relief.Painter, half pixel.Vec, color pixel.RGBA) {
	p.Solid(slab(half, 0.2, 0.14), steel, 0.55, 0.12)
	p.Solid(slab(half, 0.4, 0.05), art.RGB(0x0a1a16), 0.48, 0)
	along(2*half.Y-0.9, 0.21, func(i int, y float64) {
		p.Glow(relief.Box(0.52-half.X, y-0.035, (2*half.X-1.04)*(0.3+0.7*noise.Hash(i, 3)), 0.07, 0), color.Scaled(0.65))
	})
}

func paintScope(p *relief.Painter, half pixel.Vec, color pixel.RGBA) {
	r := radius(half)
	p.Solid(relief.Circle(0, 0, r), steel, 0.5, 0.16)
	p.Solid(relief.Circle(0, 0, r*0.76), palette.Shaded(color, 0.09), 0.4, 0)
	for _, share := range []float64{0.25, 0.48, 0.7} {
		p.Glow(relief.Circle(0, 0, r*share).Outline(0.03), color.Scaled(0.35))
	}
	p.Glow(relief.Circle(r*0.3, -r*0.36, 0.05), color)
}

func paintRings(p *relief.Painter, half pixel.Vec, color pixel.RGBA) {
	r := radius(half) * 1.1
	p.Solid(slab(half, 0.12, 0.3), darkened, 0.25, 0.1)
	p.Mirrored(func() {
		along(2*half.Y-0.6, 0.3, func(_ int, y float64) {
			p.Solid(relief.Box(0, y-0.09, half.X-0.22, 0.18, 0.08), art.RGB(0x8a5c3c), 0.36, 0.09)
		})
	})
	p.Solid(relief.Regular(0, 0, r*1.08, 6, 0), steel, 0.55, 0.16)
	p.Solid(relief.Circle(0, 0, r*0.74), palette.Shaded(color, 0.1), 0.3, 0)
	for _, share := range []float64{0.42, 0.66} {
		p.Glow(relief.Circle(0, 0, r*share).Outline(0.06), color.Scaled(0.6))
	}
}

func paintGarden(p *relief.Painter, half pixel.Vec, color pixel.RGBA) {
	r := radius(half)
	p.Solid(relief.Circle(0, 0, r), steel, 0.5, 0.18)
	p.Solid(relief.Circle(0, 0, r*0.72), art.RGB(0x17384a), 0.36, 0)
	p.Glow(relief.Circle(0, 0, r*0.7), color.Scaled(0.14))
	for i := range 11 {
		leaf := art.Polar(r*0.16*math.Sqrt(float64(i)), float64(i)*2.4)
		p.Solid(relief.Circle(leaf.X, leaf.Y, r*0.17), palette.Shaded(art.RGB(0x4a9468), 0.8+0.4*noise.Hash(i, 1)), 0.5, 0.1)
	}
}

func paintVent(p *relief.Painter, half pixel.Vec, color pixel.RGBA) {
	r := radius(half)
	p.Solid(slab(half, 0.16, 0.25), steel, 0.45, 0.12)
	p.Solid(relief.Circle(0, 0, r*0.76), art.RGB(0x0c121c), 0.15, 0)
	p.Glow(relief.Circle(0, 0, r*0.76).Outline(0.05), color.Scaled(0.4))
}

func paintCoils(p *relief.Painter, half pixel.Vec, color pixel.RGBA) {
	p.Solid(slab(half, 0.1, 0.2), darkened, 0.2, 0.1)
	p.Glow(relief.Box(-0.14, 0.1-half.Y, 0.28, 2*half.Y-0.3, 0.14), art.Mix(color, art.White, 0.3).Scaled(0.8))
	along(2*half.Y-0.2, 0.42, func(_ int, y float64) {
		p.Solid(relief.Box(-half.X*0.72, y-0.12, half.X*1.44, 0.24, 0.12), art.RGB(0xa06c44), 0.55, 0.12)
	})
}

func paintSlabs(p *relief.Painter, half pixel.Vec, _ pixel.RGBA) {
	p.Solid(slab(half, 0.04, 0.1), steel, 0.6, 0.2)
	p.Solid(relief.Line(0.35-half.X, 0.35-half.Y, half.X-0.35, half.Y-0.35, 0.22), wallGrey, 0.72, 0.1)
	p.Solid(relief.Line(half.X-0.35, 0.35-half.Y, 0.35-half.X, half.Y-0.35, 0.22), wallGrey, 0.76, 0.1)
	p.Solid(relief.Regular(0, 0, 0.24, 6, 0), art.RGB(0xa08c50), 0.86, 0.08)
}

func paintBench(p *relief.Painter, half pixel.Vec, color pixel.RGBA) {
	p.Solid(slab(half, 0.12, 0.1), art.RGB(0x6a5c48), 0.45, 0.08)
	along(2*half.X-0.3, 0.55, func(i int, x float64) {
		y := (noise.Hash(i, 5) - 0.5) * half.Y
		p.Solid(relief.Regular(x, y, 0.22, 3+i%4, float64(i)).Without(relief.Circle(x, y, 0.06)), wallGrey, 0.58, 0.06)
	})
	p.Solid(relief.Line(0.3-half.X, 0.3-half.Y, 0, 0, 0.18), art.RGB(0xc08830), 0.85, 0.09)
	p.Glow(relief.Circle(0, 0, 0.1), color)
}

// Rotors have radius 1, and are tinted in their room's colour.
var (
	turbine = newRotor(func(p art.Pen) {
		for i := range 6 {
			from, to := art.Polar(0.24, float64(i)*math.Pi/3), art.Polar(0.68, float64(i)*math.Pi/3+0.3)
			p.Lines(from.X, from.Y, to.X, to.Y).Outline(0.17, art.RGB(0x2c3038))
		}
		p.Circle(0, 0, 0.17).Paint(art.White)
	})
	fan = newRotor(func(p art.Pen) {
		for range 4 {
			p.Shape(0, 0, 0.68, -0.16, 0.6, 0.3).Paint(art.RGB(0x707888))
			p.Rotate(math.Pi / 2)
		}
		p.Circle(0, 0, 0.15).Paint(art.RGB(0xb0b8c8))
	})
	sweep = newRotor(func(p art.Pen) {
		p.Shape(0, 0, 0.72, 0, 0.66, -0.3, 0.48, -0.54).Shade(pixel.V(0.4, 0), art.White.Scaled(0.7), pixel.V(0.3, -0.4),
			pixel.RGBA{})
	})
	crystal = newRotor(func(p art.Pen) {
		p.Shape(0.4, 0, 0, 0.26, -0.4, 0, 0, -0.26).Paint(art.White)
		p.Arc(0, 0, 0.6, 0, 1.2).Arc(0, 0, 0.6, math.Pi, math.Pi+1.2).Outline(0.08, art.White)
	})
)

func newRotor(paint func(art.Pen)) *art.Sprite {
	return art.NewSprite(2, 2, func(p art.Pen) {
		p.Translate(1, 1)
		paint(p)
	}).AtMost(181)
}
