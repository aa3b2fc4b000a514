package stage

import (
	"math"
	"slices"

	"github.com/faiface/pixel"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// HexPitch is the distance between the middles of two hexes. The world's unit is a square of a deck.
const HexPitch = 18

// HexCentre returns the middle of a hex in the world.
func HexCentre(hex space.Hex) pixel.Vec {
	return pixel.V(float64(hex.Q)+float64(hex.R)/2, float64(hex.R)*math.Sqrt(3)/2).Scaled(HexPitch)
}

// HexAt returns the hex that holds a point of the world.
func HexAt(at pixel.Vec) space.Hex {
	row := at.Y / HexPitch * 2 / math.Sqrt(3)
	corner := space.Hex{Q: int(math.Floor(at.X/HexPitch - row/2)), R: int(math.Floor(row))}
	nearest := corner
	for _, step := range [...]space.Hex{{Q: 1}, {R: 1}, {Q: 1, R: 1}} {
		if other := corner.Plus(step); HexCentre(other).To(at).Len() < HexCentre(nearest).To(at).Len() {
			nearest = other
		}
	}
	return nearest
}

// Bearing returns the angle of a heading in the world.
func Bearing(heading space.Heading) float64 { return float64(heading) * math.Pi / 3 }

// leg is a smooth way between two points, with the velocity at each, in squares a phase.
type leg struct{ from, leaving, to, arriving pixel.Vec }

// at returns the point at a time from 0 to 1. After that it coasts to a stop.
func (l *leg) at(time float64) pixel.Vec {
	const coasting = 0.7
	if time > 1 {
		return l.to.Add(l.arriving.Scaled(coasting * (1 - math.Exp((1-time)/coasting))))
	}
	vec := func(v pixel.Vec) mgl64.Vec2 { return mgl64.Vec2{v.X, v.Y} }
	first, second := l.from.Add(l.leaving.Scaled(1.0/3)), l.to.Sub(l.arriving.Scaled(1.0/3))
	point := mgl64.CubicBezierCurve2D(max(time, 0), vec(l.from), vec(first), vec(second), vec(l.to))
	return pixel.V(point.X(), point.Y())
}

// track is a ship's flight in one phase, and what it carries over from those before.
type track struct {
	leg
	model *model.Model
	scars []pixel.Vec
	// swerve is how far it gives way in the middle of the phase.
	swerve pixel.Vec
	// left is the script in which it left the battle, or nil, and leftAt the time there.
	left   *Script
	leftAt float64
}

func (s *Script) track(id ecs.ID) *track { return &s.tracks[crew.ShipIndex(id)] }

// Model returns the model of a ship.
func (s *Script) Model(id ecs.ID) *model.Model { return s.track(id).model }

func (s *Script) layTracks() {
	s.tracks = make([]track, len(s.After.Ships))
	for i := range s.tracks {
		t, after := &s.tracks[i], &s.After.Ships[i]
		if s.Earlier == nil {
			t.model = model.Of(after.Hull, after.Team)
		} else {
			*t = s.Earlier.tracks[i]
			t.from, t.leaving, t.swerve = t.to, t.arriving, pixel.ZV
		}
		t.to = HexCentre(after.Hex)
	}
	s.keepApart()
	for i := range s.tracks {
		t, after := &s.tracks[i], &s.After.Ships[i]
		if s.Earlier == nil || s.Before.Ships[i].Fate == ship.Awaited {
			t.from, t.leaving, t.arriving = t.to, pixel.ZV, pixel.ZV
			continue
		}
		// Knowing where the next phase will take it, the ship need not stop at its hex.
		next := after.Course
		s.After.Terrain.Sail(&next)
		flown, ahead := t.from.To(t.to), HexCentre(after.Hex).To(HexCentre(next.Hex))
		t.arriving = atMost(flown.Add(ahead).Scaled(0.5), 1.5*min(flown.Len(), ahead.Len()))
	}
	s.giveWay()
	for i := range s.Cues {
		switch e := s.Cues[i].Event.(type) {
		case battle.Retired:
			s.track(e.Ship).left, s.track(e.Ship).leftAt = s, s.Cues[i].At
		case battle.Blow:
			s.track(e.Ship).scar(&e, s.Cues[i].Seed)
		}
	}
}

func (t *track) scar(blow *battle.Blow, seed int) {
	const mostScars = 12
	if len(blow.Line) > 0 && blow.HullDamage > 0 {
		out := deck.Outward(blow.Face)
		at := t.model.Wall(blow.Line[0], blow.Face).Add(out.Normal().Scaled(4 * (noise.Hash(seed, 0) - 0.5)))
		at = t.model.Skin(at.Add(out.Scaled(20)), at).Sub(out.Scaled(1.9))
		t.scars = append(slices.Clone(t.scars[max(len(t.scars)-mostScars+1, 0):]), at)
	}
}

// Placement is where a ship is in the world.
type Placement struct {
	At pixel.Vec
	// Angle is how far it is turned from bow up. Bank is how hard it is turning, from -1 to 1.
	Angle, Bank float64
}

// World returns where a point of the ship lies in the world.
func (p Placement) World(local pixel.Vec) pixel.Vec { return p.At.Add(local.Rotated(p.Angle)) }

// Local is the reverse of World.
func (p Placement) Local(world pixel.Vec) pixel.Vec { return world.Sub(p.At).Rotated(-p.Angle) }

// Place returns where a ship is at a time, which may lie in an earlier phase.
func (s *Script) Place(id ecs.ID, time float64) Placement {
	const turnsFrom = 0.25
	t := s.track(id)
	switch {
	case time < 0 && s.Earlier != nil:
		return s.Earlier.Place(id, time+1)
	case t.left != nil && t.left != s && time+float64(s.After.Played-t.left.After.Played) >= 1:
		return t.left.Place(id, time+float64(s.After.Played-t.left.After.Played))
	}
	before, after := s.Before.Ship(id), s.After.Ship(id)
	turn, turned := math.Remainder(Bearing(after.Heading)-Bearing(before.Heading), 2*math.Pi), art.Span(time, turnsFrom, 1)
	p := Placement{
		At: t.passing(time), Angle: Bearing(before.Heading) + math.Pi/2 + turn*art.Ease(turned),
		Bank: pixel.Clamp(turn, -1, 1) * art.Pulse(turned),
	}
	if time > 0 && time < 1 {
		swing := math.Sin(2*math.Pi*time) * art.Pulse(time)
		p.Angle += 0.035 * float64(before.OOC) * swing
		if before.Jink > 0 {
			p.At, p.Bank = p.World(pixel.V(3*swing, 0)), pixel.Clamp(p.Bank+0.7*swing, -1, 1)
		}
	}
	return p
}
