package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/sky"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// idleTime returns the seconds that drive what moves only for show.
func idleTime(u *ui.UI, m *stage.Moment) float64 {
	if u.ReducedMotion {
		return 0
	}
	return m.Seconds()
}

func (v *View) drawSpace(u *ui.UI, m *stage.Moment) {
	v.Camera.Begin(u.Canvas)
	defer u.Restore()
	v.drawTerrain(u, m)
	if !v.Bare {
		drawObjectives(u, m)
		v.drawPlans(u, m)
	}
	if v.UnderShips != nil {
		v.UnderShips(u, m)
	}
	for i := range m.Ships {
		if s := &m.Ships[i]; s.Fate != ship.Awaited {
			drawTrail(u, m, s)
			drawSmoke(u, m, s)
		}
	}
	drawMissiles(u, m)                              // under the ships, so that none crosses a room
	for _, flying := range [...]bool{false, true} { // hulks lie below
		for i := range m.Ships {
			if s := &m.Ships[i]; s.Present() == flying {
				v.drawInSpace(u, m, s.ID)
			}
		}
	}
	v.drawMist(u, m)
	m.EachCue(func(cue *stage.Cue, age float64) { v.drawWeaponry(u, m, cue, age) })
}

func (v *View) drawInSpace(u *ui.UI, m *stage.Moment, id ecs.ID) {
	place := m.Placement(id)
	if !u.Shows(place.At, 3*m.Model(id).Radius()) {
		return
	}
	u.Save()
	u.Transform(place.At, 1, place.Angle)
	// A bank narrows the ship. With the roof off it is slight, so that the deck can still be read.
	u.Stretch(pixel.V(1-math.Abs(place.Bank)*(0.17-0.14*v.roofs.share), 1))
	v.drawShip(u, m, id, v.roofs.share, false)
	u.Restore()
}

// bodyRadius returns how far a piece of terrain reaches.
func bodyRadius(body space.Body) float64 { return (float64(body.Radius) + 0.5) * stage.HexPitch }

func (v *View) drawTerrain(u *ui.UI, m *stage.Moment) {
	time := idleTime(u, m)
	for i, body := range m.After.Terrain {
		at, radius, seed := stage.HexCentre(body.Hex), bodyRadius(body), v.seed+i
		switch body.Matter {
		case space.Asteroid:
			sky.Asteroid(u.Canvas, at, radius, seed, time)
		case space.Nebula:
			sky.Nebula(u.Canvas, at, radius, seed, time, 1)
			if !v.Bare { // which tells it from the clouds of the sky
				drawBrackets(u.Canvas, at, radius, 24, 0, art.Violet.Scaled(0.25))
			}
		case space.Planet:
			if well := radius + space.WellDepth*stage.HexPitch; !v.Bare {
				u.Ring(at, well, 1/u.Zoom(), art.Quiet.Scaled(0.22))
			}
			sky.Planet(u.Canvas, at, radius, seed)
		}
	}
}

// drawMist lays a veil over each ship in a nebula.
func (v *View) drawMist(u *ui.UI, m *stage.Moment) {
	for i := range m.Ships {
		id, depth := m.Ships[i].ID, 0.0
		at := m.Placement(id).At
		for _, body := range m.After.Terrain {
			if body.Matter == space.Nebula {
				depth = max(depth, art.Span(bodyRadius(body)-stage.HexCentre(body.Hex).To(at).Len(), -6, 6))
			}
		}
		if veil := depth * (1 - v.roofs.share); veil > 0 && !m.Gone(id) {
			sky.Nebula(u.Canvas, at, m.Model(id).Radius(), i, 4*idleTime(u, m), veil)
		}
	}
}
