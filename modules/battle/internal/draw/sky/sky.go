// Package sky paints what lies behind and between the ships: the sky of a seed, asteroids, nebulae and planets.
package sky

import (
	"context"
	"image"
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
)

// extent is the sky's picture, in units of its own.
var extent = art.R(0, 0, 1.6, 0.9)

// gases are pairs of colours between which a sky's clouds change.
var gases = [...][2]pixel.RGBA{
	{art.RGB(0x14709a), art.RGB(0x70308a)}, {art.RGB(0x16807c), art.RGB(0x2c44a0)},
	{art.RGB(0x8a3058), art.RGB(0x284a9c)}, {art.RGB(0x8a5030), art.RGB(0x1c5c90)},
	{art.RGB(0x4a389c), art.RGB(0x127890)},
}

// Sky is the far backdrop that belongs to a seed. Make it once for each screen.
type Sky struct {
	seed    int
	gas     [2]pixel.RGBA
	origin  pixel.Vec // in the noise
	band    pixel.Vec // across the band of clouds
	planet  globe
	picture *art.Sprite
}

// New returns the sky of a seed.
func New(seed uint64) *Sky {
	s := &Sky{seed: int(seed % (1 << 30))}
	rolls := noise.Seeded(s.seed)
	s.gas = gases[rolls.Pick(len(gases))]
	s.band = pixel.Unit(math.Pi/2 + rolls.Between(-0.6, 0.6))
	s.seekClouds(rolls)
	s.planet = newGlobe(rolls)
	s.planet.radius, s.planet.light = rolls.Between(0.36, 0.52), 0.5
	s.planet.centre = pixel.V(rolls.Between(1.15, 1.55), extent.H+s.planet.radius*rolls.Between(0.3, 0.5))
	s.picture = art.NewSlowSprite(extent, func(ctx context.Context, picture *image.RGBA) {
		clouds := newCoarse(s.clouds)
		fill(ctx, picture, extent, func(at pixel.Vec, dot float64) pixel.RGBA { return s.colorAt(at, dot, clouds) })
	})
	return s
}

// WithoutPlanet takes the planet out of a sky that has not been drawn yet, and returns the sky.
func (s *Sky) WithoutPlanet() *Sky {
	s.planet.centre = extent.Max().Scaled(9)
	return s
}

// seekClouds tries a few places in the noise, and stays at the one whose clouds are neither faint nor loud.
func (s *Sky) seekClouds(rolls *noise.Stream) {
	const tries, samples, wanted = 8, 24, 0.44
	best, least := s.origin, math.Inf(1)
	for range tries {
		s.origin = pixel.V(rolls.Between(0, 90), rolls.Between(0, 90))
		sum := 0.0
		for i := range samples {
			c := s.clouds(extent.At((float64(i)+0.5)/samples, 0.35+0.15*float64(i%3)))
			sum += (c.R + c.G + c.B) / samples
		}
		if off := math.Abs(sum - wanted); off < least {
			best, least = s.origin, off
		}
	}
	s.origin = best
}

func (s *Sky) colorAt(at pixel.Vec, dot float64, clouds *coarse) pixel.RGBA {
	planet := s.planet.colorAt(at, dot)
	if planet.A == 1 {
		return planet
	}
	behind := clouds.at(at)
	x, y := int(at.X/dot), int(at.Y/dot)
	if noise.Hash(x+s.seed, y) < 0.0016*min(0.0016/dot, 1) {
		behind = behind.Add(art.Light(art.Ink.Scaled(0.08 + 0.6*math.Pow(noise.Hash(y, x), 4))))
	}
	return behind.Scaled(1 - planet.A).Add(planet)
}

// clouds is warped noise along a band, with lanes of dust in front.
func (s *Sky) clouds(at pixel.Vec) pixel.RGBA {
	across := at.Sub(extent.Centre()).Dot(s.band) / 0.33
	band, p := math.Exp(-across*across), at.Scaled(2).Add(s.origin)
	warp := noise.Fractal(p.X+3, p.Y, 3)
	thick := art.Span(noise.Fractal(p.X+warp*1.7, p.Y+warp*1.3, 5), 0.28, 0.8)
	thick *= thick * band
	gas := art.Mix(s.gas[0], s.gas[1], art.Ease(at.X/extent.W*1.4-0.2+warp-0.5))
	light := gas.Scaled(0.07*band + 0.62*thick).Add(art.White.Scaled(0.13 * thick * thick))
	if thick > 0.01 {
		dust := art.Span(noise.Fractal(p.X*1.8+9-warp, p.Y*1.8+warp*2, 4), 0.48, 0.7)
		light = light.Scaled(1 - 0.75*dust*min(thick*6, 1))
	}
	return art.Space.Add(art.Light(light))
}

// Draw fills r with the sky. Its nearer stars slide by shift, so that a moving camera is felt.
func (s *Sky) Draw(c *art.Canvas, r art.Rect, shift pixel.Vec) {
	const nearStars = 70
	c.Save()
	defer c.Restore()
	c.Clip(r)
	zoom := max(r.W/extent.W, r.H/extent.H)
	c.Sprite(s.picture, art.Around(r.Centre(), extent.W*zoom, extent.H*zoom), art.White)
	for i := range nearStars {
		rolls := noise.Seeded(s.seed + i)
		depth := rolls.Between(0.2, 1)
		wrap := func(moved, length float64) float64 {
			share := rolls.Between(0, 1) + moved*depth/length
			return share - math.Floor(share)
		}
		at := r.At(wrap(shift.X, r.W), wrap(shift.Y, r.H))
		onPicture := at.Sub(r.Centre()).Scaled(1 / zoom).Add(extent.Centre())
		if onPicture.To(s.planet.centre).Len() > s.planet.radius {
			tint := art.Mix(art.RGB(0xa8c8ff), art.RGB(0xffe4c4), rolls.Between(0, 1))
			c.Glow(at, 1.2+1.5*depth*depth, art.Light(tint.Scaled(0.4+0.6*depth)))
		}
	}
}
