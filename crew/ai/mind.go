package ai

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// mind is one bot's thinking about one phase.
type mind struct {
	*Huddle
	brief
	index int
	bot   *crew.Bot
	walks ship.Walks // from where it stands
	// seats remembers the terminal that it would take in each module whose bit in seatsKnown is set.
	seats      [ship.MaxModules]crew.Choice[ship.Square]
	seatsKnown uint32
	// traits are those that the bot is heeding.
	traits []crew.Trait
	// explains is set if it is to keep its options.
	explains bool
	// committed is set for a bot on its way somewhere, with no news to turn it back.
	// It weighs only what can be done there, and so it cannot dither.
	committed bool
	// readiness is the score that another role's work must beat to draw the bot from its post.
	readiness int
	// lendsAHand is set while it weighs such work, for which it needs no excuse.
	lendsAHand bool

	best    Option
	reason  crew.Reason
	excuse  crew.Reason // why the bot stands by, if no job is worth doing
	options []Option
	// engines is room for the sites at which it could pump.
	engines []site
}

func (m *mind) decide() crew.Decision {
	m.walks, m.explains = m.Own.Hull.From(m.bot.At), m.Explain == m.bot.ID
	m.seatsKnown = 0
	trait := m.chooseInCharacter()
	if m.explains {
		m.Options = shortlist(m.options, &m.best)
	}
	job := m.best.Job
	if job.Action.Shoots() && m.best.Delay > 0 && m.delay(job.At) == 0 {
		job = crew.Job{At: job.At} // it would be fired at once, and is meant for later
		m.reason.Cause, m.reason.Module, m.reason.Count = crew.LineUp, m.moduleOf(job.At), m.best.Delay
	}
	m.explainWalk(&job)
	m.reason.Trait = trait
	if in := m.kindAt(job.At); in == ship.Helm && m.Own.Hull.Tile(job.At) == ship.Terminal && !m.bot.Away() {
		m.helm.manned = true
	}
	return crew.Decision{Bot: m.bot.ID, Job: job, Need: m.need(), Reason: m.reason}
}

// chooseInCharacter chooses with one more of the bot's traits each time. It returns the number of
// the last that changed its mind, or 0.
func (m *mind) chooseInCharacter() (trait int) {
	m.traits = nil
	m.choose()
	if m.bot.Character == nil {
		return 0
	}
	for n := range m.bot.Character.Traits {
		without := m.best.Job
		m.traits = m.bot.Character.Traits[:n+1]
		m.choose()
		if m.best.Job != without {
			trait = n + 1
		}
	}
	return trait
}

// choose thinks as the bot's state and place demand.
func (m *mind) choose() {
	bot := m.bot
	m.best, m.options, m.excuse = Option{}, m.options[:0], crew.Reason{Cause: crew.NothingToDo}
	m.committed, m.readiness = bot.At != bot.Job.At && !m.news && bot.Reason.Order != crew.ErrandOrder, 0
	switch {
	case bot.State == crew.Retreating:
		m.weighRetreat()
	case bot.Away():
		m.weighRaid()
	case m.Errand.Given:
		m.committed = false
		m.runErrand(m.Errand.Value)
		return
	default:
		m.weighDuties()
	}
	switch {
	case m.best.Score > 0:
	case m.committed:
		m.best, m.reason = Option{Job: crew.Job{At: bot.Job.At}}, crew.Reason{Cause: crew.NothingToDo}
		if bot.Reason.Cause == crew.ReturnToPost {
			m.reason = bot.Reason
		}
	case bot.Away():
		m.standBy(bot.Job.At)
	default:
		m.standBy(m.home())
	}
}

// weighDuties weighs all that there is to do on the bot's own ship.
func (m *mind) weighDuties() {
	role := m.bot.Role
	// A pilot who finds the helm manned is free to lend a hand.
	spare := role == ship.Command && m.helm.manned
	if !m.committed {
		m.readiness = m.worthOfReadiness(spare)
	}
	m.weighPost(role)
	excuse := m.excuse
	m.lendsAHand = true
	for other := range ship.Roles {
		if other != role && (m.staffed[other] == 0 || spare && other != ship.Security) {
			m.weighPost(other)
		}
	}
	m.weighDamageControl()
	m.weighFights()
	m.excuse, m.lendsAHand = excuse, false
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
	case m.Own.Lacks(m.bot.Role.Station()):
		return 0
	case m.bot.Role == ship.Command && m.Own.Speed > 0 && !spare:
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
	m.best, m.reason = Option{Job: crew.Job{At: at}}, m.excuse
	if at != m.bot.At {
		m.reason = crew.Reason{Cause: crew.ReturnToPost}
	}
}

// home returns where the bot waits: the nearest working station of its role, or failing that, out of the way.
func (m *mind) home() ship.Square {
	hull, station := m.Own.Hull, m.bot.Role.Station()
	if m.inBoardingParty() {
		station = ship.Teleporter
	}
	in := &hull.Modules[m.moduleOf(m.bot.Job.At)]
	atPost := in.Kind == station || station == ship.Cannon && (in.Kind.Shoots() || in.Kind == ship.MissileBay)
	if atPost && hull.Tile(m.bot.Job.At) == ship.Terminal && m.Own.Modules[in.ID].Working() {
		return m.bot.Job.At
	}
	home, least := m.bot.At, ship.Unreachable
	for _, id := range hull.OfKind(station) {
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
func (m *mind) explainWalk(job *crew.Job) {
	bot := m.bot
	if job.At == bot.At || !job.Action.UsesMarkers() {
		return
	}
	if job.At == bot.Job.At {
		if bot.Reason.Cause == crew.UsedMarkers {
			m.reason.Cause, m.reason.Module, m.reason.Count = crew.UsedMarkers, bot.Reason.Module, bot.Reason.Count
		}
		return
	}
	from := m.moduleOf(bot.Job.At)
	markers, stay := m.Own.Modules[from].UsedMarkers, *job
	stay.At = bot.Job.At
	couldStay := m.kindAt(stay.At) == job.Action.Station() && m.Own.Hull.Tile(stay.At) == ship.Terminal
	if couldStay && markers > m.Own.Modules[m.moduleOf(job.At)].UsedMarkers && m.possible(&stay) {
		m.reason.Cause, m.reason.Module, m.reason.Count = crew.UsedMarkers, from, markers
	}
}

// possible reports whether nothing but power hinders a job.
func (m *mind) possible(job *crew.Job) bool {
	hindrance := m.Hindrance(m.bot, job)
	return hindrance == crew.NoCause || hindrance == crew.AwaitPower
}

// need returns the power that the bot asks for: for its job, or else for its role.
func (m *mind) need() crew.Need {
	system := m.best.Job.Action.Cost()
	if system == ship.NoSystem {
		system = m.bot.Role.System()
	}
	if system == ship.NoSystem || m.bot.Away() {
		return crew.Need{}
	}
	return crew.Need{System: system, Level: m.shortBelow(system)}
}
