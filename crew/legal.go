package crew

import (
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/ship"
)

// Legal reports whether a decision of a bot on this deck makes sense at all: an able bot, a place that
// suits the action and that no other bot has claimed, and values in range.
// Decisions can come from files, so the rules take none that is not legal.
func (s *Situation) Legal(bot *Bot, d *Decision) bool {
	holder := s.Deck.Holder(d.Job.At)
	return bot.State.Able() && (holder == nil || holder == bot) && enum.Within(d.Need.System, ship.Systems) &&
		(d.Need == Need{} || !bot.Away()) && s.LegalJob(bot, &d.Job) && s.LegalReason(&d.Reason)
}

// LegalJob is the part of Legal that concerns the job alone.
func (s *Situation) LegalJob(bot *Bot, job *Job) bool {
	hull := s.Own.Hull
	if !enum.Within(job.Action, Actions) || !hull.Walkable(job.At) || !enum.Within(job.Spare.Value, ship.Systems) {
		return false
	}
	switch job.Action {
	case StandBy, Fight:
		return true
	case Sabotage:
		return bot.Away()
	case Revive:
		return s.friend(bot, job)
	}
	if bot.Away() {
		return job.Action == Teleport
	}
	atTerminal, station := hull.Tile(job.At) == ship.Terminal, job.Action.Station()
	if station != ship.Empty && (!atTerminal || hull.Modules[hull.ModuleAt(job.At)].Kind != station) {
		return false
	}
	switch job.Action {
	case ClearMarker:
		return atTerminal
	case Turn:
		return job.Turns == 1 || job.Turns == -1
	case Pump:
		return enum.Within(job.Points-1, hull.Size*int(ship.Systems))
	case Rebuild:
		return s.friend(bot, job)
	case FireCannon, FireLance, FireIon, LaunchMissile, Teleport:
		target := s.TargetOf(job)
		return target != nil && target.Team != bot.Team && enum.Within(job.Aim.Value, ship.MaxModules)
	}
	return true
}

func (s *Situation) friend(bot *Bot, job *Job) bool {
	other := s.Bot(job.Target)
	return other != nil && other.Team == bot.Team
}

// LegalReason keeps out what would lead a reader of the reason astray.
func (s *Situation) LegalReason(r *Reason) bool {
	return enum.Within(r.Cause, Causes) && enum.Within(r.System, ship.Systems) && enum.Within(r.Order, OrderKinds) &&
		enum.Within(r.Authority, ByPlayer+1) && s.Own.Hull.Has(r.Module) &&
		(r.Subject == 0 || s.Ship(r.Subject) != nil || s.Bot(r.Subject) != nil)
}
