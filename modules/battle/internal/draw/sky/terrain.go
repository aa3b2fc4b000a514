package sky

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/relief"
)

// Each piece of terrain is one of a few pictures, of radius 1.
var (
	unit    = art.Around(pixel.ZV, 2.4, 2.4)
	rocks   = variants(7, newRock)
	mists   = variants(3, newMist)
	planets = variants(6, func(rolls *noise.Stream) *art.Sprite {
		planet := newGlobe(rolls)
		return field(unit, planet.colorAt)
	})
)

func variants(count int, paint func(*noise.Stream) *art.Sprite) []*art.Sprite {
	sprites := make([]*art.Sprite, count)
	for i := range sprites {
		sprites[i] = paint(noise.Seeded(i + 40))
	}
	return sprites
}

func place(c *art.Canvas, sprite *art.Sprite, at pixel.Vec, radius, angle float64, tint pixel.RGBA) {
	c.SpriteTurned(sprite, art.Around(at, unit.W*radius, unit.H*radius), angle, tint)
}

// Asteroid draws a rock with some rubble round it. It rocks a little with time, in seconds.
func Asteroid(c *art.Canvas, at pixel.Vec, radius float64, seed int, time float64) {
	rolls := noise.Seeded(seed)
	sway := func() float64 { return 0.3 * math.Sin(time*rolls.Between(0.05, 0.14)+rolls.Between(0, 7)) }
	// One that fills the screen steps back into the dark, behind whatever the camera has come close for.
	tint := art.Mix(art.White, art.RGB(0x70748c), art.Span(radius*c.Zoom(), 70, 420))
	for range 3 {
		pebble := at.Add(art.Polar(radius*rolls.Between(1.1, 1.45), rolls.Between(0, 7)+sway()))
		place(c, rocks[rolls.Pick(len(rocks))], pebble, radius*rolls.Between(0.08, 0.22), sway(), tint)
	}
	place(c, rocks[rolls.Pick(len(rocks))], at, radius*rolls.Between(0.85, 1), sway(), tint)
}

// Nebula draws a cloud, which runs together with its neighbours. Thickness is from 0 to 1.
func Nebula(c *art.Canvas, at pixel.Vec, radius float64, seed int, time, thickness float64) {
	rolls := noise.Seeded(seed)
	angle := rolls.Between(0, 7) + time*rolls.Between(-0.03, 0.03)
	place(c, mists[rolls.Pick(len(mists))], at, radius*1.5, angle, art.White.Scaled(thickness))
}

// Planet draws a planet.
func Planet(c *art.Canvas, at pixel.Vec, radius float64, seed int) {
	place(c, planets[noise.Seeded(seed).Pick(len(planets))], at, radius, 0, art.White)
}

func newRock(rolls *noise.Stream) *art.Sprite {
	shift := rolls.Between(0, 99)
	return relief.Sprite(unit, func(p *relief.Painter) {
		rolls := noise.Seeded(int(shift * 1000))
		reach := func(way pixel.Vec) float64 { return 0.46 + 0.86*noise.Fractal(way.X*1.1+shift, way.Y*1.1, 5) }
		outline := make([]pixel.Vec, 72)
		for i := range outline {
			way := pixel.Unit(2 * math.Pi * float64(i) / float64(len(outline)))
			outline[i] = way.Scaled(reach(way))
		}
		p.Detail, p.Gloss, p.Grain = 0.03, 0.05, 0.35
		p.Sculpt(relief.Through(outline), func(at pixel.Vec, depth float64) (pixel.RGBA, float64) {
			rim := 1 - art.Span(depth, 0, 0.4)
			rough := noise.Fractal(at.X*3+shift, at.Y*3, 6)
			ridge := func(scale float64) float64 { return math.Abs(noise.Smooth(at.X*scale+rough, at.Y*scale+shift) - 0.5) }
			height := 0.2*rough - 0.3*ridge(1.6) - 0.09*ridge(4.3) - 0.24*rim*rim - 0.34*at.Dot(at)
			return art.Mix(art.RGB(0x484044), art.RGB(0x8c7868), rough), height
		})
		for range 34 {
			at := art.Polar(rolls.Between(0.1, 0.9), rolls.Between(0, 7))
			size := 0.025 + 0.2*math.Pow(rolls.Between(0, 1), 4)
			p.Raise(relief.Circle(at.X, at.Y, size*1.3), size*0.12, size*0.3)
			p.Raise(relief.Circle(at.X, at.Y, size), -size*0.4, size*0.6)
			p.Stain(relief.Circle(at.X, at.Y, size), art.Black.Scaled(0.16), size*0.4)
		}
	}).AtMost(512)
}

func newMist(rolls *noise.Stream) *art.Sprite {
	shift := rolls.Between(0, 99)
	return field(unit, func(at pixel.Vec, _ float64) pixel.RGBA {
		warp := noise.Fractal(at.X*1.5+shift, at.Y*1.5, 3)
		thick := art.Span(noise.Fractal(at.X*1.7+warp*2, at.Y*1.7+shift+warp*2, 5), 0.2, 0.8)
		thick *= art.Ease((1.2 - at.Len()) * (0.5 + 1.4*warp))
		gas := art.Mix(art.RGB(0x3c3c9c), art.RGB(0xb468c8), art.Span(warp, 0.3, 0.7))
		return gas.Scaled(0.6 * thick).Add(art.Light(art.White.Scaled(0.14 * thick * thick * thick)))
	}).AtMost(512)
}
