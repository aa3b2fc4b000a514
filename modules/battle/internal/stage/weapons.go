package stage

import (
	"math"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/cutaway"
	"github.com/allhands/allhands/ship"
)

// course is a Bézier curve through the world.
type course struct {
	points [6]art.Vec
	count  int
}

func (c *course) add(points ...art.Vec) { c.count += copy(c.points[c.count:], points) }

func (c course) at(t float64) art.Vec {
	for n := c.count - 1; n > 0; n-- {
		for i := range n {
			c.points[i] = c.points[i].Lerp(c.points[i+1], t)
		}
	}
	return c.points[0]
}

// outward returns the direction in the world in which a ship's face looks.
func (f *Field) outward(side battle.Side, face ship.Face) art.Vec {
	return cutaway.Outward(face).Rotate(f.Ships[side].Angle)
}

// impact returns where a blow meets the ship.
func (f *Field) impact(blow *battle.Blow) art.Vec {
	p := &f.Ships[blow.Side]
	return p.World(p.Wall(blow.Line[0], blow.Face))
}

// approach returns a way to a point that comes in against one face of the target.
func (f *Field) approach(from, heading art.Vec, target battle.Side, face ship.Face, to art.Vec) (c course) {
	area, out := f.Area(target), f.outward(target, face)
	c.add(from, from.Add(heading.Mul(6)))
	switch face {
	case ship.Fore:
		c.add(to.Add(out.Mul(7)))
	case ship.Aft:
		wide := math.Copysign(area.H*0.95+4, to.Y+from.Y*0.01)
		c.add(art.V(area.Centre().X+out.X*-area.W*0.3, wide), art.V(to.X+out.X*12, wide), to.Add(out.Mul(14)))
	default:
		c.add(art.V(to.X, math.Copysign(area.H/2+10, out.Y)).Lerp(art.V(from.X, to.Y+out.Y*12), 0.5), to.Add(out.Mul(11)))
	}
	c.add(to)
	return c
}

// muzzle returns the end of the barrel that a cannon fires from, and its direction.
func (f *Field) muzzle(state *battle.State, side battle.Side, cannon ship.ModuleID) (at, heading art.Vec) {
	p := &f.Ships[side]
	arc, chosen := p.Hull.Modules[cannon].Arc, ship.Fore
	for _, face := range []ship.Face{ship.Aft, ship.Port, ship.Starboard} {
		if !arc.Has(ship.Fore) && arc.Has(face) && (chosen == ship.Fore || state.Ships[side].Facing(state.Ships[side.Other()].Hex).Has(face)) {
			chosen = face
		}
	}
	heading = f.outward(side, chosen)
	return p.World(p.Wall(cannon, chosen)).Add(heading.Mul(cutaway.BarrelLength)), heading
}

func (f *Field) drawShot(c *art.Canvas, script *Script, cue *Cue, shot battle.CannonFired, age float64) {
	const trail = 0.22
	if age < -windUp || age > 2*flight {
		return
	}
	from, heading := f.muzzle(script.After, shot.Side, shot.Cannon)
	if age < 0 {
		c.Glow(from, 1.6*(1+age/windUp), art.Red.Light())
		return
	}
	c.Glow(from, 3.2, art.Amber.Fade(1-age/0.07).Light())
	target, progress := shot.Side.Other(), age/flight
	var way course
	if shot.Hit && cue.Blow != nil {
		way = f.approach(from, heading, target, shot.Face, f.impact(cue.Blow))
	} else {
		// A miss goes by on the near side, and flies on.
		area := f.Area(target)
		wide := math.Copysign(area.H/2+2.5, from.Y+f.outward(target, shot.Face).Y*100)
		way.add(from, from.Add(heading.Mul(6)), art.V(area.Centre().X-forward(shot.Side)*area.W/2, wide*1.3), art.V(area.Centre().X+forward(shot.Side)*area.W*1.5, wide*1.2))
		progress /= 1.6
	}
	var bolt [7]art.Vec
	for i := range bolt {
		bolt[i] = way.at(art.Clamp(progress-trail*float64(i)/6, 0, 1))
	}
	if progress-trail < 1 {
		width := 0.16 + 0.07*float64(shot.Guns)
		c.Path(bolt[:], width*3.4, art.Red.Fade(0.3).Light())
		c.Path(bolt[:5], width*1.6, art.Red)
		c.Path(bolt[:4], width*0.7, art.White)
		c.Glow(bolt[0], 1.5, art.Red.Light())
	}
}

