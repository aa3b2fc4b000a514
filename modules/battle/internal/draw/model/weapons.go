package model

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/ship"
)

// sponson is the radius of the ring on which a turret turns.
const sponson = 1.6

// weapon is a turret. Its sprite points up.
type weapon struct {
	sprite *art.Sprite
	// length is from its pivot to its muzzle, and swing how far it turns each way.
	length, swing float64
}

// mount is a weapon on the hull, outside its room.
type mount struct {
	*weapon
	room ship.ModuleID
	at   pixel.Vec
	rest float64 // the angle of the face that it looks out of
	// free says whether no room stands in its way to the left of that, and to the right.
	free [2]bool
}

func newLivery(metal, stripe, jet pixel.RGBA) *livery {
	l := &livery{metal: metal, stripe: stripe, jet: jet}
	l.weapons = [ship.Kinds]*weapon{
		ship.Cannon:       l.newWeapon(3.8, 1.9, 1, paintTwinBarrels),
		ship.Lance:        l.newWeapon(7, 0, 1, paintRails),
		ship.IonCannon:    l.newWeapon(3.2, 1.9, 1, paintEmitter),
		ship.PointDefence: l.newWeapon(2.2, math.Pi, 0.7, paintGatling),
	}
	return l
}

func (l *livery) newWeapon(length, swing, size float64, paintBarrel func(*relief.Painter, float64)) *weapon {
	sprite := relief.Sprite(art.R(-1.6, -length-0.5, 3.2, length+2.1), func(p *relief.Painter) {
		p.Detail = 0.12
		paintBarrel(p, length)
		corners := []float64{0.7, -1.3, 1.15, -0.4, 1.05, 0.9, 0.6, 1.25, -0.6, 1.25, -1.05, 0.9, -1.15, -0.4, -0.7, -1.3}
		for i := range corners {
			corners[i] *= size
		}
		p.Solid(relief.Polygon(corners...).Grown(0.12), seam, 0.5, 0)
		p.Solid(relief.Polygon(corners...), l.shade(0.72), 0.9, 0.4)
		p.Paint(relief.Box(-size, 0.3*size, 2*size, 0.32, 0), l.stripe)
		p.Glow(relief.Box(-0.22, -0.75*size, 0.44, 0.2, 0.05), art.Red)
	})
	return &weapon{sprite.AtMost(362), length, swing}
}

func paintTwinBarrels(p *relief.Painter, length float64) {
	p.Mirrored(func() {
		p.Solid(relief.Box(0.22, -length, 0.4, length, 0), art.RGB(0x7d889c), 0.5, 0.2)
		p.Solid(relief.Box(0.15, -length, 0.54, 0.62, 0.1), art.RGB(0x394256), 0.56, 0.16)
	})
}

func paintRails(p *relief.Painter, length float64) {
	p.Glow(relief.Box(-0.1, 0.8-length, 0.2, length-1, 0.1), art.Amber)
	p.Mirrored(func() {
		p.Solid(relief.Polygon(0.2, -length, 0.5, 0.8-length, 0.8, 0, 0.2, 0), art.RGB(0x7d889c), 0.5, 0.2)
	})
	for y := 2 - length; y < -1.5; y += 1.1 {
		p.Solid(relief.Box(-0.8, y, 1.6, 0.3, 0.1), art.RGB(0xa06c44), 0.65, 0.14)
	}
}

func paintEmitter(p *relief.Painter, length float64) {
	p.Solid(relief.Box(-0.22, -length, 0.44, length, 0.1), gunmet, 0.4, 0.2)
	for i, y := range []float64{-1.8, -2.25, -2.7} {
		half := 0.85 - 0.18*float64(i)
		p.Solid(relief.Box(-half, y, 2*half, 0.24, 0.12), palette.Frost, 0.55, 0.12)
	}
	p.Glow(relief.Circle(0, -length+0.1, 0.26), palette.Frost)
}

func paintGatling(p *relief.Painter, length float64) {
	for _, x := range []float64{-0.36, 0.16, -0.1} {
		p.Solid(relief.Box(x, -length, 0.2, length, 0.05), art.RGB(0x7d889c), 0.45, 0.1)
	}
	p.Solid(relief.Box(-0.44, 0.35-length, 0.88, 0.22, 0.08), gutter, 0.52, 0.08)
}

// placeMounts puts each turret outside its room: ahead if it can, else on a flank, else astern.
func (m *Model) placeMounts() {
	for i, module := range m.Hull.Modules {
		gun := m.livery.weapons[module.Kind]
		if gun == nil {
			continue
		}
		id := ship.ModuleID(i)
		placed := mount{gun, id, m.Room(id).At(0.5, 0.2), -math.Pi / 2, [2]bool{true, true}}
		for _, face := range []ship.Face{ship.Aft, ship.Port, ship.Starboard, ship.Fore} {
			if module.Arc.Has(face) {
				out := deck.Outward(face)
				placed.at, placed.rest = m.Wall(id, face).Add(out.Scaled(sponson+0.2)), out.Angle()
				placed.free = [2]bool{module.Arc.Has((face + 3) % ship.Faces), module.Arc.Has((face + 1) % ship.Faces)}
			}
		}
		m.mounts = append(m.mounts, placed)
	}
}

// aim returns the angle at which a turret comes closest to facing a point. With none it rests.
func (t *mount) aim(target pixel.Vec) float64 {
	if target == pixel.ZV {
		return t.rest
	}
	off := math.Remainder(t.at.To(target).Angle()-t.rest, 2*math.Pi)
	swing := t.swing
	if off < 0 && !t.free[0] || off > 0 && !t.free[1] {
		swing = min(swing, 0.75)
	}
	if beyond := math.Abs(off) - swing; beyond > 0 { // it swings home as the target passes behind it
		off = math.Copysign(swing, off) * (1 - art.Ease(beyond/(math.Pi-swing)))
	}
	return t.rest + off
}

// PartAt returns the room at a point, or the one to which the turret there belongs.
func (m *Model) PartAt(at pixel.Vec) ship.ModuleID {
	room, reach := m.RoomAt(at), sponson+0.4
	if room != ship.NoModule {
		return room
	}
	for _, t := range m.mounts {
		if distance := t.at.To(at).Len(); distance < reach {
			room, reach = t.room, distance
		}
	}
	return room
}

// Muzzle returns where a shot from a room at a point leaves the ship.
func (m *Model) Muzzle(room ship.ModuleID, target pixel.Vec) pixel.Vec {
	for i := range m.mounts {
		if t := &m.mounts[i]; t.room == room {
			return t.at.Add(art.Polar(t.length, t.aim(target)))
		}
	}
	return m.Room(room).Centre()
}
