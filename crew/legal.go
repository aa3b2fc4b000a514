package crew

import "github.com/allhands/allhands/ship"

// Legal reports whether a decision makes sense at all: an unbroken bot, a place
// that suits the action and that no other bot has claimed, and values in range.
// Decisions can come from files, so the rules take none that is not legal.
func (s *Situation) Legal(d *Decision) bool {
	if !within(d.Bot, len(s.Crew)) || s.Crew[d.Bot].State == Broken {
		return false
	}
	holder := s.Crew.Holder(d.Job.At)
	return (holder == NoBot || holder == d.Bot) &&
		within(d.Need.System, ship.Systems) && s.legalJob(&d.Job) && s.legalReason(&d.Reason)
}

func (s *Situation) legalJob(job *Job) bool {
	hull := s.Own.Hull
	if !within(job.Action, Actions) || !hull.Walkable(job.At) ||
		!within(job.Spare.Value, ship.Systems) || !within(int(job.Aim.Value), len(s.Enemy.Hull.Modules)) {
		return false
	}
	atTerminal := hull.Tile(job.At) == ship.Terminal
	if station := job.Action.Station(); station != ship.Empty && (!atTerminal || hull.Modules[hull.ModuleAt(job.At)].Kind != station) {
		return false
	}
	switch job.Action {
	case ClearMarker:
		return atTerminal
	case Turn:
		return job.Turns == 1 || job.Turns == -1
	case Pump:
		return within(job.Points-1, hull.Size*int(ship.Systems))
	case Revive:
		return s.Crew.Index(job.Target) != NoBot
	}
	return true
}

// legalReason keeps out what would lead a reader of the reason astray.
func (s *Situation) legalReason(r *Reason) bool {
	return within(r.Cause, Causes) && within(r.System, ship.Systems) && within(r.Order, OrderKinds) &&
		within(r.Authority, ByPlayer+1) && within(int(r.Module), len(s.Own.Hull.Modules)) &&
		(r.Cause != BotBroken || within(r.Count, len(s.Crew)))
}

// within reports whether n is one of the first count whole numbers from 0.
func within[N ~int](n, count N) bool { return n >= 0 && n < count }
