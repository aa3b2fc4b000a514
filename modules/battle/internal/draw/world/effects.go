package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
)

// fades is how long most effects last, in phases.
const fades = 0.38

// Flames cover a little as they shine, so that many together stay orange.
var (
	flame  = pixel.RGBA{R: 1, G: 0.62, B: 0.2, A: 0.6}
	cinder = pixel.RGBA{R: 0.3, G: 0.09, B: 0.04, A: 0.6}
)

var (
	hitSparks  = particle.Spray{Count: 14, Reach: 8, Size: 0.16, Color: art.White, Cooled: art.Orange}
	weldSparks = particle.Spray{Count: 9, Reach: 2, Size: 0.08, Color: art.White, Cooled: art.Amber}
	hitFlames  = particle.Spray{
		Look: particle.Billow, Count: 7, Reach: 3.6, Scatter: 1, Size: 1.9, Growth: 1.4,
		Color: flame, Cooled: cinder,
	}
	splinters = particle.Spray{Look: particle.Shard, Count: 7, Reach: 9, Size: 0.45, Color: art.Amber, Cooled: art.Quiet}
	foam      = particle.Spray{
		Look: particle.Puff, Count: 12, Reach: 2.8, Fan: 0.7, Size: 0.3, Growth: 0.8, Color: art.Ink,
	}
)

// drawHullEffect draws what a cue does to the outside of its ship, in the ship's own units.
func drawHullEffect(u *ui.UI, m *stage.Moment, cue *stage.Cue, age float64) {
	id, progress := cue.Event.Where(), age/fades
	hull := m.Model(id)
	switch e := cue.Event.(type) {
	case battle.Fired:
		muzzle, color := hull.Muzzle(e.Weapon, aimOf(m, id, m.Time)), shotColor(hull.Hull.Modules[e.Weapon].Kind)
		if age < 0 {
			u.Glow(muzzle, 2.2*(1+age/stage.WindUp), art.Light(color))
		}
		particle.Flash(u.Canvas, muzzle, 4, color, age/0.16)
	case battle.MissileLaunched:
		particle.Flash(u.Canvas, hull.Room(e.Bay).Centre(), 3.5, art.Amber, progress)
	case battle.Blow:
		drawBlow(u, m, &e, cue, age)
	case battle.Ionised:
		for _, room := range e.Line {
			at := hull.Room(room).Centre()
			u.Glow(at, 4, art.Light(shotColor(ship.IonCannon).Scaled(0.5*art.Pulse(math.Sqrt(max(progress, 0))))))
			drawArc(u, at.Sub(pixel.V(2, 2)), at.Add(pixel.V(2, 2)), cue.Seed+int(room), art.Blue, progress)
		}
	case battle.JumpProgrammed:
		particle.Ripple(u.Canvas, pixel.ZV, 1.4*hull.Radius(), 0.4, art.Light(art.Violet), progress/2)
	case battle.Arrived:
		particle.Flash(u.Canvas, pixel.ZV, 2.4*hull.Radius(), art.Violet, progress/2)
	}
}

func drawBlow(u *ui.UI, m *stage.Moment, blow *battle.Blow, cue *stage.Cue, age float64) {
	hull, progress := m.Model(blow.Ship), age/fades
	if len(blow.Line) > 0 {
		wall := hull.Wall(blow.Line[0], blow.Face)
		from := wall.Add(deck.Outward(blow.Face).Scaled(40))
		if blow.Source == battle.ByCannon || blow.Source == battle.ByLance {
			from = m.Place(blow.Ship, m.Time-age).Local(m.Place(blow.By, m.Time-age-stage.Flight).At)
		}
		skin, size := hull.Skin(from, wall), 3+min(float64(blow.HullDamage)*0.45, 6)
		if len(blow.Dropped) > 0 {
			hull.DrawRipple(u.Canvas, from, (age+0.02)/0.5)
			particle.Flash(u.Canvas, hull.ShieldTowards(from), 6, art.Green, (age+0.02)/0.25)
		}
		sparks, shards := hitSparks, splinters
		sparks.Heading, sparks.Fan, sparks.Reach = skin.To(from).Angle(), 2.6, 2*size
		shards.Heading, shards.Fan = sparks.Heading, 2
		shards.Burst(u, skin, cue.Seed, age/0.9)
		hitFlames.Burst(u, skin, cue.Seed, age/0.55)
		sparks.Burst(u, skin, cue.Seed, progress)
		particle.Flash(u.Canvas, skin, size, art.Orange, age/0.2)
	}
	for _, room := range blow.Line {
		if len(blow.Soaked) > 0 && hull.Hull.Modules[room].Kind == ship.Armour && progress > 0 && progress < 1 {
			u.Border(hull.Room(room), 0.4, 0.5, art.Light(art.Mix(art.White, art.Orange, progress).Scaled(1-progress)))
		}
	}
	for i, hit := range blow.Hits {
		room := hull.Room(hit.Module).Centre()
		particle.Flash(u.Canvas, room, 2+0.4*float64(hit.Die), art.Orange.Scaled(0.5), 1.6*progress-0.1*float64(i))
		if hit.Damaged || blow.Source == battle.ByBayExplosion {
			hitFlames.Burst(u, room, cue.Seed+i, progress-0.08*float64(i))
		}
	}
}

// drawArc draws a crooked spark between two points, which dies as progress runs from 0 to 1.
func drawArc(u *ui.UI, from, to pixel.Vec, seed int, color pixel.RGBA, progress float64) {
	if progress <= 0 || progress >= 1 {
		return
	}
	var knots [9]art.Knot
	for i := range knots {
		share := float64(i) / float64(len(knots)-1)
		aside := (noise.Smooth(float64(seed%97+3*i), progress*5) - 0.5) * 0.45 * art.Pulse(share)
		knots[i] = art.Knot{
			At:    pixel.Lerp(from, to, share).Add(from.To(to).Normal().Scaled(aside)),
			Width: max(0.22, 3/u.Zoom()), Color: art.Light(art.Mix(color, art.White, 0.25).Scaled(1.3 * (1 - progress))),
		}
	}
	u.Ribbon(knots[:]...)
}

func shotColor(weapon ship.Kind) pixel.RGBA {
	switch weapon {
	case ship.Lance:
		return art.Amber
	case ship.IonCannon:
		return art.RGB(0x50b8ff)
	}
	return art.RGB(0xff4030)
}
