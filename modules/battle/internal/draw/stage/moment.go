package stage

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

const (
	// FinaleLength is how many phases the end of a battle takes to show.
	FinaleLength = 2.4
	// CheersAt is the time, counted from the start of the last phase, at which eyes turn to the winner.
	CheersAt = 2.2
	// TearsAt is how long after its end a doomed ship comes apart, or a fleeing one jumps.
	TearsAt = 0.4
)

// Moment is one instant of a battle.
type Moment struct {
	*Script
	// Time runs from 0 to 1 through the phase. After the last phase it runs on, for the finale.
	Time float64
	// Ships are the ships as they are seen now: changed by the cues so far.
	Ships []ship.Ship

	poses map[ecs.ID][]Pose
}

// At returns the moment at a time in the phase.
func (s *Script) At(time float64) *Moment {
	m := &Moment{Script: s, Time: time, Ships: slices.Clone(s.Before.Ships)}
	if time >= 1 {
		copy(m.Ships, s.After.Ships)
		return m
	}
	for _, cue := range s.Between(-1, time) {
		if id := cue.Event.Where(); s.After.Ship(id) != nil {
			apply(m.Ship(id), cue.Event)
		}
		if blow, ok := cue.Event.(battle.Blow); ok && blow.Locked {
			m.Ship(blow.By).Scans--
		}
	}
	return m
}

// Ship returns a ship as it is seen now.
func (m *Moment) Ship(id ecs.ID) *ship.Ship { return &m.Ships[crew.ShipIndex(id)] }

// Placement returns where a ship is now.
func (m *Moment) Placement(id ecs.ID) Placement { return m.Place(id, m.Time) }

// Foresee returns where a ship will be some time from now. Beyond this phase it takes the ship to fly straight on.
func (m *Moment) Foresee(id ecs.ID, ahead float64) pixel.Vec {
	if m.After.Result.Over() || m.Ship(id).Fate != ship.InBattle {
		return m.Placement(id).At
	}
	time := m.Time + ahead
	return m.Place(id, min(time, 1)).At.Add(m.track(id).arriving.Scaled(max(time-1, 0)))
}

// Scars returns the places on a ship that shots have scorched.
func (m *Moment) Scars(id ecs.ID) []pixel.Vec {
	if m.Earlier != nil && m.Ship(id).HullDamage < m.After.Ship(id).HullDamage {
		return m.Earlier.track(id).scars
	}
	return m.track(id).scars
}

// Seconds returns the battle's time at normal speed, which drives flames and other idle motion.
func (m *Moment) Seconds() float64 { return (float64(m.After.Played) + m.Time) * PhaseSeconds }

// EachCue calls show for every cue of this phase and the one before, with its age in
// phases, which is negative while it is still to come.
func (m *Moment) EachCue(show func(cue *Cue, age float64)) {
	if m.Earlier != nil {
		for i := range m.Earlier.Cues {
			show(&m.Earlier.Cues[i], m.Time+1-m.Earlier.Cues[i].At)
		}
	}
	for i := range m.Cues {
		show(&m.Cues[i], m.Time-m.Cues[i].At)
	}
}

// SinceEnd returns how many phases ago a ship was seen to leave the battle. It is negative while it has not.
func (m *Moment) SinceEnd(id ecs.ID) float64 {
	t := m.track(id)
	if t.left == nil {
		return -1
	}
	return float64(m.After.Played-t.left.After.Played) + m.Time - t.leftAt
}

// Gone reports whether a ship has no deck to be seen: it has yet to come, has come apart, or has warped out.
func (m *Moment) Gone(id ecs.ID) bool {
	fate := m.Ship(id).Fate
	return fate == ship.Awaited || (fate == ship.Destroyed || fate == ship.WarpedOut) && m.SinceEnd(id) >= TearsAt
}

// Danger returns how tense the battle is, from 0 to 1.
func (m *Moment) Danger() (danger float64) {
	if m.After.Result.Over() && m.Time >= 1 {
		return 0
	}
	for i := range m.Ships {
		own := &m.Ships[i]
		if !own.Present() || m.After.Ship(own.Target) == nil {
			continue
		}
		fires, breaches := own.Crises()
		near := pixel.Clamp(float64(18-own.Hex.Distance(m.Ship(own.Target).Hex))/10, 0, 1)
		hurt := min(float64(own.HullDamage)/float64(own.RiskFrom()), 1)
		danger = max(danger, 0.1+0.3*near+0.45*hurt+0.08*float64(fires+breaches+len(m.After.Missiles)))
	}
	return min(danger, 1)
}
