// Package deck draws the inside of a ship: rooms with their machines, walls, doors, damage, fire and used markers.
//
// Its unit is a square of the deck. The origin is the deck's middle, and the bow points up.
package deck

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/ship"
)

// RoomSize is the width and height of a module.
const RoomSize = float64(ship.ModuleSquares)

// Plan says where the parts of a hull's deck lie. The hull need not be valid.
type Plan struct{ Hull *ship.Hull }

// Floor returns the box round all rooms.
func (p Plan) Floor() art.Rect {
	return art.Around(pixel.ZV, float64(p.Hull.Cols)*RoomSize, float64(p.Hull.Rows)*RoomSize)
}

// Square returns the middle of a square.
func (p Plan) Square(s ship.Square) pixel.Vec {
	return p.Floor().Min().Add(pixel.V(float64(s.X)+0.5, float64(s.Y)+0.5))
}

// Room returns the floor of a module.
func (p Plan) Room(id ship.ModuleID) art.Rect {
	cell := p.Hull.Modules[id].Cell
	return art.R(float64(cell.Col)*RoomSize, float64(cell.Row)*RoomSize, RoomSize, RoomSize).Move(p.Floor().Min())
}

// RoomAt returns the module at a point, or ship.NoModule.
func (p Plan) RoomAt(at pixel.Vec) ship.ModuleID {
	at = at.Sub(p.Floor().Min())
	return p.Hull.ModuleAt(ship.Square{X: int(math.Floor(at.X)), Y: int(math.Floor(at.Y))})
}

// Outward returns the direction in which a face looks.
func Outward(face ship.Face) pixel.Vec {
	return [ship.Faces]pixel.Vec{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}[face]
}

// Wall returns the middle of a module's wall on one face.
func (p Plan) Wall(id ship.ModuleID, face ship.Face) pixel.Vec {
	return p.Room(id).Centre().Add(Outward(face).Scaled(RoomSize / 2))
}

// MarkerSpot returns where a room's used marker number i, from 0, lies.
func (p Plan) MarkerSpot(id ship.ModuleID, i int) pixel.Vec {
	spots := rooms[p.Hull.Modules[id].Kind].markerSpots
	pile := float64(i / len(spots))
	return p.Room(id).Min().Add(spots[i%len(spots)]).Sub(pixel.V(0.12, 0.12).Scaled(pile))
}

// Console returns the direction from a terminal to the console at which its bot works.
func (p Plan) Console(terminal ship.Square) pixel.Vec { return console(p.Hull, terminal) }

func console(hull *ship.Hull, terminal ship.Square) pixel.Vec {
	for face := range ship.Faces {
		next, _ := hull.Step(terminal, face)
		if hull.Tile(next) == ship.Machinery && hull.ModuleAt(next) == hull.ModuleAt(terminal) {
			return Outward(face)
		}
	}
	return Outward(ship.Fore)
}
