package ai

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// prospect is a job and what hangs on its check.
type prospect struct {
	job       crew.Job
	win, lose int // the worth of success and of failure
	reason    crew.Reason
	// least is the chance, in percent, below which the bot will not try.
	least int
	// veto is a reason not to do a job that the rules would allow.
	veto crew.Cause
	// later is the number of phases until a shot that is foreseen.
	later int
	// harder is added to the site's check: for the range by then, or for a greater pump.
	harder int
}

// site is what a place means for a job, whatever that is worth.
type site struct {
	at ship.Square
	// delay is the number of phases until the check. Liking and patience are percentages of the job's worth.
	delay, liking, patience int
	covering                bool
	check                   crew.Check
}

// weigh scores a prospect, and keeps it if it is the best so far.
func (m *mind) weigh(p *prospect) {
	var s site
	if m.survey(p, &s) {
		m.weighAt(p, &s)
	}
}

// survey fills in the site of a prospect, unless the bot would not go there even for a certain success.
func (m *mind) survey(p *prospect, s *site) (promising bool) {
	module := m.moduleOf(p.job.At)
	elsewhere := m.Errand.Given && !m.bot.Away() && module != m.Errand.Value.Module
	if elsewhere || m.committed && p.job.At != m.bot.Job.At {
		return false
	}
	walk := m.delay(p.job.At)
	s.at, s.delay = p.job.At, max(walk, p.later)
	s.liking, s.patience = m.liking(&p.job, walk), m.patience(&p.job, s.delay)
	s.covering = !p.job.Action.BelongsTo(m.bot.Role, m.Own.Hull.Modules[module].Kind)
	if bar := m.bar(s.covering); bar > 0 && p.win*s.liking/100*s.patience <= 100*bar {
		return false
	}
	s.check = m.Check(m.bot, &p.job)
	m.ease(&s.check, s.delay)
	return true
}

func (m *mind) weighAt(p *prospect, s *site) {
	win, chance := p.win*s.liking/100, s.check.ChanceWith(p.harder)
	tenths := (win*int(chance) + min(p.lose, win)*int(ship.Certain-chance)) * 10 / int(ship.Certain)
	if bar := m.bar(s.covering); bar > 0 && tenths*s.patience/1000 <= bar {
		return
	}
	p.job.At = s.at
	o := Option{Delay: s.delay, Hindrance: m.hindrance(p)}
	o.Job = p.job
	if o.Hindrance == crew.NoCause || o.Hindrance == crew.AwaitPower {
		o.Difficulty, o.Chance = s.check.Difficulty+p.harder, chance
		m.score(&o, p.least, tenths, s.patience)
	}
	if m.explains {
		m.options = append(m.options, o)
	}
	switch {
	case o.Score <= 0:
		m.noteExcuse(&o)
	case o.Score > m.best.Score && (!s.covering || o.Score > m.readiness):
		m.best, m.reason = o, p.reason
		m.reason.Covering = s.covering
		if m.Worth[p.job.Action] > 0 {
			m.reason = m.credit(m.reason, crew.WorthOrder)
		}
	}
}

// bar returns a score at or below which a job is of no interest, even as an excuse, or else 0.
func (m *mind) bar(covering bool) int {
	switch {
	case m.explains:
		return 0
	case covering && m.lendsAHand:
		return max(m.best.Score, m.readiness)
	}
	return m.best.Score
}

// hopeless reports whether a job could not beat the best so far even if it were certain, and right here.
func (m *mind) hopeless(action crew.Action, worth int) bool {
	bar := m.bar(!action.BelongsTo(m.bot.Role, ship.Empty))
	if bar <= 0 || len(m.traits) > 0 || m.Worth[action] > 0 {
		return false
	}
	most := keepPlace
	if m.bot.At != m.bot.Job.At {
		most = keepGoing
	}
	return worth*most <= 100*bar
}

func (m *mind) hindrance(p *prospect) crew.Cause {
	switch {
	case p.veto != crew.NoCause:
		return p.veto
	case p.later == 0:
		return m.Hindrance(m.bot, &p.job)
	case m.Own.Power[ship.Guns] < p.job.PowerNeeded(m.Own):
		return crew.AwaitPower
	}
	return crew.NoCause
}

// liking returns the percentage of a job's worth that the doctrine and the bot's traits leave it.
func (m *mind) liking(job *crew.Job, walk int) int {
	percent := 100 + min(max(m.Worth[job.Action], -100), MaxRaise)
	for i := range m.traits {
		trait := &m.traits[i]
		change := trait.Worth[job.Action]
		if walk > 0 {
			change += trait.Roaming
		}
		if m.Own.Modules[m.moduleOf(job.At)].Burning {
			change += trait.Heat
		}
		percent = min(percent*(100+min(max(change, -100), MaxRaise))/100, 100+2*MaxRaise)
	}
	return percent
}

// patience returns the percentage of a job's worth that is left after the wait for
// it, and after the bot's liking for the place that it has claimed.
func (m *mind) patience(job *crew.Job, delay int) int {
	left := &routinePatience
	if job.Action.Mends() || job.Action == crew.ProgramJump || job.Action == crew.Fight || job.Action == crew.Sabotage {
		left = &lastingPatience
	}
	percent := left[min(delay, len(left)-1)]
	switch {
	case job.At != m.bot.Job.At:
		return percent
	case m.bot.At != job.At:
		return percent * keepGoing / 100
	}
	return percent * keepPlace / 100
}

