package stage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/ship"
)

// muzzle returns the end of the barrel that a cannon fires from, and the face that it is on.
func (f *Field) muzzle(state *battle.State, side battle.Side, cannon ship.ModuleID) (at pixel.Vec, chosen ship.Face) {
	p := &f.Ships[side]
	arc, chosen := p.Hull.Modules[cannon].Arc, ship.Fore
	for _, face := range []ship.Face{ship.Aft, ship.Port, ship.Starboard} {
		if !arc.Has(ship.Fore) && arc.Has(face) && (chosen == ship.Fore || state.Ships[side].Facing(state.Ships[side.Other()].Hex).Has(face)) {
			chosen = face
		}
	}
	return p.World(p.Wall(cannon, chosen)).Add(f.outward(side, chosen).Scaled(cutaway.BarrelLength)), chosen
}

// shotWay returns the course of a shot, and how many phases it is under way.
func (f *Field) shotWay(script *Script, cue *Cue, shot battle.CannonFired) (way course, takes float64) {
	from, face := f.muzzle(script.After, shot.Side, shot.Cannon)
	start := f.leave(shot.Side, face, from, pixel.V(0, from.Y))
	if shot.Hit && cue.Blow != nil {
		return f.strike(start, cue.Blow), flight
	}
	return f.passBy(start, shot.Side.Other(), shot.Face), 1.6 * flight
}

func (f *Field) drawShot(c *art.Canvas, script *Script, cue *Cue, shot battle.CannonFired, age float64) {
	const boltLength = 7 // squares
	if age < -windUp || age > 2*flight {
		return
	}
	way, takes := f.shotWay(script, cue, shot)
	if age < 0 {
		c.Glow(way[0], 1.6*(1+age/windUp), art.Light(art.Red))
		return
	}
	c.Glow(way[0], 3.2, art.Light(art.Fade(art.Amber, 1-age/0.07)))
	progress, trail := age/takes, boltLength/way.length()
	if progress-trail >= 1 {
		return
	}
	c.Save()
	defer c.Restore()
	if !shot.Hit {
		c.Fade(1 - art.Span(progress, 0.7, 1))
	}
	var bolt [8]pixel.Vec
	for i := range bolt {
		bolt[i] = way.at(progress - trail*float64(i)/float64(len(bolt)-1))
	}
	for i := range bolt[1:] {
		// The bolt thins towards its tail.
		left := 1 - float64(i)/float64(len(bolt)-1)
		width := (0.2 + 0.08*float64(shot.Guns)) * (0.3 + 0.7*left)
		c.Line(bolt[i], bolt[i+1], width*1.8, art.Fade(art.Red, 0.3+0.7*left))
		c.Line(bolt[i], bolt[i+1], width*0.7, art.Fade(art.White, left))
	}
	c.Glow(bolt[0], 1.8, art.Light(art.Red))
}

// missileSpot returns where a missile is shown while it is some hexes from its target.
// Each has a lane of its own.
func missileSpot(side battle.Side, id ecs.ID, hexes int) pixel.Vec {
	near := 1 - min(float64(hexes)/15, 1)
	lane := []float64{-7.5, 6, -4, 9, 3}[int(id)%5]
	return pixel.V(forward(side)*(near*0.9-0.5)*noMansLand, lane)
}

func spotIn(state *battle.State, side battle.Side, id ecs.ID, hex ship.Hex) pixel.Vec {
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
			way := curve(bay, pixel.Lerp(bay, pixel.V(to.X, bay.Y), 0.4), pixel.Lerp(to, pixel.V(bay.X, to.Y), 0.3), to)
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
				return f.strike([]pixel.Vec{from, from.Add(pixel.V(forward(side), 0))}, cue.Blow), cue.At
			}
		}
	}
	return course{from, spotIn(s.After, side, missile.ID, hex)}, ends
}

var missileSprite = art.NewSprite(24, 10, func(p art.Pen) {
	p.Shape(1, 0.5, 8, 3, 8, 7, 1, 9.5).Paint(art.Red)
	p.Box(2, 2.8, 15, 4.4, 0.8).Shade(pixel.V(0, 2.8), art.White, pixel.V(0, 7.2), art.Quiet)
	p.Shape(17, 2.8, 21, 3.5, 23.6, 5, 21, 6.5, 17, 7.2).Paint(art.Red)
})

func drawMissile(c *art.Canvas, side battle.Side, way course, progress, seconds float64) {
	progress = min(progress, 1)
	at, heading := way.at(progress), pixel.V(forward(side), 0)
	if len(way) > 2 {
		heading = way.at(progress + 0.01).Sub(way.at(progress - 0.01)).Unit()
	}
	tail := at.Sub(heading.Scaled(1.2))
	c.Dashes([]pixel.Vec{tail, tail.Sub(heading.Scaled(4))}, 0.14, 0.35, seconds*5, SideColor(side).Scaled(0.45))
	c.Glow(tail, 1.2+0.15*math.Sin(seconds*31), art.Light(art.Amber))
	c.SpriteTurned(missileSprite, art.Around(at, 2.4, 1), heading.Angle(), art.White)
}
