package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/particle"
	"github.com/allhands/allhands/game/camera"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
)

// drawTrail draws the glow that the engines have left. It leaves each nozzle straight, and bends into the ship's way.
func drawTrail(u *ui.UI, m *stage.Moment, s *ship.Ship) {
	const lasts, fewest, most = 1.25, 9, 18
	hull, now := m.Model(s.ID), m.Placement(s.ID)
	flown := now.At.To(m.Place(s.ID, m.Time-lasts).At).Len()
	strength := (1 - art.Span(m.SinceEnd(s.ID), 0, 0.5)) * art.Span(flown, 4, 24)
	if strength == 0 || !u.Shows(now.At, 2*flown+hull.Radius()) {
		return
	}
	count := fewest + int((most-fewest)*u.Richness()*art.Span(u.Zoom(), 2, 5))
	var ages [most]float64
	var places [most]stage.Placement
	for i := range count {
		ages[i] = math.Pow(float64(i)/float64(count-1), 1.5) // closer where it is bright
		places[i] = m.Place(s.ID, m.Time-lasts*ages[i])
	}
	for _, nozzle := range hull.Nozzles {
		if !s.Modules[nozzle.Engine].Working() {
			continue
		}
		var knots [most]art.Knot
		for i, age := range ages[:count] {
			straight, left := now.World(nozzle.At.Add(pixel.V(0, (flown+8)*age))), 1-age
			knots[i] = art.Knot{
				At:    pixel.Lerp(straight, places[i].World(nozzle.At.Add(pixel.V(0, 8*age))), art.Ease(1.6*age)),
				Width: 3.8 - 1.6*age, Color: art.Light(hull.JetColor().Scaled(0.75 * strength * left * left * left)),
			}
		}
		u.Ribbon(knots[:count]...)
	}
}

var smoke = particle.Spray{
	Look: particle.Billow, Count: 1, Reach: 9, Size: 2.5, Growth: 6, Color: art.RGB(0x847c84).Scaled(0.4),
}

// drawSmoke leaves puffs behind each burning or slagged room.
func drawSmoke(u *ui.UI, m *stage.Moment, s *ship.Ship) {
	const perPhase, lasts, mostRooms = 14, 0.9, 3
	rooms := 0
	for i := range s.Hull.Modules {
		if !s.Modules[i].Burning && s.Modules[i].Damage < ship.Slagged || m.Gone(s.ID) || rooms >= mostRooms {
			continue
		}
		rooms++
		from := m.Model(s.ID).Room(ship.ModuleID(i)).Centre()
		for n := range int(perPhase * lasts * u.Richness()) {
			born := math.Floor(m.Time*perPhase) - float64(n)
			seed := (m.After.Played*perPhase+int(born))*ship.MaxModules + i
			smoke.Burst(u, m.Place(s.ID, born/perPhase).World(from), seed, (m.Time-born/perPhase)/lasts)
		}
	}
}

// dust is the motes that hang in space. They streak past a camera that flies with the ships, which else seem to stand.
type dust struct {
	// shift is how far they have slid over the screen, and from where the camera last was.
	shift, from pixel.Vec
}

func (d *dust) draw(u *ui.UI, lens *camera.Camera) {
	const motes, exposure, longest = 46, 0.07, 60
	moved := lens.Centre.To(d.from).Scaled(min(lens.Zoom, 9))
	d.shift, d.from = d.shift.Add(moved), lens.Centre
	speed := moved.Len() / max(u.Elapsed, 1.0/240)
	if u.ReducedMotion || speed < 20 {
		return
	}
	r, streak := lens.Viewport, moved.Unit().Scaled(min(speed*exposure, longest))
	for i := range int(motes * (0.4 + 0.6*u.Richness())) {
		depth := 0.45 + 0.55*noise.Hash(i, 0)
		across, down := noise.Hash(i, 1)+d.shift.X*depth/r.W, noise.Hash(i, 2)+d.shift.Y*depth/r.H
		at := r.At(across-math.Floor(across), down-math.Floor(down))
		color := art.Light(palette.Frost.Scaled(0.42 * depth * art.Span(speed, 20, 120)))
		u.Ribbon(art.Knot{At: at, Width: 2.6, Color: color}, art.Knot{At: at.Sub(streak.Scaled(depth)), Width: 2})
	}
}
