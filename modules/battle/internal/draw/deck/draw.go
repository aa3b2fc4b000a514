package deck

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/ship"
)

// Look is how a deck looks at one instant. The zero Look is a ship as it leaves the yard.
type Look struct {
	// Rooms is indexed by ship.ModuleID, and may be empty.
	Rooms []ship.Condition
	// Rules say how many rounds fill a room. Without them all are full.
	Rules *ship.Rules
	// Time drives machines and flames, in seconds.
	Time float64
	// Walkers are where the bots are for which doors open.
	Walkers []pixel.Vec
}

var unharmed ship.Condition

// Room returns a module's condition.
func (l *Look) Room(id ship.ModuleID) *ship.Condition {
	if int(id) < len(l.Rooms) {
		return &l.Rooms[id]
	}
	return &unharmed
}

// detailFrom is the zoom from which doors and moving parts can be seen.
const detailFrom = 6

// MarkerSize is the width of a used marker.
const MarkerSize = 0.9

var (
	// Marker is a used marker.
	Marker = relief.Sprite(art.Around(pixel.ZV, MarkerSize, MarkerSize), func(p *relief.Painter) {
		p.Detail = 0.03
		p.Solid(relief.Circle(0, 0, 0.39), art.RGB(0x20140a), 0, 0)
		p.Solid(relief.Circle(0, 0, 0.34), art.RGB(0xe08c28), 0.2, 0.1)
		p.Glow(relief.Circle(0, 0, 0.33), art.Amber.Scaled(0.22))
		p.Solid(relief.Circle(0, 0, 0.11), art.RGB(0x5a3608), 0.12, 0)
	}).AtMost(128)
	// outerWall covers a side that has no neighbour. It runs along the y axis.
	outerWall = relief.Sprite(art.Around(pixel.ZV, 0.8, RoomSize+0.8), func(p *relief.Painter) {
		p.Detail = 0.06
		p.Solid(relief.Box(-0.2, -RoomSize/2-0.28, 0.48, RoomSize+0.56, 0.14), art.RGB(0x1c222e), 0.5, 0)
		p.Solid(relief.Box(-0.18, -RoomSize/2-0.14, 0.32, RoomSize+0.28, 0.06), wallGrey, 0.75, 0.1)
	}).AtMost(256)
	doorLeaf = relief.Sprite(art.R(-0.12, 0, 0.24, doorWidth/2), func(p *relief.Painter) {
		p.Solid(relief.Box(-0.11, 0.01, 0.22, doorWidth, 0.04), art.RGB(0x4a556c), 0.2, 0.06)
		p.Paint(relief.Box(-0.12, 0.04, 0.24, 0.1, 0), art.RGB(0xb89a50))
	}).AtMost(64)
)

// Draw draws the rooms and what lies in them.
func (p Plan) Draw(u *ui.UI, look *Look) {
	for i := range p.Hull.Modules {
		id := ship.ModuleID(i)
		u.Sprite(rooms[p.Hull.Modules[i].Kind].sprite, p.Room(id), lighting(look.Room(id)))
	}
	for i := range p.Hull.Modules {
		p.drawFittings(u.Canvas, &p.Hull.Modules[i], look)
	}
	for i := range p.Hull.Modules {
		id := ship.ModuleID(i)
		drawHarm(u, p.Room(id), look.Room(id), i, look.Time)
		for n := range look.Room(id).UsedMarkers {
			u.Place(Marker, p.MarkerSpot(id, n), 0, art.RGB(0xe8dcd0))
		}
	}
}

// lighting is dim in a broken room, red where it burns, and cold where the air has gone.
func lighting(condition *ship.Condition) pixel.RGBA {
	switch {
	case condition.Burning:
		return art.RGB(0xe89468)
	case condition.Breached:
		return art.RGB(0x5c7098)
	case condition.Damage >= ship.Slagged:
		return art.RGB(0x48444c)
	case condition.Damage > 0:
		return art.RGB(0x807478)
	}
	return art.White
}

func (p Plan) drawFittings(c *art.Canvas, module *ship.Module, look *Look) {
	floor, kind := p.Room(module.ID), &rooms[module.Kind]
	stock := 0
	if look.Rules != nil {
		stock = look.Rules.Magazine(module.Kind)
	}
	drawRounds(c, floor.Min(), module.Kind, look.Room(module.ID).Rounds, stock, lighting(look.Room(module.ID)))
	for face, neighbour := range module.Neighbours {
		at, angle := p.Wall(module.ID, ship.Face(face)), Outward(ship.Face(face)).Angle()
		if neighbour == ship.NoModule {
			c.Place(outerWall, at, angle, art.White)
		} else if neighbour > module.ID && c.Zoom() >= detailFrom {
			drawDoor(c, at, angle, look.Walkers)
		}
	}
	if !look.Room(module.ID).Working() || c.Zoom() < detailFrom {
		return
	}
	for i, m := range kind.machines {
		if m.rotor != nil {
			size := 2 * radius(m.block.Size().Scaled(0.5))
			box := art.Around(m.block.Centre().Add(floor.Min()), size, size)
			c.SpriteTurned(m.rotor, box, m.spin*look.Time+float64(int(module.ID)+i), art.Mix(kind.color, art.White, 0.35))
		}
	}
}

func drawDoor(c *art.Canvas, at pixel.Vec, angle float64, walkers []pixel.Vec) {
	open := 0.0
	for _, walker := range walkers {
		open = max(open, 1-art.Span(walker.To(at).Len(), 0.9, 1.7))
	}
	for _, turn := range [2]float64{angle, angle + math.Pi} {
		c.Place(doorLeaf, at.Add(art.Polar(art.Ease(open)*doorWidth/2, turn+math.Pi/2)), turn, art.White)
	}
}
