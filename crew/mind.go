package crew

import "github.com/allhands/allhands/ship"

// mind is one bot's thinking about one phase.
type mind struct {
	*Huddle
	brief
	index int
	bot   *Bot

	best    Option
	reason  Reason
	excuse  Reason // why the bot stands by, if no job is worth doing
	options []Option
}

func (m *mind) decide() Decision {
	m.excuse = Reason{Cause: NothingToDo}
	if m.errand.Given {
		m.runErrand(m.errand.Value)
	} else {
		m.chooseFreely()
	}
	m.explainWalk()
	return Decision{Bot: m.index, Job: m.best.Job, Need: m.need(), Reason: m.reason}
}

func (m *mind) chooseFreely() {
	// A pilot who finds the course seen to is free to lend a hand.
	spare := m.bot.Role == ship.Command && m.steered
	m.weighPost(m.bot.Role)
	excuse := m.excuse
	for role := range ship.Roles {
		if role != m.bot.Role && (m.staffed[role] == 0 || spare && role != ship.Security) {
			m.weighPost(role)
		}
	}
	m.weighDamageControl()
	m.excuse = excuse

	if m.best.Score <= 0 || m.best.Score <= m.worthOfReadiness(spare) && m.reason.Covering {
		m.standBy(m.home())
	}
	if m.Own.Hull.Modules[m.moduleOf(m.best.Job.At)].Kind == ship.Helm && m.Own.Hull.Tile(m.best.Job.At) == ship.Terminal {
		m.steered = true
	}
}

func (o *Option) isOwnWork(role ship.Role, hull *ship.Hull) bool {
	return o.Job.Action.belongsTo(role, hull.Modules[hull.ModuleAt(o.Job.At)].Kind)
}

// weighPost weighs the work of one role at its stations.
func (m *mind) weighPost(role ship.Role) {
	switch role {
	case ship.Command:
		m.weighHelm()
	case ship.Engineering:
		m.weighEngines()
	case ship.Science:
		m.weighScience()
	case ship.Security:
		m.weighWeapons()
	}
}

// worthOfReadiness is what other roles' work must beat to draw the bot from its post.
func (m *mind) worthOfReadiness(spare bool) int {
	switch {
	case m.Own.Working(m.bot.Role.Station()) == 0:
		return 0
	case spare:
		return readySparePilot
	}
	return readyAtPost
}

// standBy makes the bot wait on a square, for the excuse that it has found.
func (m *mind) standBy(at ship.Square) {
	m.best, m.reason = Option{Job: Job{At: at}}, m.excuse
	if at != m.bot.At {
		m.reason = Reason{Cause: ReturnToPost}
	}
}

// home returns where the bot waits: the nearest working station of its role,
// or failing that, out of the way.
func (m *mind) home() ship.Square {
	hull := m.Own.Hull
	if in := &hull.Modules[m.moduleOf(m.bot.Job.At)]; in.Kind.Role() == m.bot.Role && in.Kind != ship.Hyperdrive &&
		hull.Tile(m.bot.Job.At) == ship.Terminal && m.Own.Modules[in.ID].Working() {
		return m.bot.Job.At
	}
	home, least := m.bot.At, ship.Unreachable
	for _, id := range hull.OfKind(m.bot.Role.Station()) {
		seat, free := m.seat(id)
		if d := hull.Distance(m.bot.At, seat); free && m.Own.Modules[id].Working() && d < least {
			home, least = seat, d
		}
	}
	if least == ship.Unreachable && (hull.Tile(home) != ship.Floor || !m.mayClaim(home)) {
		return hull.NearestFloor(home, m.mayClaim)
	}
	return home
}

// explainWalk gives used markers as the reason for a walk that they bring about,
// and keeps that reason until the bot is there.
func (m *mind) explainWalk() {
	job, bot := &m.best.Job, m.bot
	if job.At == bot.At || !job.Action.UsesMarkers() {
		return
	}
	if job.At == bot.Job.At {
		if bot.Reason.Cause == UsedMarkers {
			m.reason.Cause, m.reason.Module, m.reason.Count = UsedMarkers, bot.Reason.Module, bot.Reason.Count
		}
		return
	}
	from, to := m.moduleOf(bot.Job.At), m.moduleOf(job.At)
	left := m.Own.Modules[from]
	stay := *job
	stay.At = bot.Job.At
	couldStay := m.Own.Hull.Modules[from].Kind == job.Action.Station() && m.Own.Hull.Tile(stay.At) == ship.Terminal
	if hindrance := m.Hindrance(&stay); couldStay && (hindrance == NoCause || hindrance == AwaitPower) &&
		left.UsedMarkers > m.Own.Modules[to].UsedMarkers {
		m.reason.Cause, m.reason.Module, m.reason.Count = UsedMarkers, from, left.UsedMarkers
	}
}

// need returns the power that the bot asks for: for its job, or else for its role.
func (m *mind) need() Need {
	system := m.best.Job.Action.Cost()
	if system == ship.NoSystem {
		system = m.bot.Role.System()
	}
	switch system {
	case ship.NoSystem:
		return Need{}
	case ship.Guns:
		return Need{system, m.fireAt()}
	}
	return Need{system, m.Own.Rules.ShortBelow[system]}
}

func (m *mind) moduleOf(s ship.Square) ship.ModuleID { return m.Own.Hull.ModuleAt(s) }

func (m *mind) mayClaim(s ship.Square) bool {
	holder := m.Crew.Holder(s)
	return holder == NoBot || holder == m.index
}

// seat returns the terminal of a module that the bot would take, if one is free.
func (m *mind) seat(id ship.ModuleID) (ship.Square, bool) {
	return m.nearest(m.Own.Hull.Modules[id].Terminals)
}

// nearest picks from some squares the bot's present claim, or else the closest free one.
func (m *mind) nearest(squares []ship.Square) (best ship.Square, found bool) {
	least := ship.Unreachable
	for _, s := range squares {
		if s == m.bot.Job.At {
			return s, true
		}
		if d := m.Own.Hull.Distance(s, m.bot.At); d < least && m.mayClaim(s) {
			best, least = s, d
		}
	}
	return best, least != ship.Unreachable
}
