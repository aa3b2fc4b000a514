package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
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
	case seen.Fate == ship.Captured && !docked:
		_, captor := intruders(m, id)
		drawShockWave(u.Canvas, 2.5*hull.Radius(), captor, since/0.9)
	case seen.Present() && m.After.Result.Over() && m.After.Result.Winner == seen.Team && !docked:
		drawFlares(u, hull, palette.Side(seen.Team), m.Time-stage.CheersAt)
	case seen.Fate == ship.WarpedOut && since < stage.TearsAt:
		u.Glow(pixel.ZV, 1.8*hull.Radius(), art.Light(art.Violet.Scaled(since/stage.TearsAt)))
	}
}

func (v *View) drawWhole(u *ui.UI, m *stage.Moment, id ecs.ID, open float64, docked bool) {
	seen, hull := m.Ship(id), m.Model(id)
	var recoil [ship.MaxModules]float64
	look := model.Look{
		Look: deck.Look{Rooms: seen.Modules[:], Rules: seen.Rules, Time: idleTime(u, m)},
		Open: open, Recoil: recoil[:], Scars: m.Scars(id), Target: aimOf(m, id, m.Time),
	}
	if seen.Present() && !docked {
		before, after := float64(m.Before.Ship(id).Speed), float64(m.After.Ship(id).Speed)
		look.Thrust = 5 + 1.6*(before+(after-before)*art.Span(m.Time, 0.6, 1))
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
				look.Thrust += 7 * art.Pulse(age/0.6)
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
	if seen.Present() && !docked && look.Target != pixel.ZV {
		hull.DrawShield(u.Canvas, look.Target, seen.Power[ship.Shields], seen.ShieldsOn(ship.Aft))
	}
	hull.Draw(u, &look)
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
