package crew

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// Situation is a battle as one side sees it.
type Situation struct {
	Own, Enemy      *ship.Ship
	Crew, EnemyCrew Crew
	// Incoming holds the enemy's missiles.
	Incoming ecs.Store[ship.Missile]
	// Played is the number of phases before this one.
	Played int
}

// Range returns the distance between the ships, in hexes.
func (s *Situation) Range() int { return s.Own.Hex.Distance(s.Enemy.Hex) }

// phasesLeft returns how many phases of the round follow this one.
func (s *Situation) phasesLeft() int {
	return s.Own.Rules.PhasesPerRound - 1 - s.Played%s.Own.Rules.PhasesPerRound
}

// Check returns what a bot of some role must roll for a job, which nothing but
// power may hinder.
func (s *Situation) Check(role ship.Role, job *Job) Check {
	own, rules := s.Own, s.Own.Rules
	module := own.Hull.ModuleAt(job.At)
	c := Check{
		Skill:      rules.OtherSkill,
		RoleReroll: job.Action.belongsTo(role, own.Hull.Modules[module].Kind),
		// Paying a Scan to win one would gain nothing.
		ScanReroll: own.Scans > 0 && job.Action != Scan,
	}
	if c.RoleReroll {
		c.Skill = rules.OwnSkill
	}
	if job.Action.UsesMarkers() {
		c.Markers = own.Modules[module].UsedMarkers
	}
	if job.Action != Steady {
		c.OOC = own.OOC
	}
	c.Difficulty = s.base(role, job, module) + rules.MarkerPenalty*c.Markers + c.OOC
	if own.Working(ship.LifeSupport) == 0 {
		c.Difficulty += rules.LifeSupportPenalty
	}
	return c
}

func (s *Situation) base(role ship.Role, job *Job, module ship.ModuleID) int {
	own, rules := s.Own, s.Own.Rules
	switch job.Action {
	case Pump:
		return rules.Pump + rules.PumpPerPoint*(job.Points-1)
	case Transfer:
		return rules.Transfer
	case Scan:
		return (s.Range() + rules.HexesPerScan - 1) / rules.HexesPerScan
	case ECM:
		return rules.ECM + own.Hex.Distance(s.Incoming.Find(job.Target).Hex)
	case ProgramJump:
		return rules.ProgramJump
	case FireCannon:
		if job.Aim.Given {
			return s.Range() + s.Enemy.Evasion() + rules.AimPenalty
		}
		return s.Range() + s.Enemy.Evasion()
	case LaunchMissile:
		return rules.Launch
	case ClearMarker:
		return rules.ClearMarker
	case Repair:
		return repairBase(rules, role, own.Modules[module])
	case Revive:
		return rules.Revive
	case Douse:
		return rules.Douse
	default:
		return rules.HelmPerSize*own.Hull.Size + rules.HelmPerSpeed*own.Speed
	}
}

func repairBase(rules *ship.Rules, role ship.Role, module ship.Condition) int {
	base := rules.Repair
	if module.Damage == ship.Slagged {
		base = rules.RepairSlagged
	}
	if role == ship.Engineering {
		base -= rules.EngineerBonus
	}
	return base
}

// Hindrance returns why a Legal job cannot be tried right now, or NoCause.
func (s *Situation) Hindrance(job *Job) Cause {
	own := s.Own
	id := own.Hull.ModuleAt(job.At)
	module := &own.Modules[id]
	switch {
	case job.Action == StandBy:
		return NothingToDo
	case job.Action.Station() != ship.Empty && !module.Working():
		return StationBroken
	case job.Action == FireCannon && !own.Bears(id, s.Enemy.Hex):
		return NotBearing
	case job.Action.Cost() != ship.NoSystem && own.Power[job.Action.Cost()] < job.powerNeeded():
		return AwaitPower
	case job.Action == Pump && own.Receiver(ship.NoSystem) == ship.NoSystem:
		return PowerFull
	case job.Action == Transfer && !s.canTransfer(job):
		return NothingToMove
	case s.done(job, module):
		return AlreadyDone
	}
	return NoCause
}

// powerNeeded returns the level that the paying system must have for the job.
func (j *Job) powerNeeded() int {
	if j.Action.Cost() == ship.Guns {
		return max(1, j.Points)
	}
	return 1
}

func (s *Situation) canTransfer(job *Job) bool {
	to := s.Own.Receiver(job.Spare.Or(ship.NoSystem))
	return to != ship.NoSystem && s.Own.Donor(to) != ship.NoSystem
}

// done reports whether what the job is meant to bring about is so already.
func (s *Situation) done(job *Job, module *ship.Condition) bool {
	switch job.Action {
	case Accelerate:
		return s.Own.Speed >= s.Own.Rules.MaxSpeed
	case Decelerate:
		return s.Own.Speed == 0
	case Steady:
		return s.Own.OOC == 0
	case ECM:
		return s.Incoming.Find(job.Target) == nil
	case ClearMarker:
		return module.UsedMarkers == 0
	case Repair:
		return module.Damage == 0
	case Douse:
		return !module.Burning
	case Revive:
		patient := &s.Crew[s.Crew.Index(job.Target)]
		return patient.State != Broken || s.Own.Hull.Distance(job.At, patient.At) != 1
	}
	return false
}
