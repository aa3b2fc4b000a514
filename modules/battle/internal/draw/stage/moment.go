package stage

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

// Moment is one instant of a battle.
type Moment struct {
	*Script
	// Time runs from 0 to 1 through the phase. After the last phase it runs on, for the finale.
	Time float64
	// Earlier is the phase before, whose effects may still be fading. It may be nil.
	Earlier *Script
	// Ships are the ships as they are seen now: changed by the cues so far.
	Ships [battle.Sides]ship.Ship
}

// At returns the moment at a time in the phase.
func (s *Script) At(time float64, earlier *Script) *Moment {
	m := &Moment{Script: s, Time: time, Earlier: earlier}
	copy(m.Ships[:], s.Before.Ships)
	for _, cue := range s.Between(-1, time) {
		if side := cue.Event.Whose(); side == battle.Left || side == battle.Right {
			apply(&m.Ships[side], cue.Event)
		}
	}
	return m
}

// apply adds what an event changed. Where it can it adds differences, since a shot or a
// point of power in flight may be seen to arrive after things that happened later.
func apply(s *ship.Ship, event battle.Event) {
	switch e := event.(type) {
	case battle.Checked:
		if e.Job.Action.UsesMarkers() {
			s.Modules[e.Module].UsedMarkers++
		}
		if e.ScanReroll {
			s.Scans--
		}
	case battle.ScanGained:
		s.Scans++
	case battle.MarkerCleared:
		s.Modules[e.Module].UsedMarkers--
	case battle.MarkersRemoved:
		for i := range s.Modules {
			s.Modules[i].UsedMarkers = 0
		}
	case battle.JumpProgrammed:
		s.Jump = e.Done
	case battle.Steered:
		s.Course = e.After
	case battle.Jinked:
		s.Jink = s.Rules.JinkPhases
	case battle.OOCChanged:
		s.OOC += e.After - e.Before
	default:
		applyPower(s, event)
		applyDamage(s, event)
	}
}

func applyPower(s *ship.Ship, event battle.Event) {
	switch e := event.(type) {
	case battle.PowerRequested:
		s.Queue.Add(e.Request)
	case battle.PowerWithdrawn:
		s.Queue.Remove(e.System)
	case battle.PowerMoved:
		s.Power[e.To]++
		if e.From != ship.NoSystem {
			s.Power[e.From]--
		}
		if e.Granted {
			s.Queue.Remove(e.To)
		}
	case battle.PowerChanged:
		if e.Why == battle.Restarted {
			s.Power[e.System]++
		} else {
			s.Power[e.System]--
		}
	}
}

func applyDamage(s *ship.Ship, event battle.Event) {
	switch e := event.(type) {
	case battle.Blow:
		s.HullDamage += e.HullDamage
		for _, hit := range e.Hits {
			module := &s.Modules[hit.Module]
			module.Burning = module.Burning || hit.Ignited
			if hit.Damaged {
				module.Damage++
			}
		}
	case battle.FireSpread:
		s.Modules[e.To].Burning = true
	case battle.FireOut:
		s.Modules[e.Module].Burning = false
	case battle.Repaired:
		s.Modules[e.Module].Damage--
	}
}

// Broken reports whether a bot is seen to be broken.
func (m *Moment) Broken(side battle.Side, bot int) bool {
	broken := m.Before.Crews[side][bot].State == crew.Broken
	for _, cue := range m.Between(-1, m.Time) {
		switch e := cue.Event.(type) {
		case battle.BotBroke:
			broken = broken || e.Side == side && e.Bot == bot
		case battle.BotRevived:
			broken = broken && (e.Side != side || e.Bot != bot)
		}
	}
	return broken
}

// Seconds returns the battle's time at normal speed, which drives flames and other idle motion.
func (m *Moment) Seconds() float64 { return (float64(m.After.Played) + m.Time) * PhaseSeconds }

// PhaseSeconds is how long a phase is shown at normal speed.
const PhaseSeconds = 2

// eachCue calls show for every cue of this phase and the one before, with its age in
// phases, which is negative while it is still to come.
func (m *Moment) eachCue(show func(script *Script, cue *Cue, age float64)) {
	if m.Earlier != nil {
		for i := range m.Earlier.Cues {
			show(m.Earlier, &m.Earlier.Cues[i], m.Time+1-m.Earlier.Cues[i].At)
		}
	}
	for i := range m.Cues {
		show(m.Script, &m.Cues[i], m.Time-m.Cues[i].At)
	}
}

// Underway calls show for each point of power and each Scan that is on its way, with how far it
// has come. One that is gained flies until it takes effect, and one that is lost from then on.
func (m *Moment) Underway(show func(event battle.Event, progress float64)) {
	m.eachCue(func(_ *Script, cue *Cue, age float64) {
		progress := -1.0
		switch e := cue.Event.(type) {
		case battle.PowerMoved, battle.ScanGained:
			progress = 1 + age/flight
		case battle.PowerChanged:
			if e.Why != battle.Restarted {
				progress = age / flight
			}
		}
		if progress >= 0 && progress < 1 {
			show(cue.Event, progress)
		}
	})
}

// Fate returns what is seen to have ended a ship, or battle.Undecided.
func (m *Moment) Fate(side battle.Side) battle.Ending {
	if fate, age := m.fate(side); age >= tearsAt {
		return fate
	}
	return battle.Undecided
}

// fate returns what ends a ship in this phase, and how many phases ago that began to show.
func (m *Moment) fate(side battle.Side) (fate battle.Ending, age float64) {
	if fate = m.After.Result.Fates[side]; fate == battle.Undecided || m.Time <= 1 {
		return battle.Undecided, 0
	}
	return fate, m.Time - 1
}

// Gone reports whether a ship has come apart or warped out.
func (m *Moment) Gone(side battle.Side) bool {
	return m.Fate(side) == battle.Destroyed || m.Fate(side) == battle.WarpedOut
}

// FinaleLength is how many phases the end of a battle takes to show.
const FinaleLength = 1.5
