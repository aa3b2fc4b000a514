package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
)

// drawWeaponry draws what a cue sends through space.
func (v *View) drawWeaponry(u *ui.UI, m *stage.Moment, cue *stage.Cue, age float64) {
	if age < -0.3 || age > 0.6 {
		return
	}
	switch e := cue.Event.(type) {
	case battle.Fired:
		v.drawShot(u, m, &e, cue, age)
	case battle.FlakFired:
		at := missileAt(m, e.Missile, m.Time-age)
		place := m.Placement(e.Ship)
		muzzle := place.World(m.Model(e.Ship).Muzzle(e.Module, place.Local(at)))
		for round := range 5 {
			aim := at.Add(art.Polar(3*noise.Hash(cue.Seed, round), float64(round)*2.4))
			v.drawBolt(u, m, muzzle, aim, (age+0.14-0.02*float64(round))/0.08, 0.5, art.Yellow)
		}
		if e.Hit {
			drawBurst(u, at, cue.Seed, age)
		}
	case battle.MissileJammed:
		at := missileAt(m, e.Missile, m.Time-age)
		drawJamming(u.Canvas, m.Placement(m.After.Bot(e.Bot).Ship).At, at, age)
		particle.Ripple(u.Canvas, at, 7, 0.3, art.Green, age/fades)
		drawBurst(u, at, cue.Seed, age)
	case battle.MissileExpired:
		drawBurst(u, missileAt(m, e.Missile, m.Time-age), cue.Seed, age)
	case battle.Teleported:
		drawBeam(u, m, &e, age)
	}
}

func drawBurst(u *ui.UI, at pixel.Vec, seed int, age float64) {
	particle.Flash(u.Canvas, at, 4.5, art.Amber, age/fades)
	hitSparks.Burst(u, at, seed, age/fades)
}

// shotLine returns where a shot starts, and where it meets its target or passes it.
func shotLine(m *stage.Moment, shot *battle.Fired, cue *stage.Cue, fired, lands float64) (from, to pixel.Vec) {
	place, target := m.Place(shot.Ship, fired), m.Place(shot.Target, lands).At
	from = place.World(m.Model(shot.Ship).Muzzle(shot.Weapon, place.Local(m.Place(shot.Target, fired).At)))
	if shot.Hit {
		return from, m.Impact(shot.Target, from, cue.Outcome, lands)
	}
	wide := math.Copysign(1.2*m.Model(shot.Target).Radius(), noise.Hash(cue.Seed, 1)-0.5)
	return from, target.Add(from.To(target).Unit().Normal().Scaled(wide))
}

func (v *View) drawShot(u *ui.UI, m *stage.Moment, shot *battle.Fired, cue *stage.Cue, age float64) {
	kind, fired := m.Ship(shot.Ship).Hull.Modules[shot.Weapon].Kind, m.Time-age
	from, to := shotLine(m, shot, cue, fired, fired+stage.Flight)
	progress, width := age/stage.Flight, 1+0.22*float64(shot.Guns)
	if kind == ship.Lance {
		from, to = shotLine(m, shot, cue, m.Time, m.Time)
	}
	if !shot.Hit { // it flies on, and fades
		to, progress = pixel.Lerp(from, to, 2), progress/2
		u.Save()
		defer u.Restore()
		u.Fade(2.5 * (1 - progress))
	}
	switch kind {
	case ship.Lance:
		v.drawRay(u, m, from, to, 1.6*width*art.Pulse(age/(2*stage.Flight)), shotColor(kind), 1)
	case ship.IonCannon:
		if at := pixel.Lerp(from, to, progress); progress > 0 && progress < 1 && !v.overRoom(m, at) {
			u.Glow(at, 4, art.Light(shotColor(kind)))
			u.Glow(at, 1.8, art.Light(art.White))
			drawArc(u, pixel.Lerp(from, to, max(progress-0.2, 0)), at, cue.Seed, shotColor(kind), 0.2+0.5*progress)
		}
	default:
		v.drawBolt(u, m, from, to, progress, width, shotColor(kind))
	}
}

// drawBolt draws a streak whose head has come a share of the way.
func (v *View) drawBolt(u *ui.UI, m *stage.Moment, from, to pixel.Vec, progress, width float64, color pixel.RGBA) {
	tail := progress - min(16/from.To(to).Len(), 0.6)
	if progress > 0 && tail < 1 {
		v.drawRay(u, m, pixel.Lerp(from, to, max(tail, 0)), pixel.Lerp(from, to, min(progress, 1)), width, color, 0)
	}
}

// drawRay draws a line of light, which is as bright as tail at its start. It passes under any open room.
func (v *View) drawRay(u *ui.UI, m *stage.Moment, from, to pixel.Vec, width float64, color pixel.RGBA, tail float64) {
	if width <= 0 {
		return
	}
	width = max(width, 5/u.Zoom())
	var halo, core [13]art.Knot
	for i := range halo {
		share := float64(i) / float64(len(halo)-1)
		at, strength := pixel.Lerp(from, to, share), max(share, tail)
		if v.overRoom(m, at) {
			strength = 0
		}
		halo[i] = art.Knot{At: at, Width: 2 * width, Color: art.Light(color.Scaled(strength))}
		core[i] = art.Knot{At: at, Width: 0.65 * width, Color: art.Light(art.White.Scaled(strength * strength))}
	}
	u.Ribbon(halo[:]...)
	u.Ribbon(core[:]...)
	if !v.overRoom(m, to) {
		u.Glow(to, 1.5*width, art.Light(color.Scaled(0.8)))
	}
}

// overRoom reports whether a point of the world lies on a room whose roof is off.
func (v *View) overRoom(m *stage.Moment, at pixel.Vec) bool {
	if v.roofs.share == 0 {
		return false
	}
	screen := v.Camera.ToScreen(at)
	for i := range v.panes {
		if p := &v.panes[i]; p.kind == inSpace && m.Model(p.ship).RoomAt(p.toLocal(screen)) != ship.NoModule {
			return true
		}
	}
	return false
}
