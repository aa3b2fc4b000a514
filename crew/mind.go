package crew

import "github.com/allhands/allhands/ship"

// mind is one bot's thinking about one phase.
type mind struct {
	*Huddle
	brief
	index int
	bot   *Bot
	walks ship.Walks // from where it stands
	// committed is set for a bot on its way somewhere, with no news to turn it back.
	// It weighs only what can be done there, and so it cannot dither.
	committed bool
	// readiness is the score that another role's work must beat to draw the bot from its post.
	readiness int

	best    Option
	reason  Reason
	excuse  Reason // why the bot stands by, if no job is worth doing
	options []Option
}

func (m *mind) decide() Decision {
	m.walks, m.excuse = m.Own.Hull.From(m.bot.At), Reason{Cause: NothingToDo}
	if m.errand.Given {
		m.runErrand(m.errand.Value)
	} else {
		m.chooseFreely()
	}
	m.explainWalk()
	return Decision{Bot: m.index, Job: m.best.Job, Need: m.need(), Reason: m.reason}
}

func (m *mind) chooseFreely() {
	bot := m.bot
	m.committed = bot.At != bot.Job.At && !m.News && bot.Reason.Order != ErrandOrder
	// A pilot who finds the course seen to is free to lend a hand.
	spare := m.bot.Role == ship.Command && m.steered
	if !m.committed {
		m.readiness = m.worthOfReadiness(spare)
	}
	m.weighPost(m.bot.Role)
	excuse := m.excuse
	for role := range ship.Roles {
		if role != m.bot.Role && (m.staffed[role] == 0 || spare && role != ship.Security) {
			m.weighPost(role)
		}
	}
	m.weighDamageControl()
	m.excuse = excuse

	switch {
	case m.committed && m.best.Score <= 0:
		m.best, m.reason = Option{Job: Job{At: bot.Job.At}}, Reason{Cause: NothingToDo}
		if bot.Reason.Cause == ReturnToPost {
			m.reason = bot.Reason
		}
	case m.best.Score <= 0:
		m.standBy(m.home())
	}
	if m.Own.Hull.Modules[m.moduleOf(m.best.Job.At)].Kind == ship.Helm && m.Own.Hull.Tile(m.best.Job.At) == ship.Terminal {
		m.steered = true
	}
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

func (m *mind) worthOfReadiness(spare bool) int {
	switch {
	case m.Own.Working(m.bot.Role.Station()) == 0:
		return 0
	case m.bot.Role == ship.Command && m.Own.Speed > 0:
		return readyUnderWay
	case spare && m.bot.Reason.Covering:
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
		if seat, free := m.seat(id); free && m.Own.Modules[id].Working() && m.walks.To(seat) < least {
			home, least = seat, m.walks.To(seat)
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
