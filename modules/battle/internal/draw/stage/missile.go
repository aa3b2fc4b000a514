package stage

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship/team"
)

// Missile is a missile's flight in one phase.
type Missile struct {
	ID   ecs.ID
	Team team.Side
	// Starts and Ends are the times between which it is seen. One that flies on never ends.
	Starts, Ends float64

	leg
	arrives float64
	earlier *Missile
}

// At returns where the missile is at a time, which may lie in an earlier phase.
func (m *Missile) At(time float64) pixel.Vec {
	if time < 0 && m.earlier != nil {
		return m.earlier.At(time + 1)
	}
	return m.at((min(time, m.Ends) - m.Starts) / (m.arrives - m.Starts))
}

// Missiles returns the missiles that fly in the phase.
func (s *Script) Missiles() []Missile { return s.missiles }

// Missile returns the flight of one, or nil.
func (s *Script) Missile(id ecs.ID) *Missile {
	if i := slices.IndexFunc(s.missiles, func(m Missile) bool { return m.ID == id }); i >= 0 {
		return &s.missiles[i]
	}
	return nil
}

func (s *Script) flyMissiles() {
	for _, flying := range s.Before.Missiles {
		m := Missile{ID: flying.ID, Team: flying.Team, Ends: math.Inf(1), arrives: 1, earlier: s.Earlier.Missile(flying.ID)}
		m.from = HexCentre(flying.Hex)
		if m.earlier != nil {
			m.from, m.leaving = m.earlier.to, m.earlier.arriving
		}
		m.to = m.from
		s.missiles = append(s.missiles, m)
	}
	for i := range s.Cues {
		s.steerMissile(&s.Cues[i])
	}
}

func (s *Script) steerMissile(cue *Cue) {
	fly := func(id ecs.ID, to pixel.Vec) {
		if m := s.Missile(id); m != nil {
			m.to, m.arriving = to, m.from.To(to)
		}
	}
	end := func(id ecs.ID, there bool) {
		if m := s.Missile(id); m != nil {
			m.Ends = cue.At
			if there && cue.At > m.Starts {
				m.arrives, m.leaving = cue.At, m.leaving.Scaled(cue.At)
			}
		}
	}
	switch e := cue.Event.(type) {
	case battle.MissileLaunched:
		launcher, hull := s.Place(e.Ship, 1), s.Model(e.Ship)
		m := Missile{ID: e.Missile, Team: s.After.Ship(e.Ship).Team, Starts: cue.At, Ends: math.Inf(1), arrives: 1}
		m.from = s.Place(e.Ship, cue.At).World(hull.Room(e.Bay).Centre())
		way := launcher.At.To(s.Place(e.Target, 1).At).Unit()
		side := art.Polar(math.Copysign(1, hull.Room(e.Bay).Centre().X), launcher.Angle)
		m.to = launcher.At.Add(way.Add(side).Unit().Scaled(hull.Radius()))
		m.leaving, m.arriving = m.from.To(m.to).Scaled(0.4), m.from.To(m.to).Add(way.Scaled(HexPitch))
		s.missiles = append(s.missiles, m)
	case battle.MissileMoved:
		fly(e.Missile, HexCentre(e.To))
	case battle.MissileAttacked:
		m := s.Missile(e.Missile)
		if m != nil && e.Hit {
			fly(e.Missile, s.Impact(e.Target, m.from, cue.Outcome, cue.At))
			end(e.Missile, true)
		} else if m != nil {
			target := s.Place(e.Target, 1).At
			fly(e.Missile, target.Add(m.from.To(target).Unit().Rotated(1).Scaled(1.3*s.Model(e.Target).Radius())))
		}
	case battle.MissileExpired:
		end(e.Missile, e.Crashed)
	case battle.MissileJammed:
		end(e.Missile, false)
	case battle.FlakFired:
		if e.Hit {
			end(e.Missile, false)
		}
	}
}

// Impact returns where in the world something from a point meets a ship at a time. It makes for the room that
// its outcome names, and stops at the plating.
func (s *Script) Impact(target ecs.ID, from pixel.Vec, outcome battle.Event, time float64) pixel.Vec {
	blow, _ := outcome.(battle.Blow)
	ions, _ := outcome.(battle.Ionised)
	place, hull, aim := s.Place(target, time), s.Model(target), pixel.ZV
	if len(blow.Line) > 0 {
		aim = hull.Wall(blow.Line[0], blow.Face)
	} else if len(ions.Line) > 0 {
		aim = hull.Wall(ions.Line[0], ions.Face)
	}
	return place.World(hull.Skin(place.Local(from), aim))
}
