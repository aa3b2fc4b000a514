package crew

import (
	"cmp"

	"github.com/allhands/allhands/ship"
)

// Hindrance returns why a bot cannot try a Legal job right now, or NoCause.
func (s *Situation) Hindrance(bot *Bot, job *Job) Cause {
	own := s.Own
	id := own.Hull.ModuleAt(job.At)
	switch {
	case job.Action == StandBy:
		return NothingToDo
	case job.Action == Teleport && bot.Away():
		return s.wayHome(bot)
	case job.Action.Station() != ship.Empty && !own.Modules[id].Working():
		return StationBroken
	case job.Action == LaunchMissile && own.Spent(id):
		return BayEmpty
	}
	if cause := s.targetHindrance(job, id); cause != NoCause {
		return cause
	}
	switch {
	case job.Action.Cost() != ship.NoSystem && own.Power[job.Action.Cost()] < job.PowerNeeded(own):
		return AwaitPower
	case job.Action == Pump && own.Receiver(ship.NoSystem) == ship.NoSystem:
		return PowerFull
	case job.Action == Transfer && !s.canTransfer(job):
		return NothingToMove
	case s.done(bot, job, id):
		return AlreadyDone
	}
	return NoCause
}

// targetHindrance covers the jobs that reach for another ship.
func (s *Situation) targetHindrance(job *Job, in ship.ModuleID) Cause {
	if job.Action.Cost() != ship.Guns && job.Action != Teleport {
		return NoCause
	}
	own, target := s.Own, s.TargetOf(job)
	switch {
	case !target.Present():
		return NoTarget
	case job.Action.Shoots() && !own.Bears(in, target.Hex):
		return NotBearing
	case job.Action.Shoots() && s.Terrain.Blocks(own.Hex, target.Hex):
		return NoLine
	case job.Action != Teleport:
		return NoCause
	case own.Hex.Distance(target.Hex) > s.Rules.TeleportRange:
		return OutOfRange
	case target.Power[ship.Shields] > s.Rules.TeleportShields:
		return ShieldsUp
	case s.boardersOn(target) >= min(cmp.Or(s.Rules.MostBoarders, MaxBoarders), MaxBoarders):
		return StationTaken
	}
	return NoCause
}

func (s *Situation) boardersOn(target *ship.Ship) (n int) {
	for i := range s.Bots {
		if b := &s.Bots[i]; b.Ship == target.ID && b.Away() && b.State != Lost {
			n++
		}
	}
	return n
}

func (s *Situation) wayHome(bot *Bot) Cause {
	home := s.Ship(bot.Home)
	if !home.Present() || home.Lacks(ship.Teleporter) || home.Hex.Distance(s.Own.Hex) > s.Rules.TeleportRange {
		return NoWayHome
	}
	return NoCause
}

func (s *Situation) canTransfer(job *Job) bool {
	to := s.Own.Receiver(job.Spare.Or(ship.NoSystem))
	return to != ship.NoSystem && s.Own.Donor(to) != ship.NoSystem
}

// done reports whether what the job is meant to bring about is so already.
func (s *Situation) done(bot *Bot, job *Job, in ship.ModuleID) bool {
	module := &s.Own.Modules[in]
	switch job.Action {
	case Accelerate:
		return s.Own.Speed >= s.Rules.MaxSpeed
	case Decelerate:
		return s.Own.Speed == 0
	case Steady:
		return s.Own.OOC == 0
	case ECM:
		missile := s.Missiles.Find(job.Target)
		return missile == nil || missile.Team == bot.Team
	case ClearMarker:
		return module.UsedMarkers == 0
	case Repair:
		return module.Damage == 0
	case Douse:
		return !module.Burning
	case Seal:
		return !module.Breached
	case Reload:
		return module.Rounds >= s.Rules.FlakRounds
	case Sabotage:
		return module.Damage == ship.Slagged
	case Fight:
		return s.Foe(bot, job, in) == nil
	case Revive, Rebuild:
		patient := s.Bot(job.Target)
		return patient.State != Broken || patient.Ship != bot.Ship ||
			job.Action == Revive && s.Own.Hull.Distance(job.At, patient.At) != 1
	}
	return false
}
