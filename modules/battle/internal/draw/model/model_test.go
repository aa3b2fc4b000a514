package model_test

import (
	"image"
	"testing"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/soft"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// picture draws a closed ship at 4 pixels a square, with its origin in the middle.
func picture(m *model.Model, look *model.Look) (pixels *image.RGBA, at func(pixel.Vec) image.Point) {
	const size, zoom = 240, 4
	pixels = soft.Picture(size, size, func(c *art.Canvas) {
		c.Transform(pixel.V(size/2, size/2), zoom, 0)
		m.Draw(&ui.UI{Canvas: c}, look)
	})
	return pixels, func(p pixel.Vec) image.Point { return image.Pt(int(size/2+p.X*zoom), int(size/2+p.Y*zoom)) }
}

func TestPlatingCoversEveryRoomOfAnyDesign(t *testing.T) {
	rolls := noise.Seeded(1)
	for round := range 200 {
		var design ship.Design
		for range 1 + rolls.Pick(ship.MaxModules) { // the shipyard also draws hulls that are in pieces
			design.Grid[rolls.Pick(6)][rolls.Pick(7)] = ship.Kind(1 + rolls.Pick(int(ship.Kinds)-1))
		}
		m := model.Of(design.Sketch(), team.Left)
		for id := range ship.ModuleID(len(m.Hull.Modules)) {
			for _, corner := range m.Room(id).Quad() {
				if !m.Has(corner, -0.3) || !m.Bounds.Has(corner) {
					t.Fatalf("design %d: the corner %v of %v sticks out", round, corner, &m.Hull.Modules[id])
				}
			}
		}
	}
}

func TestEachClassHasItsOwnSilhouette(t *testing.T) {
	classes := []string{"skiff", "scout", "frigate", "destroyer", "cruiser", "dreadnought"}
	// Each is scaled to the same box, so that size alone does not count.
	differs := func(a, b *model.Model) (share float64) {
		const steps = 40
		for i := range steps * steps {
			x, y := (float64(i%steps)+0.5)/steps, (float64(i/steps)+0.5)/steps
			if a.Has(a.Bounds.At(x, y), 0) != b.Has(b.Bounds.At(x, y), 0) {
				share += 1.0 / (steps * steps)
			}
		}
		return share
	}
	for i, first := range classes {
		for _, second := range classes[:i] {
			if share := differs(model.Of(ship.Class(first), team.Left), model.Of(ship.Class(second), team.Left)); share < 0.1 {
				t.Errorf("%s and %s differ in only %.0f%% of their box", first, second, 100*share)
			}
		}
	}
}

func TestDamageShowsOnTheRoofAndInTheRoom(t *testing.T) {
	m := model.Of(ship.Class("frigate"), team.Left)
	room := m.Hull.OfKind(ship.LifeSupport)[0]
	for _, open := range []float64{0, 1} {
		brightness := func(damage int) (sum int) {
			look := &model.Look{Open: open, Look: deck.Look{Rooms: make([]ship.Condition, len(m.Hull.Modules))}}
			look.Rooms[room].Damage = damage
			pixels, at := picture(m, look)
			for i := range 100 {
				point := at(m.Room(room).At(float64(i%10)/10, float64(i/10)/10))
				sum += int(pixels.RGBAAt(point.X, point.Y).B)
			}
			return sum
		}
		if whole, broken, slagged := brightness(0), brightness(1), brightness(2); broken > whole*3/4 || slagged >= broken {
			t.Errorf("with the roof %v off: whole %d, broken %d, slagged %d", open, whole, broken, slagged)
		}
	}
}

func TestATurretTracksItsTarget(t *testing.T) {
	m := model.Of(ship.Class("frigate"), team.Left)
	cannon := m.Hull.OfKind(ship.Cannon)[1]
	left, right := m.Muzzle(cannon, pixel.V(-30, -90)), m.Muzzle(cannon, pixel.V(30, -90))
	if left.X > -1 || right.X < 1 || m.RoomAt(left) != ship.NoModule {
		t.Errorf("the muzzle is at %v and %v", left, right)
	}
}

func TestAShipIsSeenInItsVeryFirstFrame(t *testing.T) {
	var c art.Canvas
	c.SetBaking(art.BakeInBackground)
	defer c.SetBaking(art.BakeNever)
	c.Begin(100, 100, 1)
	model.Of(ship.Class("frigate"), team.Left).Portrait(&ui.UI{Canvas: &c}, c.Bounds(), model.BowUp, &model.Look{})
	frame, _ := c.End()
	if middle := new(soft.Renderer).Draw(frame, 100, 100).RGBAAt(45, 55); middle.R < 60 {
		t.Errorf("its middle is %v", middle)
	}
}

func TestNoShieldIsDrawnOverABareStern(t *testing.T) {
	const size, zoom = 240, 4
	m := model.Of(ship.Class("frigate"), team.Left)
	lit := func(threat pixel.Vec, onStern int) bool {
		pixels := soft.Picture(size, size, func(c *art.Canvas) {
			c.Transform(pixel.V(size/2, size/2), zoom, 0)
			m.DrawShield(c, threat, 3, onStern)
		})
		at := m.ShieldTowards(threat).Scaled(zoom)
		return pixels.RGBAAt(size/2+int(at.X), size/2+int(at.Y)).G > pixels.RGBAAt(0, 0).G
	}
	if ahead, astern := pixel.V(0, -90), pixel.V(0, 90); !lit(ahead, 0) || lit(astern, 0) || !lit(astern, 3) {
		t.Errorf("ahead %v, astern %v, and astern with cover %v", lit(ahead, 0), lit(astern, 0), lit(astern, 3))
	}
}
