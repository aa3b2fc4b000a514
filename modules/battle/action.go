package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// act is one bot's turn at its job.
type act struct {
	crew.Situation
	on        On
	bot       *crew.Bot
	job       crew.Job
	module    ship.ModuleID
	hindrance crew.Cause

	success bool
	// shortBy is how far a failed roll fell short: at least 1.
	shortBy int
}

// work rolls for a job, pays for the attempt, and deals what comes of it.
func (p *phase) work(a *act) {
	p.roll(a)
	guns := a.Own.Power[ship.Guns]
	if system := a.job.Action.Cost(); system != ship.NoSystem {
		p.drain(a.Own, system, a.job.Spends(a.Own), Spent)
	}
	switch action := a.job.Action; {
	case action.Manoeuvres():
		p.manoeuvre(a)
	case action.Shoots():
		p.shoot(a, guns)
	case action == crew.LaunchMissile:
		p.launch(a)
	case a.success && action.Mends():
		p.mend(a)
	case a.success:
		p.succeed(a)
	}
}

// roll makes the check, with the re-rolls that it is owed.
func (p *phase) roll(a *act) {
	check := a.Check(a.bot, &a.job)
	e := Checked{On: a.on, Bot: a.bot.ID, Job: a.job, Module: a.module, Check: check}
	e.FirstDice = p.roll2d6(a.bot.ID, forCheck)
	d := e.FirstDice
	rerollLower := func() {
		if d[0] <= d[1] {
			d[0] = p.dice.d6()
		} else {
			d[1] = p.dice.d6()
		}
	}
	e.RoleReroll = check.RoleReroll && !check.Passes(d[0], d[1])
	if e.RoleReroll {
		rerollLower()
	}
	const best = 6
	e.ScanReroll = check.ScanReroll && !check.Passes(d[0], d[1]) && check.Passes(max(d[0], d[1]), best)
	if e.ScanReroll {
		a.Own.Scans--
		rerollLower()
	}
	e.Dice, e.Success = d, check.Passes(d[0], d[1])
	a.success, a.shortBy = e.Success, max(1, check.Difficulty-check.Skill-d[0]-d[1])
	if a.job.Action.UsesMarkers() {
		a.Own.Modules[a.module].UsedMarkers++
	}
	emit(p, e)
}

// succeed deals the effect of an action whose failure does nothing.
func (p *phase) succeed(a *act) {
	s := a.Own
	switch module := &s.Modules[a.module]; a.job.Action {
	case crew.Steady:
		p.calm(s, p.Rules.SteadyBy)
	case crew.Pump:
		for range a.job.Points {
			p.supply(a)
		}
	case crew.Transfer:
		p.supply(a)
	case crew.Scan:
		if s.Scans < s.Hull.Size {
			s.Scans++
			emit(p, ScanGained{a.on, a.bot.ID})
		}
	case crew.ECM:
		p.jam(a)
	case crew.ProgramJump:
		s.Jump++
		emit(p, JumpProgrammed{a.on, s.Jump, s.JumpNeeds()})
		if s.Jump >= s.JumpNeeds() {
			p.doom(s, ship.WarpedOut)
		}
	case crew.ClearMarker:
		module.UsedMarkers--
		emit(p, MarkerCleared{a.on, a.module, a.bot.ID})
	case crew.Reload:
		module.Rounds = p.Rules.FlakRounds
		emit(p, Reloaded{a.on, a.module, a.bot.ID})
	case crew.Teleport:
		p.teleport(a)
	case crew.Sabotage:
		p.sabotage(a)
	}
}

func (p *phase) mend(a *act) {
	p.alert(a.Own.ID)
	switch module := &a.Own.Modules[a.module]; a.job.Action {
	case crew.Repair:
		module.Damage--
		emit(p, Repaired{a.on, a.module, a.bot.ID, module.Damage})
	case crew.Douse:
		module.Burning = false
		emit(p, FireOut{a.on, a.module, a.bot.ID})
	case crew.Seal:
		module.Breached = false
		emit(p, Sealed{a.on, a.module, a.bot.ID})
	case crew.Revive, crew.Rebuild:
		patient, rebuilt := p.Bot(a.job.Target), a.job.Action == crew.Rebuild
		if rebuilt {
			patient.Breaks--
		}
		patient.Tell(crew.Mended)
		emit(p, BotRevived{a.on, patient.ID, a.bot.ID, rebuilt})
	}
}
