package crew

import "github.com/allhands/allhands/ship"

// prospect is a job and what hangs on its check.
type prospect struct {
	job       Job
	win, lose int // the worth of success and of failure
	reason    Reason
	// least is the chance, in percent, below which the bot will not try.
	least int
	// veto is a reason not to do a job that the rules would allow.
	veto Cause
}

// weigh scores a prospect, and keeps it if it is the best so far.
func (m *mind) weigh(p *prospect) {
	if m.errand.Given && m.moduleOf(p.job.At) != m.errand.Value.Module {
		return
	}
	o := Option{Job: p.job, Delay: m.delay(p.job.At), Hindrance: m.Hindrance(&p.job)}
	if p.veto != NoCause {
		o.Hindrance = p.veto
	}
	if o.Hindrance == NoCause || o.Hindrance == AwaitPower {
		m.score(p, &o)
	}
	if m.Explain {
		m.options = append(m.options, o)
	}
	switch {
	case o.Score > m.best.Score:
		m.best, m.reason = o, m.reasonFor(p, &o)
	case o.Score <= 0:
		m.noteExcuse(&o)
	}
}

func (m *mind) score(p *prospect, o *Option) {
	check := m.checkAfter(&p.job, o.Delay)
	o.Difficulty, o.Chance = check.Difficulty, check.Chance()
	if o.Chance.Percent() < p.least {
		o.Hindrance = PoorOdds
		return
	}
	win := p.win * (100 + min(max(m.worth[p.job.Action], -100), MaxRaise)) / 100
	// Hundredths, so that the scaling below loses nothing that matters.
	score := (win*int(o.Chance) + p.lose*int(ship.Certain-o.Chance)) * 100 / int(ship.Certain)
	if win <= 0 {
		score = min(score, 0)
	}
	patience := routinePatience
	if p.job.Action >= Repair || p.job.Action == ProgramJump {
		patience = lastingPatience
	}
	scale := patience[min(o.Delay, len(patience)-1)]
	if o.Hindrance == AwaitPower {
		scale = min(scale, unpowered-o.Delay)
	}
	score = score * scale / 100
	o.Score = score * m.attachment(&p.job) / 10000
}

// attachment is the percentage by which the bot's own and the others' claims
// bear on a job.
func (m *mind) attachment(job *Job) int {
	percent := 100
	if job.At == m.bot.Job.At {
		percent = keepPlace
		if m.bot.State == Walking {
			percent = keepGoing
		}
	}
	module := m.moduleOf(job.At)
	for i := range m.Crew {
		other := &m.Crew[i].Job
		switch {
		case i == m.index:
		case job.Action.UsesMarkers() && job.Action != ECM:
			// The markers of a bot that has decided are in the forecast already.
			if i > m.index && other.Action.UsesMarkers() && m.moduleOf(other.At) == module {
				percent = percent * sharedModule / 100
			}
		case other.Action == job.Action && other.Target == job.Target && job.Action >= ECM &&
			(job.Target != 0 || m.moduleOf(other.At) == module) && m.outranks(i, job):
			percent = percent * doubledUp / 100
		}
	}
	return percent
}

// outranks reports whether another bot has the better right to a job that both
// want: it has decided already, or the job is its trade and not this bot's.
func (m *mind) outranks(other int, job *Job) bool {
	mine := job.Action.belongsTo(m.bot.Role, ship.Empty)
	theirs := job.Action.belongsTo(m.Crew[other].Role, ship.Empty)
	if mine != theirs {
		return theirs
	}
	return other < m.index || m.bot.Job.Action != job.Action
}

// delay returns the number of phases before the bot can act on a square.
func (m *mind) delay(at ship.Square) int {
	run := m.stride + m.Own.Rules.RunSquares
	return max(0, m.Own.Hull.Distance(at, m.bot.At)-m.stride+run-1) / run
}

