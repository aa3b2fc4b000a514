package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// act is one bot's attempt at its job.
type act struct {
	side   Side
	ship   *ship.Ship
	bot    int
	actor  ecs.ID
	job    crew.Job
	module ship.ModuleID

	success bool
	// shortBy is how far a failed roll fell short: at least 1.
	shortBy int
}

// takeActions lets each bot that is at its place act, until a ship meets its end.
func takeActions(p *phase) {
	for _, side := range p.inTurn() {
		for i := range p.Crews[side] {
			if p.doomed() {
				return
			}
			p.takeTurn(side, i)
		}
	}
}

func (p *phase) takeTurn(side Side, index int) {
	bot := &p.Crews[side][index]
	if bot.State == crew.Broken || bot.At != bot.Job.At || p.ran[side][index] {
		return
	}
	situation := p.Situation(side)
	hindrance, module := situation.Hindrance(&bot.Job), situation.Own.Hull.ModuleAt(bot.At)
	bot.Settle(hindrance, module)
	if bot.State == crew.Working {
		a := act{side: side, ship: situation.Own, bot: index, actor: bot.ID, job: bot.Job, module: module}
		p.roll(&a, situation.Check(bot.Role, &bot.Job))
		p.perform(&a)
	} else if bot.Job.Action != crew.StandBy {
		emit(p, Hindered{On{side}, index, bot.Job, hindrance})
	}
	p.ask(side, index)
}

// roll makes the check, with the re-rolls that it is owed.
func (p *phase) roll(a *act, check crew.Check) {
	e := Checked{On: On{a.side}, Bot: a.bot, Job: a.job, Module: a.module, Check: check}
	e.FirstDice = p.roll2d6(a.actor, forCheck)
	d := e.FirstDice
	rerollLower := func() {
		if d[0] <= d[1] {
			d[0] = p.dice.d6()
		} else {
			d[1] = p.dice.d6()
		}
	}
	if e.RoleReroll = check.RoleReroll && !check.Passes(d[0], d[1]); e.RoleReroll {
		rerollLower()
	}
	const best = 6
	if e.ScanReroll = check.ScanReroll && !check.Passes(d[0], d[1]) && check.Passes(max(d[0], d[1]), best); e.ScanReroll {
		a.ship.Scans--
		rerollLower()
	}
	e.Dice, e.Success = d, check.Passes(d[0], d[1])
	a.success, a.shortBy = e.Success, max(1, check.Difficulty-check.Skill-d[0]-d[1])
	if a.job.Action.UsesMarkers() {
		a.ship.Modules[a.module].UsedMarkers++
	}
	emit(p, e)
}

// perform pays for an attempt and deals what comes of it.
func (p *phase) perform(a *act) {
	guns := a.ship.Power[ship.Guns]
	if system := a.job.Action.Cost(); system != ship.NoSystem {
		a.ship.Power[system]--
		emit(p, PowerChanged{On{a.side}, system, Spent})
	}
	switch a.job.Action {
	case crew.Accelerate, crew.Decelerate, crew.Turn, crew.Jink:
		p.manoeuvre(a)
	case crew.FireCannon:
		p.fireCannon(a, guns)
	case crew.LaunchMissile:
		p.launch(a)
	default:
		if a.success {
			p.succeed(a)
		}
	}
}

func (p *phase) manoeuvre(a *act) {
	s := a.ship
	if before := s.Course; a.job.Action != crew.Jink {
		s.Course = a.job.Steer(before)
		emit(p, Steered{On{a.side}, a.bot, before, s.Course})
	} else if a.success {
		s.Jink = p.rules.JinkPhases
		emit(p, Jinked{On{a.side}})
	}
	points := 1
	if !a.success {
		points += a.shortBy
	}
	p.shake(a.side, points, a.actor)
}

// succeed deals the effect of an action whose failure does nothing.
func (p *phase) succeed(a *act) {
	s, on := a.ship, On{a.side}
	module := &s.Modules[a.module]
	if a.job.Action.Mends() {
		p.News[a.side] = true
	}
	switch a.job.Action {
	case crew.Steady:
		p.calm(a.side, p.rules.SteadyBy)
	case crew.Pump:
		for range a.job.Points {
			p.supply(a)
		}
	case crew.Transfer:
		p.supply(a)
	case crew.Scan:
		if s.Scans < s.Hull.Size {
			s.Scans++
			emit(p, ScanGained{on, a.bot})
		}
	case crew.ECM:
		missiles := &p.Missiles[a.side.Other()]
		emit(p, MissileJammed{On{a.side.Other()}, a.job.Target, missiles.Find(a.job.Target).Hex, a.bot})
		missiles.Remove(a.job.Target)
	case crew.ProgramJump:
		s.Jump++
		emit(p, JumpProgrammed{on, s.Jump, s.JumpNeeds()})
		if s.Jump >= s.JumpNeeds() {
			p.doom(a.side, WarpedOut)
		}
	case crew.ClearMarker:
		module.UsedMarkers--
		emit(p, MarkerCleared{on, a.module, a.bot})
	case crew.Repair:
		module.Damage--
		emit(p, Repaired{on, a.module, a.bot, module.Damage})
	case crew.Revive:
		patient := p.Crews[a.side].Index(a.job.Target)
		p.Crews[a.side][patient].Revive()
		emit(p, BotRevived{on, patient, a.bot})
	case crew.Douse:
		module.Burning = false
		emit(p, FireOut{on, a.module, a.bot})
	}
}
