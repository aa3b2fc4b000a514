package crew

import "github.com/allhands/allhands/ship"

// worthOfRepair is, for each kind of module, the worth of mending one when none
// of that kind works, and when some still do.
var worthOfRepair = [ship.Kinds]struct{ last, spare int }{
	ship.Helm:        {150, 20},
	ship.Engine:      {420, 130},
	ship.Cannon:      {380, 130},
	ship.MissileBay:  {50, 20},
	ship.ScienceBay:  {140, 45},
	ship.Hyperdrive:  {15, 5},
	ship.LifeSupport: {170, 25},
}

// weighDamageControl weighs repairs, fires and broken bots, which are anyone's business.
func (m *mind) weighDamageControl() {
	for id := range m.Own.Hull.Modules {
		if module := &m.Own.Modules[id]; module.Burning || !module.Working() {
			m.weighMending(ship.ModuleID(id))
		}
	}
	for i := range m.Crew {
		if m.Crew[i].State == Broken {
			m.weighRevival(i)
		}
	}
}

func (m *mind) weighMending(id ship.ModuleID) {
	condition := m.Own.Modules[id]
	at, found := m.placeIn(id)
	if !found {
		return
	}
	if condition.Burning {
		m.weigh(&prospect{job: Job{Action: Douse, At: at}, win: worthDousing, reason: Reason{Cause: ModuleBurning, Module: id}})
	}
	if condition.Working() {
		return
	}
	kind := m.Own.Hull.Modules[id].Kind
	working := m.Own.Working(kind)
	worth := worthOfRepair[kind].last
	switch {
	case working > 0:
		worth = worthOfRepair[kind].spare * 2 / (1 + working)
	case kind == ship.Hyperdrive && m.fleeing():
		worth = worthJump
	case kind == ship.MissileBay && len(m.Own.Hull.OfKind(ship.Cannon)) == 0:
		worth = worthOfRepair[ship.Cannon].last
	}
	if condition.Damage == ship.Slagged {
		worth = worth * 2 / 3
	}
	m.weigh(&prospect{job: Job{Action: Repair, At: at}, win: worth, reason: Reason{Cause: ModuleDamaged, Module: id, Count: working}})
}

// placeIn returns where in a module the bot would stand to mend it.
func (m *mind) placeIn(id ship.ModuleID) (ship.Square, bool) {
	if m.moduleOf(m.bot.Job.At) == id {
		return m.bot.Job.At, true
	}
	if m.committed {
		return ship.Square{}, false
	}
	return m.nearest(m.Own.Hull.Modules[id].Floor)
}

func (m *mind) weighRevival(patient int) {
	hull, lying := m.Own.Hull, &m.Crew[patient]
	beside := make([]ship.Square, 0, ship.Faces)
	for face := range ship.Faces {
		// A terminal serves only the bot that holds it already.
		if s, open := hull.Step(lying.At, face); open && (hull.Tile(s) != ship.Terminal || s == m.bot.Job.At) {
			beside = append(beside, s)
		}
	}
	at, found := m.nearest(beside)
	if !found {
		return
	}
	worth := worthRevival
	if m.staffed[lying.Role] > 0 {
		worth = worth * 2 / 3
	}
	m.weigh(&prospect{job: Job{Action: Revive, At: at, Target: lying.ID}, win: worth, reason: Reason{Cause: BotBroken, Count: patient}})
}

// runErrand has the bot do the best that it can in the module it was sent to.
func (m *mind) runErrand(errand Errand) {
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
		m.reason = Reason{Cause: SentThere, Module: errand.Module}
	}
	m.reason.Authority, m.reason.Order = m.by[ErrandOrder], ErrandOrder
}
