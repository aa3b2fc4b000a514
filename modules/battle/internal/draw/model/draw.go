package model

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/ship"
)

// The angles at which a ship at rest is shown.
const (
	BowUp    = 0
	BowRight = math.Pi / 2
	BowLeft  = -math.Pi / 2
)

// Look is how a ship looks at one instant. The zero Look is a closed ship as it leaves the yard.
type Look struct {
	deck.Look
	// Open rises from 0 to 1 as the roof fades and the deck is seen.
	Open float64
	// Thrust is the length of the jets, in squares.
	Thrust float64
	// Target is the point that the turrets track. At the origin they rest.
	Target pixel.Vec
	// Recoil says for each room how far its turret is thrown back, from 0 to 1. It may be empty.
	Recoil []float64
	// Scars are the places that shots have scorched.
	Scars []pixel.Vec
	// Dark rises to 1 as a ship's lights go out.
	Dark float64
}

// JetColor returns the colour of the ship's jets.
func (m *Model) JetColor() pixel.RGBA { return m.livery.jet }

// Ready has the plating baked for the present zoom, and reports whether it can be seen yet.
func (m *Model) Ready(c *art.Canvas) bool { return c.Prepare(m.sprite) }

// Draw draws the ship, without its crew.
func (m *Model) Draw(u *ui.UI, look *Look) {
	m.drawJets(u.Canvas, look)
	tint, parts := art.Mix(art.White, art.RGB(0x585c6c), look.Dark), m.whole
	if look.Open >= 1 {
		parts = m.rim
	}
	if !m.Ready(u.Canvas) {
		m.drawSilhouette(u.Canvas, tint)
	}
	u.PlaceParts(m.sprite, parts, tint)
	for i, scar := range look.Scars {
		u.SpriteTurned(deck.Soot, art.Around(scar, 4.4, 4.4), float64(i), art.White.Scaled(0.85))
	}
	if look.Open < 1 {
		m.drawRoofHarm(u, look)
	}
	if look.Open > 0 {
		u.Save()
		u.Fade(look.Open)
		m.Plan.Draw(u, &look.Look)
		u.Restore()
	}
	for i := range m.mounts {
		t := &m.mounts[i]
		at, angle, shade := t.at, t.aim(look.Target), tint
		if !look.Room(t.room).Working() {
			angle, shade = t.rest+0.5, art.RGB(0x605858)
		} else if int(t.room) < len(look.Recoil) {
			at = at.Sub(art.Polar(0.6*look.Recoil[t.room], angle))
		}
		if m.RoomAt(t.at) != ship.NoModule { // it stands on the roof, and goes with it
			shade = shade.Scaled(1 - look.Open)
		}
		u.Place(t.sprite, at, angle+math.Pi/2, shade)
	}
}

// drawSilhouette stands in for the plating while that is being painted.
func (m *Model) drawSilhouette(c *art.Canvas, tint pixel.RGBA) {
	for _, fin := range m.fins {
		c.Polygon(fin, art.Mix(m.livery.metal, art.Space, 0.6).Mul(tint))
	}
	fan := slices.Concat([]pixel.Vec{m.Floor().Centre()}, m.outline, m.outline[:1])
	c.Polygon(fan, art.Mix(m.livery.metal, art.Space, 0.45).Mul(tint))
	c.Loop(m.outline, 0.3, m.livery.stripe.Mul(tint))
}

func (m *Model) drawRoofHarm(u *ui.UI, look *Look) {
	for i := range m.Hull.Modules {
		condition, centre := look.Room(ship.ModuleID(i)), m.Room(ship.ModuleID(i)).Centre()
		if condition.Damage > 0 {
			size := 2.2 + 2*float64(condition.Damage)
			u.SpriteTurned(deck.Soot, art.Around(centre, 7, 7), float64(i), art.White)
			u.SpriteTurned(deck.Hole, art.Around(centre, size, size), float64(i), art.White)
		}
		if condition.Breached {
			deck.Breach(u, centre, i, look.Time)
		}
		if condition.Burning {
			deck.Fire(u, centre, i, look.Time)
		}
	}
}

func (m *Model) drawJets(c *art.Canvas, look *Look) {
	for i, nozzle := range m.Nozzles {
		if look.Thrust <= 0 || !look.Room(nozzle.Engine).Working() {
			continue
		}
		length := look.Thrust * (0.9 + 0.2*noise.Smooth(look.Time*6, float64(i)*3))
		knot := func(share, width float64, color pixel.RGBA) art.Knot {
			return art.Knot{At: nozzle.At.Add(pixel.V(0, share*length-0.2)), Width: width, Color: art.Light(color)}
		}
		jet := m.livery.jet
		c.Ribbon(knot(0, 4.2, jet.Scaled(0.8)), knot(0.25, 4, jet.Scaled(0.55)), knot(1, 2.4, pixel.RGBA{}))
		c.Ribbon(knot(0, 2.2, art.White.Scaled(0.9)), knot(0.18, 1.3, art.White.Scaled(0.7)), knot(0.6, 0.4, pixel.RGBA{}))
		c.Glow(nozzle.At.Add(pixel.V(0, 0.4)), 3.4, art.Light(jet.Scaled(0.6)))
	}
}

// Fit makes the canvas show the whole ship inside r, turned by an angle, until its Restore.
// It returns the layout units that a square then takes, which is at most largest.
func (m *Model) Fit(c *art.Canvas, r art.Rect, angle, largest float64) (zoom float64) {
	sin, cos := math.Abs(math.Sin(angle)), math.Abs(math.Cos(angle))
	zoom = min(r.W/(m.Bounds.W*cos+m.Bounds.H*sin), r.H/(m.Bounds.W*sin+m.Bounds.H*cos), largest)
	c.Save()
	c.Transform(r.Centre(), zoom, angle)
	c.Transform(m.Bounds.Centre().Scaled(-1), 1, 0)
	return zoom
}

// Portrait draws the whole ship inside r, turned by an angle.
func (m *Model) Portrait(u *ui.UI, r art.Rect, angle float64, look *Look) {
	m.Fit(u.Canvas, r, angle, math.Inf(1))
	m.Draw(u, look)
	u.Restore()
}
