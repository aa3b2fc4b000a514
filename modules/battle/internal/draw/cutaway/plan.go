// Package cutaway draws ships with their roofs off, and the bots inside.
//
// Its unit is one square of the deck. A ship's own coordinates have their origin in the
// middle of its modules and the bow up; a [Placement] puts it into a world.
package cutaway

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/ship"
)

// Room is the width and height of a module.
const Room = float64(ship.ModuleSquares)

// The angles at which a ship can lie.
const (
	BowUp    = 0
	BowRight = math.Pi / 2
	BowLeft  = -math.Pi / 2
)

// Plan is a hull's geometry, worked out once.
type Plan struct {
	Hull *ship.Hull
	// Armour is the ship's outline, and Shield the smooth curve round it.
	Armour, Shield []pixel.Vec
	// Bounds holds the armour, the nose and the nozzles.
	Bounds art.Rect

	corner pixel.Vec
	nose   [3]pixel.Vec // tip, and both ends of its base
}

// NewPlan works out a hull's geometry. The hull need not be valid, but must have a module.
func NewPlan(hull *ship.Hull) *Plan {
	p := &Plan{Hull: hull, corner: pixel.V(float64(hull.Cols), float64(hull.Rows)).Scaled(-Room / 2)}
	p.traceArmour()
	return p
}

// Square returns the middle of a square.
func (p *Plan) Square(s ship.Square) pixel.Vec {
	return p.corner.Add(pixel.V(float64(s.X)+0.5, float64(s.Y)+0.5))
}

// Room returns the floor of a module.
func (p *Plan) Room(id ship.ModuleID) art.Rect {
	cell := p.Hull.Modules[id].Cell
	return art.R(p.corner.X+float64(cell.Col)*Room, p.corner.Y+float64(cell.Row)*Room, Room, Room)
}

// Outward returns the direction in which a face looks.
func Outward(face ship.Face) pixel.Vec {
	return [ship.Faces]pixel.Vec{ship.Fore: {Y: -1}, ship.Starboard: {X: 1}, ship.Aft: {Y: 1}, ship.Port: {X: -1}}[face]
}

// Wall returns the middle of a module's wall on one face.
func (p *Plan) Wall(id ship.ModuleID, face ship.Face) pixel.Vec {
	return p.Room(id).Centre().Add(Outward(face).Scaled(Room / 2))
}

// Placement is a ship in a world.
type Placement struct {
	*Plan
	Centre pixel.Vec
	Angle  float64
	// Color is that of the ship's side.
	Color pixel.RGBA
}

// World returns where a point of the ship lies in the world.
func (p *Placement) World(local pixel.Vec) pixel.Vec { return p.Centre.Add(local.Rotated(p.Angle)) }

// WorldRect returns where a rectangle of the ship lies in the world.
func (p *Placement) WorldRect(local art.Rect) art.Rect {
	return art.Around(p.World(local.Min()), 0, 0).Union(art.Around(p.World(local.Max()), 0, 0))
}

// ModuleAt returns the module at a point of the world, or ship.NoModule.
func (p *Placement) ModuleAt(world pixel.Vec) ship.ModuleID {
	local := world.Sub(p.Centre).Rotated(-p.Angle).Sub(p.corner)
	return p.Hull.ModuleAt(ship.Square{X: int(math.Floor(local.X)), Y: int(math.Floor(local.Y))})
}

// Enter makes the canvas draw in the ship's own coordinates, until its Restore.
func (p *Placement) Enter(c *art.Canvas) {
	c.Save()
	c.Transform(p.Centre, 1, p.Angle)
}

// Fit makes the canvas show the whole ship inside r, until its Restore.
// It returns the layout units that a square then takes, which is at most largest.
func (p *Placement) Fit(c *art.Canvas, r art.Rect, largest float64) (zoom float64) {
	bounds := p.WorldRect(p.Bounds)
	zoom = min(r.W/bounds.W, r.H/bounds.H, largest)
	c.Save()
	c.Transform(r.Centre().Sub(bounds.Centre().Scaled(zoom)), zoom, 0)
	return zoom
}
