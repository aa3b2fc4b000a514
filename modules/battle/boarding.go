package battle

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// teleport sends a bot from a Teleporter into the module that it aims at, or fetches it home.
func (p *phase) teleport(a *act) {
	if a.bot.Away() {
		p.fetchHome(a.bot)
		return
	}
	target, module := a.TargetOf(&a.job), a.job.Aim.Value
	if !target.Hull.Has(module) {
		module = 0
	}
	p.moveBot(a.bot, target, module)
}

func (p *phase) fetchHome(bot *crew.Bot) {
	home := p.Ship(bot.Home)
	bot.Wounds = 0
	p.moveBot(bot, home, home.Hull.OfKind(ship.Teleporter)[0])
}

func (p *phase) moveBot(bot *crew.Bot, to *ship.Ship, module ship.ModuleID) {
	from, left := bot.Place, p.Ship(bot.Ship)
	p.withdraw(left, bot.ID)
	floor := to.Hull.Modules[module].Floor
	bot.Arrive(crew.Place{Ship: to.ID, At: p.deck(to).FreeFloor(to.Hull, floor[len(floor)/2], nil)})
	emit(p, Teleported{On{bot.Home}, bot.ID, from, bot.Place})
	for _, s := range [...]*ship.Ship{left, to} {
		p.recount(s)
		p.alert(s.ID)
		p.checkCrew(s)
	}
}

// fight strikes at an enemy in the same module.
func (p *phase) fight(a *act) {
	foe := a.Foe(a.bot, &a.job, a.module)
	p.roll(a)
	if a.success {
		foe.Wounds++
		p.alert(a.Own.ID)
	}
	emit(p, Fought{a.on, a.bot.ID, foe.ID, a.success})
	switch {
	case !a.success:
	case foe.Wounds >= p.Rules.BreakingWounds:
		p.breakBot(a.Own, foe)
	case foe.Away() && foe.Wounds == p.Rules.BreakingWounds-1:
		foe.Tell(crew.HurtAbroad)
	}
}

func (p *phase) sabotage(a *act) {
	module := &a.Own.Modules[a.module]
	module.Damage++
	p.alert(a.Own.ID)
	emit(p, Sabotaged{a.on, a.module, a.bot.ID, module.Damage})
}

// checkCrew dooms a ship that boarders have to themselves, or whose bots are all broken.
func (p *phase) checkCrew(s *ship.Ship) {
	switch own, boarders := p.deck(s).Able(); {
	case own == 0 && boarders > 0:
		p.doom(s, ship.Captured)
	case p.Able(s.ID) == 0:
		p.doom(s, ship.CrewLost)
	}
}

// clearBoarders sees to the boarders on a ship that has left the battle. They go down with one that is
// destroyed or warps out. From any other they go home, or stay if there is no home to go to.
func (p *phase) clearBoarders(s *ship.Ship) {
	for _, bot := range p.Aboard(s.ID, nil) {
		home := p.Ship(bot.Home)
		switch {
		case !bot.Away():
		case s.Fate == ship.Destroyed || s.Fate == ship.WarpedOut:
			p.loseBot(bot)
			p.checkCrew(home)
		case home.Present():
			p.fetchHome(bot)
		}
	}
}