// missileSpot returns where a missile is shown while it is some hexes from its target.
// Each has a lane of its own.
func missileSpot(side battle.Side, id ecs.ID, hexes int) art.Vec {
	near := 1 - min(float64(hexes)/15, 1)
	lane := []float64{-7.5, 6, -4, 9, 3}[int(id)%5]
	return art.V(forward(side)*(near*1.3-0.55)*noMansLand, lane)
}

func spotIn(state *battle.State, side battle.Side, id ecs.ID, hex ship.Hex) art.Vec {
	return missileSpot(side, id, hex.Distance(state.Ships[side.Other()].Hex))
}

func (f *Field) drawMissiles(c *art.Canvas, m *Moment) {
	for side := range battle.Sides {
		for _, missile := range m.Before.Missiles[side] {
			if way, ends := f.missileWay(m.Script, side, &missile); m.Time < ends {
				drawMissile(c, side, way, m.Time/min(ends, 1), m.Seconds())
			}
		}
	}
	for _, cue := range m.Between(-1, m.Time) {
		if e, ok := cue.Event.(battle.MissileLaunched); ok && m.Time < m.jammedAt(e.Missile) {
			bay, to := f.RoomCentre(e.Side, e.Bay), spotIn(m.After, e.Side, e.Missile, e.Hex)
			var way course
			way.add(bay, bay.Add(art.V(forward(e.Side)*4, 0)), to.Sub(art.V(forward(e.Side)*6, 0)), to)
			drawMissile(c, e.Side, way, art.Span(m.Time, cue.At, min(m.jammedAt(e.Missile), 1)), m.Seconds())
		}
	}
}

// jammedAt returns when ECM knocks a missile out, or infinity.
func (s *Script) jammedAt(id ecs.ID) float64 {
	for _, cue := range s.Cues {
		if e, ok := cue.Event.(battle.MissileJammed); ok && e.Missile == id {
			return cue.At
		}
	}
	return math.Inf(1)
}

// missileWay returns a missile's way through a phase, and the time at which it is gone, if it goes.
func (f *Field) missileWay(s *Script, side battle.Side, missile *ship.Missile) (way course, ends float64) {
	from, hex := spotIn(s.Before, side, missile.ID, missile.Hex), missile.Hex
	ends = s.jammedAt(missile.ID)
	for _, cue := range s.Cues {
		switch e := cue.Event.(type) {
		case battle.MissileMoved:
			if e.Missile == missile.ID {
				hex = e.To
			}
		case battle.MissileExpired:
			if e.Missile == missile.ID {
				ends = cue.At
			}
		case battle.MissileAttacked:
			if e.Missile == missile.ID && e.Hit && cue.Blow != nil {
				return f.approach(from, art.V(forward(side)*0.3, 0), side.Other(), cue.Blow.Face, f.impact(cue.Blow)), cue.At
			}
		}
	}
	way.add(from, spotIn(s.After, side, missile.ID, hex))
	return way, ends
}

var missileSprite = art.NewSprite(24, 10, func(p art.Pen) {
	p.Shape(1, 0.5, 8, 3, 8, 7, 1, 9.5).Paint(art.Red)
	p.Box(2, 2.8, 15, 4.4, 0.8).Shade(art.V(0, 2.8), art.White, art.V(0, 7.2), art.Quiet)
	p.Shape(17, 2.8, 21, 3.5, 23.6, 5, 21, 6.5, 17, 7.2).Paint(art.Red)
})

func drawMissile(c *art.Canvas, side battle.Side, way course, progress, seconds float64) {
	progress = min(progress, 1)
	at, heading := way.at(progress), art.V(forward(side), 0)
	if way.count > 2 {
		heading = way.at(progress + 0.01).Sub(at).Unit()
	}
	tail := at.Sub(heading.Mul(1.2))
	c.Dashes([]art.Vec{tail, tail.Sub(heading.Mul(4))}, 0.14, 0.35, seconds*5, SideColor(side).Fade(0.45))
	c.Glow(tail, 1.2+0.15*math.Sin(seconds*31), art.Amber.Light())
	c.SpriteTurned(missileSprite, art.Around(at, 2.4, 1), heading.Angle(), art.White)
}
