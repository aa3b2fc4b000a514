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
	if m.errand.Given && m.moduleOf(p.job.At) != m.errand.Value.Module || m.committed && p.job.At != m.bot.Job.At {
		return
	}
	delay := m.delay(p.job.At)
	win := p.win * (100 + min(max(m.worth[p.job.Action], -100), MaxRaise)) / 100
	scale := m.patience(&p.job, delay)
	// Most prospects could not win even if they were certain.
	if !m.Explain && m.best.Score > 0 && win*scale <= 100*m.best.Score {
		return
	}
	o := Option{Job: p.job, Delay: delay, Hindrance: p.veto}
	if p.veto == NoCause {
		o.Hindrance = m.Hindrance(&p.job)
	}
	if o.Hindrance == NoCause || o.Hindrance == AwaitPower {
		m.score(p, &o, win, scale)
	}
	if m.Explain {
		m.options = append(m.options, o)
	}
	if o.Score <= 0 {
		m.noteExcuse(&o)
		return
	}
	if o.Score > m.best.Score {
		covering := !p.job.Action.belongsTo(m.bot.Role, m.Own.Hull.Modules[m.moduleOf(p.job.At)].Kind)
		if covering && o.Score <= m.readiness {
			return
		}
		m.best, m.reason = o, p.reason
		m.reason.Covering = covering
		if m.worth[p.job.Action] > 0 {
			m.reason = m.credit(m.reason, WorthOrder)
		}
	}
}

// patience returns the percentage of a job's worth that is left after the walk to
// it, and after the bot's liking for the place that it has claimed.
func (m *mind) patience(job *Job, delay int) int {
	left := &routinePatience
	if job.Action.Mends() || job.Action == ProgramJump {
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

func (m *mind) score(p *prospect, o *Option, win, scale int) {
	check := m.checkAfter(&p.job, o.Delay)
	o.Difficulty, o.Chance = check.Difficulty, check.Chance()
	if o.Chance.Percent() < p.least {
		o.Hindrance = PoorOdds
		return
	}
	if o.Hindrance == AwaitPower {
		// The wait for power hides a phase of walking.
		scale = scale * unpowered / routinePatience[min(o.Delay, 1)]
	}
	if p.job.Action.UsesMarkers() || p.job.Action.Mends() {
		scale = scale * m.rivalry(o) / 100
	}
	expected := (win*int(o.Chance) + min(p.lose, win)*int(ship.Certain-o.Chance)) * 10 / int(ship.Certain)
	o.Score = expected * scale / 1000
}

// rivalry returns the percentage of a job's worth that the other bots' jobs leave.
func (m *mind) rivalry(o *Option) int {
	job, percent := &o.Job, 100
	module := m.moduleOf(job.At)
	for i := range m.Crew {
		other := &m.Crew[i].Job
		switch {
		case i == m.index:
		case job.Action != ECM && !job.Action.Mends():
			// The markers of a bot that has decided are in the forecast already.
			if i > m.index && other.Action.UsesMarkers() && m.moduleOf(other.At) == module {
				percent = percent * sharedModule / 100
			}
		case other.Action == job.Action && other.Target == job.Target && (job.Target != 0 || m.moduleOf(other.At) == module) && m.outranks(i, job):
			// A second pair of hands is not worth a walk, but whoever is there first can begin.
			if o.Delay > 0 && !m.errand.Given {
				o.Hindrance = LeftToAnother
				return 0
			}
			if m.Crew[i].At == other.At {
				percent = percent * doubledUp / 100
			}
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
	return max(0, m.walks.To(at)-m.stride+run-1) / run
}

// checkAfter returns a job's check as it will be in some phases, when OOC has
// fallen and the round's end may have cleared the markers.
func (m *mind) checkAfter(job *Job, phases int) Check {
	c := m.Check(m.bot.Role, job)
	calmed := min(c.OOC, phases)
	c.OOC, c.Difficulty = c.OOC-calmed, c.Difficulty-calmed
	if phases > m.phasesLeft() {
		c.Markers, c.Difficulty = 0, c.Difficulty-c.Markers*m.Own.Rules.MarkerPenalty
	}
	return c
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
