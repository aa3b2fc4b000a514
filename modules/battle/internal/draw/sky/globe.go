package sky

import (
	"math"

	"github.com/faiface/pixel"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
)

// climate is the colours of a planet, and how far its winds stretch them into bands.
type climate struct {
	low, high, air pixel.RGBA
	banding        float64
}

var climates = [...]climate{
	{art.RGB(0x5a3c34), art.RGB(0xf0c090), art.RGB(0x4a86e0), 7},
	{art.RGB(0x1c3c6c), art.RGB(0xa8dce8), art.RGB(0x50b0f0), 5},
	{art.RGB(0x4c1c1c), art.RGB(0xe08850), art.RGB(0xe07850), 1.3},
	{art.RGB(0x1c4448), art.RGB(0xb8d0a0), art.RGB(0x50c0d0), 1.6},
}

var sun = mgl64.Vec3{-0.6, -0.7, -0.05}.Normalize()

// globe is a lit planet with a rim of air.
type globe struct {
	climate
	centre                     pixel.Vec
	radius, tilt, shift, light float64
}

func newGlobe(rolls *noise.Stream) globe {
	return globe{
		climate: climates[rolls.Pick(len(climates))], radius: 1, light: 1,
		tilt: rolls.Between(-0.6, 0.6), shift: rolls.Between(0, 50),
	}
}

func (g *globe) colorAt(at pixel.Vec, dot float64) pixel.RGBA {
	const airHeight = 0.14
	p := at.Sub(g.centre).Scaled(1 / g.radius)
	if p.Dot(p) > (1+airHeight)*(1+airHeight) {
		return pixel.RGBA{}
	}
	out := p.Len()
	day := pixel.Clamp(0.35+0.65*p.Unit().Dot(pixel.V(sun[0], sun[1])), 0, 1)
	halo := art.Light(g.air.Scaled(0.75 * day * math.Pow(1-art.Span(out, 1, 1+airHeight), 6)))
	cover := pixel.Clamp((1-out)*g.radius/dot+0.5, 0, 1)
	if cover == 0 {
		return halo
	}
	up := math.Sqrt(max(1-out*out, 0))
	q := p.Rotated(g.tilt).Scaled(3 / (up + 1))
	swirl := noise.Fractal(q.X*3+g.shift, q.Y*3, 3)
	land := noise.Fractal(q.X+swirl*0.7+g.shift, q.Y*g.banding+swirl*0.9, 5)
	lit := art.Ease(0.02+0.95*sun.Dot(mgl64.Vec3{p.X, p.Y, up})) * g.light
	ground := art.Mix(g.low, g.high, art.Span(land, 0.25, 0.75)).Scaled(0.05 + lit)
	ground = ground.Add(g.air.Scaled(0.03 + 0.7*day*math.Pow(1-up, 4)))
	ground.A = 1
	if cover == 1 {
		return ground
	}
	return art.Mix(halo, ground, cover)
}
