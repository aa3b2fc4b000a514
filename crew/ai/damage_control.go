package ai

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// weighDamageControl weighs repairs, fires, breaches and broken bots, which are anyone's business.
func (m *mind) weighDamageControl() {
	for _, id := range m.harmed {
		m.weighMending(id)
	}
	m.weighRevivals()
}

func (m *mind) weighMending(id ship.ModuleID) {
	condition := &m.Own.Modules[id]
	weigh := func(action crew.Action, worth int, cause crew.Cause, count int) {
		if m.hopeless(action, worth) {
			return
		}
		if at, found := m.placeIn(id); found {
			reason := crew.Reason{Cause: cause, Module: id, Count: count}
			m.weigh(&prospect{job: crew.Job{Action: action, At: at}, win: worth, reason: reason})
		}
	}
	if condition.Burning {
		weigh(crew.Douse, worthDousing, crew.ModuleBurning, 0)
	}
	if condition.Working() {
		return
	}
	kind := m.Own.Hull.Modules[id].Kind
	worth, steps := m.worthOfUse(kind), condition.Damage
	if m.Own.Spent(id) {
		worth = 0
	}
	if condition.Breached {
		steps++
	}
	worth = worth * 2 / (1 + steps)
	if condition.Breached {
		weigh(crew.Seal, worthSealing+worth, crew.ModuleBreached, 0)
	}
	if condition.Damage > 0 {
		weigh(crew.Repair, worth, crew.ModuleDamaged, m.Own.Working(kind))
	}
}

// worthOfUse returns the worth of having one more working module of a kind.
func (m *mind) worthOfUse(kind ship.Kind) int {
	switch working := m.Own.Working(kind); {
	case working > 0:
		return worthOfModule[kind].spare * 2 / (1 + working)
	case kind == ship.Hyperdrive && m.fleeing():
		return worthJump
	case kind == ship.MissileBay && len(m.Own.Hull.OfKind(ship.Cannon)) == 0:
		return worthOfModule[ship.Cannon].last
	}
	return worthOfModule[kind].last
}

func (m *mind) weighRevivals() {
	for _, patient := range m.broken {
		if patient.Team != m.bot.Team {
			continue
		}
		p := prospect{
			job: crew.Job{Action: crew.Revive, Target: patient.ID}, win: worthRevival,
			reason: crew.Reason{Cause: crew.BotBroken, Subject: patient.ID},
		}
		if m.staffed[patient.Role] > 0 {
			p.win = p.win * 2 / 3
		}
		if at, found := m.placeBeside(patient.At); found {
			p.job.At = at
			m.weigh(&p)
		}
		if !m.bot.Away() {
			p.job.Action, p.win = crew.Rebuild, p.win+worthAsNew
			m.weighStations(&p)
		}
	}
}

// runErrand has the bot do the best that it can in the module it was sent to.
func (m *mind) runErrand(errand crew.Errand) {
	m.weighMending(errand.Module)
	if errand.Stay {
		m.weighPost(m.Own.Hull.Modules[errand.Module].Kind.Role())
	}
	if m.best.Score <= 0 {
		at, found := m.seat(errand.Module)
		if !found {
			at, found = m.placeIn(errand.Module)
		}
		if !found {
			at = m.bot.Job.At
		}
		m.standBy(at)
	}
	if m.moduleOf(m.bot.At) != errand.Module {
		m.reason = crew.Reason{Cause: crew.SentThere, Module: errand.Module}
	}
	m.reason.Authority, m.reason.Order = m.by[crew.ErrandOrder], crew.ErrandOrder
}
