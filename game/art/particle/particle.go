// Package particle draws sparks, smoke, flames and debris. It keeps no state: a picture is a function of a
// seed and a time, so effects pause, rewind and replay with whatever caused them.
//
// Particles thin out when frames run slow, and are not drawn under reduced motion.
package particle

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/ui"
)

// Look is how one particle is drawn.
type Look uint8

// The looks.
const (
	// Spark is a streak along its way.
	Spark Look = iota
	// Puff is a soft disc: smoke, or flame if its colours are [art.Light].
	Puff
	// Shard is a tumbling splinter.
	Shard
	// Billow is a Puff with ragged edges, that turns: fire, or thick smoke.
	Billow
)

// Spray describes particles that fly out from a point, slow down and fade.
type Spray struct {
	Look  Look
	Count int
	// Reach is how far the fastest flies. Scatter is how far from the point they may start.
	Reach, Scatter float64
	// Heading is the way they fly, and Fan the angle over which they spread; 0 is all round.
	Heading, Fan float64
	// Drift is how far wind or weight has carried one by the end.
	Drift pixel.Vec
	// Size is a spark's width, or another's radius, at the start. Growth is what it gains by the end.
	Size, Growth float64
	// Color turns into Cooled, if that is set.
	Color, Cooled pixel.RGBA
}

// Burst draws particles that all left a point together, and have lived the share progress of their lives.
func (s Spray) Burst(u *ui.UI, from pixel.Vec, seed int, progress float64) {
	if progress <= 0 || progress >= 1 {
		return
	}
	for i := range s.shown(u, from) {
		s.draw(u.Canvas, from, seed*1021+i, progress/(0.6+0.4*noise.Hash(seed, i)))
	}
}

// Stream draws particles that keep leaving a point. Each lives for 1 of time.
func (s Spray) Stream(u *ui.UI, from pixel.Vec, seed int, time float64) {
	for i := range s.shown(u, from) {
		age := time + float64(i)*math.Phi // evenly spread, however many are shown
		born := math.Floor(age)
		s.draw(u.Canvas, from, (seed*1021+i)*8191+int(born), age-born)
	}
}

func (s *Spray) shown(u *ui.UI, from pixel.Vec) int {
	reach := s.Reach + s.Scatter + s.Drift.Len() + s.Size + s.Growth
	if u.ReducedMotion || reach*u.Zoom() < 2 || !u.Shows(from, reach) {
		return 0
	}
	return int(math.Ceil(float64(s.Count) * (0.25 + 0.75*u.Richness())))
}

func (s *Spray) draw(c *art.Canvas, from pixel.Vec, seed int, age float64) {
	if age >= 1 {
		return
	}
	rolls, fan := noise.Seeded(seed), s.Fan
	if fan == 0 {
		fan = 2 * math.Pi
	}
	way := art.Polar(s.Reach*rolls.Between(0.3, 1), s.Heading+fan*rolls.Between(-0.5, 0.5))
	if s.Scatter > 0 {
		from = from.Add(art.Polar(s.Scatter*rolls.Between(0, 1), rolls.Between(0, 2*math.Pi)))
	}
	at := func(age float64) pixel.Vec {
		return from.Add(way.Scaled(art.EaseOut(age))).Add(s.Drift.Scaled(age * age))
	}
	size, color := (s.Size+s.Growth*age)*rolls.Between(0.6, 1.2), s.Color
	if s.Cooled != (pixel.RGBA{}) {
		color = art.Mix(color, s.Cooled, art.EaseOut(age))
	}
	color = color.Scaled(1 - age*age)
	switch s.Look {
	case Spark:
		c.Line(at(max(age*0.8-0.04, 0)), at(age), size, color)
	case Puff:
		c.Glow(at(age), size, color.Scaled(art.Span(age, 0, 0.1)))
	case Billow:
		spin := rolls.Between(0, 6) + rolls.Between(-2, 2)*age
		shade := rolls.Between(0.55, 1.15)
		color = color.Mul(pixel.RGBA{R: shade, G: shade, B: shade, A: 1})
		c.SpriteTurned(billow, art.Around(at(age), 2*size, 2*size), spin, color.Scaled(art.Span(age, 0, 0.1)))
	case Shard:
		middle, spin := at(age), rolls.Between(0, 6)+rolls.Between(-9, 9)*age
		c.Polygon([]pixel.Vec{
			middle.Add(art.Polar(size, spin)), middle.Add(art.Polar(size*0.6, spin+2)), middle.Add(art.Polar(size*0.8, spin+4)),
		}, color)
	}
}

// Flash draws a ball of light with a white core, which swells and dies as progress runs from 0 to 1.
func Flash(c *art.Canvas, at pixel.Vec, radius float64, color pixel.RGBA, progress float64) {
	if progress > 0 && progress < 1 {
		left := 1 - progress
		c.Glow(at, radius*(0.6+0.6*art.EaseOut(progress)), art.Light(color.Scaled(left)))
		c.Glow(at, radius*0.55, art.Light(art.White.Scaled(left*left*color.A)))
	}
}

// Ripple draws a ring that widens to radius and fades as progress runs from 0 to 1.
func Ripple(c *art.Canvas, at pixel.Vec, radius, width float64, color pixel.RGBA, progress float64) {
	if progress > 0 && progress < 1 {
		c.Ring(at, radius*(0.3+0.7*art.EaseOut(progress)), width*(1-0.6*progress), color.Scaled(1-progress))
	}
}
