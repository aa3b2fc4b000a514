package stage

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/cutaway"
	"github.com/allhands/allhands/ship"
)

const (
	// runUp is how far a shot flies straight out of a barrel, or into a wall, in squares.
	runUp = 4
	// skim is how closely it passes the armour, which keeps it inside [Field.Bounds].
	skim = 0.7
)

// course is a way through the world that is flown at an even speed.
type course []pixel.Vec

// curve returns a course through some waypoints, with its corners rounded off.
func curve(waypoints ...pixel.Vec) course {
	const radius, pieces = 6, 6
	c := course{waypoints[0]}
	for i := 1; i < len(waypoints)-1; i++ {
		corner := waypoints[i]
		towards := func(p pixel.Vec) pixel.Vec { return pixel.Lerp(corner, p, min(0.5, radius/p.Sub(corner).Len())) }
		in, out := towards(waypoints[i-1]), towards(waypoints[i+1])
		for n := range pieces + 1 {
			t := float64(n) / pieces
			c = append(c, pixel.Lerp(pixel.Lerp(in, corner, t), pixel.Lerp(corner, out, t), t))
		}
	}
	return append(c, waypoints[len(waypoints)-1])
}

func (c course) length() (sum float64) {
	for i := range c[1:] {
		sum += c[i+1].Sub(c[i]).Len()
	}
	return sum
}

// at returns the point after a share of the course.
func (c course) at(progress float64) pixel.Vec {
	left := max(progress, 0) * c.length()
	for i := range c[1:] {
		piece := c[i+1].Sub(c[i]).Len()
		if left < piece {
			return pixel.Lerp(c[i], c[i+1], left/piece)
		}
		left -= piece
	}
	return c[len(c)-1]
}

// outward returns the direction in the world in which a ship's face looks.
func (f *Field) outward(side battle.Side, face ship.Face) pixel.Vec {
	return cutaway.Outward(face).Rotated(f.Ships[side].Angle)
}

// flank returns the sign of y on which to pass a ship, on the way to or from a point on one face.
func (f *Field) flank(side battle.Side, face ship.Face, at pixel.Vec) float64 {
	if face == ship.Port || face == ship.Starboard {
		at = f.outward(side, face)
	}
	return math.Copysign(1, at.Y)
}

// leave returns the waypoints from a point on one face of a ship towards a goal beyond its bow.
func (f *Field) leave(side battle.Side, face ship.Face, from, goal pixel.Vec) []pixel.Vec {
	outward, reach := f.outward(side, face), float64(runUp)
	for _, module := range f.Ships[side].Hull.Modules {
		// From a notch in the hull it must first get clear of the rooms that it is going to pass.
		if room := f.RoomCentre(side, module.ID).Sub(from); face == ship.Aft || forward(side)*room.X > 0 {
			reach = max(reach, room.X*outward.X+room.Y*outward.Y+cutaway.Room)
		}
	}
	out := art.Around(from.Add(outward.Scaled(reach)), 0, 0).Within(f.Bounds()).Centre()
	if face == ship.Fore {
		return []pixel.Vec{from, out}
	}
	return append([]pixel.Vec{from, out}, f.skirt(side, f.flank(side, face, from), out, goal)...)
}

// skirt returns the corners at which a string would bend, drawn taut along one flank of a
// ship from a point to another that is further forward.
func (f *Field) skirt(side battle.Side, flank float64, from, to pixel.Vec) (bends []pixel.Vec) {
	p := &f.Ships[side]
	ahead := func(a, b pixel.Vec) float64 { return forward(side) * (b.X - a.X) }
	slope := func(b pixel.Vec) float64 { return flank * (b.Y - from.Y) / ahead(from, b) }
	for {
		next := to
		for _, corner := range p.Armour {
			corner = p.World(corner).Add(pixel.V(0, flank*skim))
			if ahead(from, corner) > 0.01 && ahead(corner, to) > 0 && slope(corner) > slope(next) {
				next = corner
			}
		}
		if next == to {
			return bends
		}
		bends, from = append(bends, next), next
	}
}

// impact returns where a blow meets the ship.
func (f *Field) impact(blow *battle.Blow) pixel.Vec {
	p := &f.Ships[blow.Side]
	return p.World(p.Wall(blow.Line[0], blow.Face))
}

// strike continues some waypoints to where a blow lands, coming in against the face that it strikes.
func (f *Field) strike(start []pixel.Vec, blow *battle.Blow) course {
	arrival := f.leave(blow.Side, blow.Face, f.impact(blow), start[len(start)-1])
	slices.Reverse(arrival)
	return curve(append(start, arrival...)...)
}

// passBy continues some waypoints along one flank of the target, and on past its stern.
func (f *Field) passBy(start []pixel.Vec, target battle.Side, face ship.Face) course {
	last, area := start[len(start)-1], f.Area(target)
	flank := f.flank(target, face, last)
	beyond := area.At(0.5-forward(target)/2, 0.5+flank/2)
	bends := f.skirt(target, flank, beyond, last)
	slices.Reverse(bends)
	return curve(append(append(start, bends...), beyond)...)
}