// checkAfter returns a job's check as it will be in some phases, when OOC has
// fallen and the round's end may have cleared the markers.
func (m *mind) checkAfter(job *Job, phases int) Check {
	c := m.Check(m.bot.Role, job)
	calmed := min(c.OOC, phases)
	c.OOC, c.Difficulty = c.OOC-calmed, c.Difficulty-calmed
	if phases > m.PhasesLeft() {
		c.Markers, c.Difficulty = 0, c.Difficulty-c.Markers*m.Own.Rules.MarkerPenalty
	}
	return c
}

func (m *mind) reasonFor(p *prospect, o *Option) Reason {
	r := p.reason
	if o.Hindrance == AwaitPower {
		r.Cause, r.System, r.Count = AwaitPower, p.job.Action.Cost(), p.job.PowerNeeded()
	}
	r.Covering = !o.isOwnWork(m.bot.Role, m.Own.Hull)
	if m.worth[p.job.Action] > 0 {
		r = m.credit(r, WorthOrder)
	}
	return r
}

// noteExcuse remembers the most telling reason against the bot's routine jobs:
// poor odds if there are any, and otherwise the first hindrance met.
func (m *mind) noteExcuse(o *Option) {
	unlikely := o.Hindrance == NoCause || o.Hindrance == PoorOdds || o.Hindrance == AwaitPower
	switch {
	case o.Job.Action != Pump && o.Job.Action != Scan && o.Job.Action.Cost() != ship.Guns:
	case unlikely && 2*o.Chance < ship.Certain && (m.excuse.Cause != PoorOdds || o.Chance.Percent() > m.excuse.Count):
		if o.Job.Action != LaunchMissile || m.excuse.Cause == NothingToDo {
			m.excuse = Reason{Cause: PoorOdds, Count: o.Chance.Percent()}
		}
	case !unlikely && (m.excuse.Cause == NothingToDo || m.excuse.Cause == StationBroken):
		m.excuse = Reason{Cause: o.Hindrance, Module: m.moduleOf(o.Job.At), Count: m.Range()}
		if o.Hindrance == MissilesHeld {
			m.excuse = m.credit(m.excuse, MissilesOrder)
		}
	}
}

// weighStations weighs a prospect at every module where its action can be taken.
func (m *mind) weighStations(p *prospect) {
	stations := m.Own.Hull.OfKind(p.job.Action.Station())
	seated := len(stations) == 0
	for _, id := range stations {
		if seat, free := m.seat(id); free {
			p.job.At, seated = seat, true
			m.weigh(p)
		}
	}
	if !seated && m.excuse.Cause == NothingToDo {
		m.excuse = Reason{Cause: StationTaken}
	}
}

// weighClearing weighs picking up a marker where the bot stands, to ease the
// job that it would like to do there. It is the last resort: a fresher module
// within a phase's walk rules it out.
func (m *mind) weighClearing(p *prospect) {
	hull, here := m.Own.Hull, m.moduleOf(m.bot.At)
	markers := m.Own.Modules[here].UsedMarkers
	if markers == 0 || m.PhasesLeft() == 0 || m.bot.At != m.bot.Job.At || hull.Tile(m.bot.At) != ship.Terminal ||
		hull.Modules[here].Kind != p.job.Action.Station() || p.veto != NoCause {
		return
	}
	usable := func(at ship.Square) bool {
		p.job.At = at
		hindrance := m.Hindrance(&p.job)
		return hindrance == NoCause || hindrance == AwaitPower
	}
	for _, id := range hull.OfKind(p.job.Action.Station()) {
		if seat, free := m.seat(id); free && m.Own.Modules[id].UsedMarkers < markers && m.delay(seat) <= 1 && usable(seat) {
			return
		}
	}
	if !usable(m.bot.At) {
		return
	}
	eased := m.checkAfter(&p.job, 1)
	eased.Difficulty -= m.Own.Rules.MarkerPenalty
	chance := int(eased.Chance())
	next := (p.win*chance + p.lose*(int(ship.Certain)-chance)) / int(ship.Certain)
	m.weigh(&prospect{
		job: Job{Action: ClearMarker, At: m.bot.At}, win: next * routinePatience[1] / 100,
		reason: Reason{Cause: NoFresherModule, Module: here, Count: markers},
	})
}
