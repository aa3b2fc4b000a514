package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
)

var (
	blastSparks = particle.Spray{Count: 60, Reach: 55, Size: 0.35, Color: art.White, Cooled: art.Orange}
	blastFlames = particle.Spray{
		Look: particle.Billow, Count: 30, Reach: 24, Scatter: 9, Size: 7, Growth: 5,
		Color: flame, Cooled: cinder,
	}
	blastDebris = particle.Spray{
		Look: particle.Shard, Count: 30, Reach: 48, Scatter: 8, Size: 1.1, Color: art.Amber, Cooled: art.RGB(0x686c7c),
	}
)

// drawExplosion draws blasts running through a ship, and then the one that tears it apart.
func drawExplosion(u *ui.UI, hull *model.Model, seed int, age float64) {
	if age > 3 {
		return
	}
	for i := range hull.Hull.Modules {
		at, progress := hull.Room(ship.ModuleID(i)).Centre(), (age-noise.Hash(seed, i)*stage.TearsAt)/0.4
		particle.Flash(u.Canvas, at, 5, art.Orange, progress)
		hitSparks.Burst(u, at, seed+i, progress)
	}
	torn := age - stage.TearsAt
	blastDebris.Burst(u, pixel.ZV, seed, torn/2.2)
	blastFlames.Burst(u, pixel.ZV, seed, torn/1.1)
	blastSparks.Burst(u, pixel.ZV, seed, torn/0.9)
	particle.Flash(u.Canvas, pixel.ZV, 2.6*hull.Radius(), art.Amber, torn/0.35)
	drawShockWave(u.Canvas, 4*hull.Radius(), art.RGB(0xffc890), torn/0.8)
}

func drawShockWave(c *art.Canvas, reach float64, color pixel.RGBA, progress float64) {
	if progress <= 0 || progress >= 1 {
		return
	}
	var ring [49]art.Knot
	for i := range ring {
		ring[i] = art.Knot{
			At:    art.Polar(reach*art.EaseOut(progress), 2*math.Pi*float64(i)/float64(len(ring)-1)),
			Width: reach * (0.04 + 0.12*progress), Color: art.Light(color.Scaled(0.6 * (1 - progress) * (1 - progress))),
		}
	}
	c.Ribbon(ring[:]...)
}

// drawWarp draws a ship streaking away, as gone rises from 0 to 1.
func drawWarp(u *ui.UI, hull *model.Model, gone float64) {
	if gone >= 1 {
		return
	}
	ahead := pixel.V(0, -12*hull.Radius()*art.EaseIn(gone+0.2))
	drawShockWave(u.Canvas, 2.5*hull.Radius(), art.Violet, gone)
	wake := art.Light(art.Violet.Scaled(1 - gone))
	u.Ribbon(art.Knot{Width: hull.Radius()}, art.Knot{At: ahead, Width: 2 * hull.Radius(), Color: wake})
	u.Save()
	u.Fade(1 - gone)
	u.Transform(ahead, 1, 0)
	u.Stretch(pixel.V(1-0.6*gone, 1+3*gone))
	hull.Draw(u, &model.Look{})
	u.Restore()
}

// drawFlares has a winner fire off flares, all of which have burnt out when the finale ends.
func drawFlares(u *ui.UI, hull *model.Model, color pixel.RGBA, age float64) {
	const flares, burns = 6, 0.55
	stars := particle.Spray{Count: 34, Reach: 8, Size: 0.14, Color: art.White, Cooled: color}
	for i := range flares {
		at, progress := art.Polar(1.25*hull.Radius(), 2.4*float64(i)), (age-0.12*float64(i))/burns
		u.Glow(at, 5, art.Light(color.Scaled(0.35*art.Pulse(math.Sqrt(max(progress, 0))))))
		stars.Burst(u, at, i, progress)
	}
}
