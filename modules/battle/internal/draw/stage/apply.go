package stage

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

// apply adds what an event changed. Where it can it adds differences, since a shot or a
// point of power in flight may be seen to arrive after things that happened later.
func apply(s *ship.Ship, event battle.Event) {
	switch e := event.(type) {
	case battle.Checked:
		if e.Job.Action.UsesMarkers() {
			s.Modules[e.Module].UsedMarkers++
		}
		if e.Job.Action == crew.LaunchMissile {
			s.Modules[e.Module].Rounds = max(s.Modules[e.Module].Rounds-1, 0)
		}
		if e.ScanReroll {
			s.Scans--
		}
	case battle.Ionised:
		for _, id := range e.Line {
			if len(s.Hull.Modules[id].Terminals) > 0 {
				s.Modules[id].UsedMarkers += s.Rules.IonMarkers
			}
		}
	case battle.FlakFired:
		s.Modules[e.Module].Rounds--
	case battle.Reloaded:
		s.Modules[e.Module].Rounds = s.Rules.FlakRounds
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
	default:
		applyFlight(s, event)
		applyPower(s, event)
		applyDamage(s, event)
	}
}

func applyFlight(s *ship.Ship, event battle.Event) {
	switch e := event.(type) {
	case battle.Sailed:
		s.Course = e.To
	case battle.Steered:
		s.Course = e.After
	case battle.Jinked:
		s.Jink = s.Rules.JinkPhases
	case battle.OOCChanged:
		s.OOC += e.After - e.Before
	case battle.Targeted:
		s.Target = e.Target
	case battle.Arrived:
		s.Fate = ship.InBattle
	case battle.Retired:
		s.Fate = e.Fate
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
			module.Breached = module.Breached || hit.Breached
			module.Burning = (module.Burning || hit.Ignited) && !module.Breached
			if hit.Damaged {
				module.Damage++
			}
		}
	case battle.Sabotaged:
		s.Modules[e.Module].Damage++
	case battle.FireSpread:
		s.Modules[e.To].Burning = true
	case battle.FireOut:
		s.Modules[e.Module].Burning = false
	case battle.Sealed:
		s.Modules[e.Module].Breached = false
	case battle.Repaired:
		s.Modules[e.Module].Damage--
	}
}
