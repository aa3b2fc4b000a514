package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
)

// drawShip draws a ship and all that happens on it, on a canvas that has the ship's own units.
// A dock leaves out what lies beyond the hull.
func (v *View) drawShip(u *ui.UI, m *stage.Moment, id ecs.ID, open float64, docked bool) {
	seen, hull, since := m.Ship(id), m.Model(id), m.SinceEnd(id)
	switch {
	case seen.Fate == ship.Destroyed && since >= stage.TearsAt:
		hull.DrawWreck(u, int(id), art.EaseOut(art.Span(since, stage.TearsAt, 2.6)), idleTime(u, m))
	case seen.Fate == ship.WarpedOut && since >= stage.TearsAt:
		drawWarp(u, hull, art.Span(since, stage.TearsAt, stage.TearsAt+0.35))
	case seen.Fate != ship.Awaited:
		v.drawWhole(u, m, id, open, docked)
	}
	switch {
	case seen.Fate == ship.Destroyed:
		drawExplosion(u, hull, int(id), since)
	case seen.Fate == ship.WarpedOut && since < stage.TearsAt:
		u.Glow(pixel.ZV, 1.8*hull.Radius(), art.Light(art.Violet.Scaled(since/stage.TearsAt)))
	}
}

func (v *View) drawWhole(u *ui.UI, m *stage.Moment, id ecs.ID, open float64, docked bool) {
	seen, hull := m.Ship(id), m.Model(id)
	var recoil [ship.MaxModules]float64
	look := model.Look{
		Look: deck.Look{Rooms: seen.Modules[:], Time: idleTime(u, m)},
		Open: open, Recoil: recoil[:], Scars: m.Scars(id), Target: aimOf(m, id, m.Time),
	}
	if seen.Present() && !docked {
		before, after := float64(m.Before.Ship(id).Speed), float64(m.After.Ship(id).Speed)
		look.Thrust = 4 + 3*(before+(after-before)*art.Span(m.Time, 0.6, 1))
	} else if seen.Fate.Out() && seen.Fate != ship.WarpedOut {
		look.Dark, look.Time = art.Span(m.SinceEnd(id), 0, 1), 0
	}
	var shake pixel.Vec
	m.EachCue(func(cue *stage.Cue, age float64) {
		if cue.Event.Where() != id || age < 0 {
			return
		}
		switch e := cue.Event.(type) {
		case battle.Fired:
			recoil[e.Weapon] = 1 - art.Ease(age/0.25)
		case battle.Steered:
			if e.After.Speed > e.Before.Speed && !docked {
				look.Thrust += 9 * art.Pulse(age/0.6)
			}
		case battle.Blow:
			strength := min(float64(e.HullDamage)/22, 0.5) * (1 - art.Span(age, 0, 0.22))
			shake = shake.Add(pixel.V(math.Sin(age*110), math.Sin(age*150)).Scaled(strength))
		}
	})
	u.Save()
	defer u.Restore()
	if !u.ReducedMotion {
		u.Transform(shake, 1, 0)
	}
	if open > 0 {
		for _, pose := range m.Aboard(id) {
			if len(pose.Ahead) > 0 {
				look.Walkers = append(look.Walkers, pose.At)
			}
		}
	}
	hull.Draw(u, &look)
	if seen.Present() && !docked && look.Target != pixel.ZV {
		hull.DrawShield(u.Canvas, look.Target, seen.Power[ship.Shields])
	}
	if open > 0 {
		u.Save()
		u.Fade(open)
		v.drawCrew(u, m, id)
		m.EachCue(func(cue *stage.Cue, age float64) { drawDeckEffect(u, m, id, cue, age) })
		if v.OverDeck != nil {
			v.OverDeck(u, m, id)
		}
		u.Restore()
	}
	m.EachCue(func(cue *stage.Cue, age float64) {
		if cue.Event.Where() == id && age > -stage.WindUp && age < 1 {
			drawHullEffect(u, m, cue, age)
		}
	})
}

// aimOf returns the point, in a ship's own units, that its turrets track at a time. It is zero if there is none.
func aimOf(m *stage.Moment, id ecs.ID, time float64) pixel.Vec {
	target := m.Ship(id).Target
	if m.After.Ship(target) == nil || m.Ship(id).Fate.Out() {
		return pixel.ZV
	}
	return m.Place(id, time).Local(m.Place(target, time).At)
}

var (
	blastSparks = particle.Spray{Count: 60, Reach: 55, Size: 0.35, Color: art.White, Cooled: art.Orange}
	blastFlames = particle.Spray{
		Look: particle.Puff, Count: 30, Reach: 24, Scatter: 9, Size: 7, Growth: 5,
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
	particle.Flash(u.Canvas, pixel.ZV, 2.6*hull.Radius(), art.Amber, torn/0.6)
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
	u.Ribbon(art.Knot{Width: hull.Radius()}, art.Knot{At: ahead, Width: 2 * hull.Radius(), Color: art.Light(art.Violet.Scaled(1 - gone))})
	u.Save()
	u.Fade(1 - gone)
	u.Transform(ahead, 1, 0)
	u.Stretch(pixel.V(1-0.6*gone, 1+3*gone))
	hull.Draw(u, &model.Look{})
	u.Restore()
}
