package battle

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// behaviours says what a bot does with its turn in each state. Walking comes before any turn, in walkBots.
var behaviours = [crew.States]func(*phase, *act){
	crew.Idle:            (*phase).standBy,
	crew.WaitingForPower: (*phase).standBy,
	crew.Working:         (*phase).work,
	crew.Fighting:        (*phase).fight,
	crew.Retreating:      (*phase).retreat,
}

func walkBots(p *phase) {
	for _, s := range p.present {
		deck := p.deck(s)
		deck.Walk(s, p.strolls[:])
		for i, bot := range deck {
			stroll := &p.strolls[i]
			p.ran[bot.ID] = stroll.Steps > s.Stride()
			if stroll.Steps > 0 && !p.quiet {
				emit(p, Walked{On{s.ID}, bot.ID, slices.Clone(stroll.Squares[:stroll.Steps+1]), p.ran[bot.ID]})
			}
		}
	}
}

// takeActions gives each bot that is at its place a turn: those of the round's first side first.
func takeActions(p *phase) {
	for turn := range team.Sides {
		side := (p.First + turn) % team.Sides
		for i := range p.Bots {
			if bot := &p.Bots[i]; bot.Team == side && bot.State.Able() && bot.At == bot.Job.At && !p.ran[bot.ID] {
				p.takeTurn(bot)
			}
			if p.settle() {
				return
			}
		}
	}
}

// takeTurn tells a bot's machine what the bot finds at its place, and runs the behaviour of the state that follows.
func (p *phase) takeTurn(bot *crew.Bot) {
	s := p.Ship(bot.Ship)
	if !s.Present() {
		return
	}
	a := &p.act
	*a = act{Situation: p.situation(s), on: On{s.ID}, bot: bot, job: bot.Job, module: s.Hull.ModuleAt(bot.At)}
	a.hindrance = a.Hindrance(bot, &a.job)
	switch {
	case a.hindrance == crew.AwaitPower:
		p.tell(bot, crew.LacksPower)
	case a.hindrance != crew.NoCause:
		p.tell(bot, crew.Hindered)
	case a.job.Action == crew.Fight:
		p.tell(bot, crew.MetEnemy)
	default:
		p.tell(bot, crew.CanWork)
	}
	behaviours[bot.State](p, a)
	p.queue(s, bot.Need, bot.ID)
}

// tell gives a bot's machine one of the reports that come in every phase.
func (p *phase) tell(bot *crew.Bot, report crew.Report) {
	if p.quiet {
		bot.Retell(report)
	} else {
		bot.Tell(report)
	}
}

// standBy makes what hinders a job the bot's reason.
func (p *phase) standBy(a *act) {
	if a.job.Action == crew.StandBy {
		return
	}
	r := &a.bot.Reason
	r.Cause, r.Module = a.hindrance, a.module
	r.System, r.Count = max(a.job.Action.Cost(), ship.HelmPower), a.job.PowerNeeded(a.Own)
	if a.hindrance == crew.OutOfRange {
		r.Count = a.Own.Hex.Distance(a.TargetOf(&a.job).Hex)
	}
	emit(p, Hindered{a.on, a.bot.ID, a.job, a.hindrance})
}

// retreat goes home if it can. A bot at bay still defends itself, but does no other work.
func (p *phase) retreat(a *act) {
	switch {
	case a.hindrance == crew.NoCause && a.job.Action == crew.Teleport:
		p.work(a)
	case a.hindrance == crew.NoCause && a.job.Action == crew.Fight:
		p.fight(a)
	case a.hindrance != crew.NoCause:
		p.standBy(a)
	}
}