// score settles an option's score, from its expected worth in tenths and the percentage that patience leaves.
func (m *mind) score(o *Option, least, tenths, scale int) {
	for i := range m.traits {
		least += m.traits[i].Caution
	}
	if least > 0 && o.Chance.Percent() < least {
		o.Hindrance = crew.PoorOdds
		return
	}
	if o.Hindrance == crew.AwaitPower {
		// The wait for power hides a phase of walking.
		scale = scale * unpowered / routinePatience[min(o.Delay, 1)]
	}
	switch action := o.Job.Action; {
	case needsOneBot(action):
		scale = scale * m.rivalry(o) / 100
	case action.UsesMarkers():
		scale = scale * m.crowding(m.moduleOf(o.Job.At)) / 100
	}
	o.Score = tenths * scale / 1000
}

// needsOneBot reports whether one success finishes an action's job.
func needsOneBot(action crew.Action) bool {
	return action.Mends() || action == crew.ECM || action == crew.Sabotage
}

// crowding returns the percentage of a job's worth that is left by the markers which later bots will leave in a module.
func (m *mind) crowding(module ship.ModuleID) int {
	percent := 100
	for range m.claims.markers[module] {
		percent = percent * sharedModule / 100
	}
	return percent
}

// rivalry returns the percentage of a job's worth that is left by the other bots who want to do it.
func (m *mind) rivalry(o *Option) int {
	percent := 100
	for i, bot := range m.Deck {
		if i == m.index || !m.sameWork(&o.Job, &bot.Job) || !m.outranks(i, &o.Job) {
			continue
		}
		// A second pair of hands is not worth a walk, but whoever is there first can begin.
		if o.Delay > 0 && !m.Errand.Given {
			o.Hindrance = crew.LeftToAnother
			return 0
		}
		if bot.At == bot.Job.At {
			percent = percent * doubledUp / 100
		}
	}
	return percent
}

func (m *mind) sameWork(job, other *crew.Job) bool {
	if job.Target != 0 {
		return other.Target == job.Target && needsOneBot(other.Action)
	}
	return other.Action == job.Action && m.moduleOf(other.At) == m.moduleOf(job.At)
}

// outranks reports whether another bot has the better right to a job that both
// want: it has decided already, or the job is its trade and not this bot's.
func (m *mind) outranks(other int, job *crew.Job) bool {
	mine := job.Action.BelongsTo(m.bot.Role, ship.Empty)
	theirs := job.Action.BelongsTo(m.Deck[other].Role, ship.Empty)
	if mine != theirs {
		return theirs
	}
	return other < m.index || m.bot.Job.Action != job.Action
}

// delay returns the number of phases before the bot can act on a square.
func (m *mind) delay(at ship.Square) int {
	beyond := m.walks.To(at) - m.stride
	if beyond <= 0 {
		return 0
	}
	return 1 + (beyond-1)/(m.stride+m.Rules.RunSquares)
}

// phasesLeft returns how many phases of the round follow this one.
func (h *Huddle) phasesLeft() int {
	return h.Rules.PhasesPerRound - 1 - h.Played%h.Rules.PhasesPerRound
}

// ease makes a check what it will be in some phases, when OOC has fallen and the round's end may have cleared
// the markers.
func (m *mind) ease(c *crew.Check, phases int) {
	if phases == 0 {
		return
	}
	calmed := min(c.OOC, phases)
	c.OOC, c.Difficulty = c.OOC-calmed, c.Difficulty-calmed
	if phases > m.phasesLeft() {
		c.Markers, c.Difficulty = 0, c.Difficulty-c.Markers*m.Rules.MarkerPenalty
	}
}

// noteExcuse remembers the most telling reason against the bot's routine jobs:
// poor odds if there are any, and otherwise the first hindrance met.
func (m *mind) noteExcuse(o *Option) {
	action, excuse := o.Job.Action, m.excuse.Cause
	unlikely := o.Hindrance == crew.NoCause || o.Hindrance == crew.PoorOdds || o.Hindrance == crew.AwaitPower
	switch {
	case action != crew.Pump && action != crew.Scan && action != crew.Teleport && action.Cost() != ship.Guns:
	case excuse == crew.FireHeld:
	case unlikely && 2*o.Chance < ship.Certain && (excuse != crew.PoorOdds || o.Chance.Percent() > m.excuse.Count):
		if action != crew.LaunchMissile || excuse == crew.NothingToDo {
			m.excuse = crew.Reason{Cause: crew.PoorOdds, Count: o.Chance.Percent()}
		}
	case !unlikely && (excuse == crew.NothingToDo || excuse == crew.StationBroken):
		m.excuse = crew.Reason{Cause: o.Hindrance, Module: m.moduleOf(o.Job.At), Count: m.Range()}
		if o.Hindrance == crew.MissilesHeld {
			m.excuse = m.credit(m.excuse, crew.MissilesOrder)
		}
	}
}
