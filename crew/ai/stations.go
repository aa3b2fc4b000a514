package ai

import (
	"iter"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// weighStations weighs a prospect at every module where its action can be taken.
func (m *mind) weighStations(p *prospect) {
	for p.job.At = range m.stations(p) {
		m.weigh(p)
	}
}

// stations yields the bot's seat in each module where a prospect's action can be taken, unless that is hopeless.
func (m *mind) stations(p *prospect) iter.Seq[ship.Square] {
	return func(yield func(ship.Square) bool) {
		if m.hopeless(p.job.Action, p.win) {
			return
		}
		modules := m.Own.Hull.OfKind(p.job.Action.Station())
		seated := len(modules) == 0
		for _, id := range modules {
			if seat, free := m.seat(id); free {
				seated = true
				if !yield(seat) {
					return
				}
			}
		}
		if !seated && m.excuse.Cause == crew.NothingToDo {
			m.excuse = crew.Reason{Cause: crew.StationTaken}
		}
	}
}

// weighClearing weighs picking up a marker where the bot stands, to ease the
// job that it would like to do there. It is the last resort: a fresher module
// within a phase's walk rules it out.
func (m *mind) weighClearing(p *prospect) {
	hull, here := m.Own.Hull, m.moduleOf(m.bot.At)
	markers := m.Own.Modules[here].UsedMarkers
	if markers == 0 || m.phasesLeft() == 0 || m.bot.At != m.bot.Job.At || hull.Tile(m.bot.At) != ship.Terminal ||
		hull.Modules[here].Kind != p.job.Action.Station() || p.veto != crew.NoCause {
		return
	}
	usable := func(at ship.Square) bool {
		p.job.At = at
		return m.possible(&p.job)
	}
	for _, id := range hull.OfKind(p.job.Action.Station()) {
		if m.Own.Modules[id].UsedMarkers >= markers {
			continue
		}
		if seat, free := m.seat(id); free && m.delay(seat) <= 1 && usable(seat) {
			return
		}
	}
	if !usable(m.bot.At) {
		return
	}
	eased := m.Check(m.bot, &p.job)
	m.ease(&eased, 1)
	chance := int(eased.ChanceWith(-m.Rules.MarkerPenalty))
	next := (p.win*chance + p.lose*(int(ship.Certain)-chance)) / int(ship.Certain)
	m.weigh(&prospect{
		job: crew.Job{Action: crew.ClearMarker, At: m.bot.At}, win: next * routinePatience[1] / 100,
		reason: crew.Reason{Cause: crew.NoFresherModule, Module: here, Count: markers},
	})
}

func (m *mind) moduleOf(s ship.Square) ship.ModuleID { return m.Own.Hull.ModuleAt(s) }

func (m *mind) kindAt(s ship.Square) ship.Kind { return m.Own.Hull.Modules[m.moduleOf(s)].Kind }

func (m *mind) mayClaim(s ship.Square) bool {
	holder := m.Deck.Holder(s)
	return holder == nil || holder == m.bot
}

// seat returns the terminal of a module that the bot would take, if one is free.
func (m *mind) seat(id ship.ModuleID) (ship.Square, bool) {
	seat := &m.seats[id]
	if m.seatsKnown&(1<<id) == 0 {
		m.seatsKnown |= 1 << id
		seat.Value, seat.Given = m.nearest(m.Own.Hull.Modules[id].Terminals)
	}
	return seat.Value, seat.Given
}

// nearest picks from some squares the bot's present claim, or else the closest free one.
func (m *mind) nearest(squares []ship.Square) (best ship.Square, found bool) {
	claim, least := m.bot.Job.At, ship.Unreachable
	for _, s := range squares {
		if s == claim {
			return s, true
		}
		d := m.walks.To(s)
		if !m.claims.free(s) {
			d = ship.Unreachable
		}
		if d < least {
			best, least = s, d
		}
	}
	return best, least != ship.Unreachable
}

// placeIn returns where in a module the bot would stand to work on it.
func (m *mind) placeIn(id ship.ModuleID) (ship.Square, bool) {
	if m.moduleOf(m.bot.Job.At) == id {
		return m.wayRoundJam(m.bot.Job.At), true
	}
	if m.committed {
		return ship.Square{}, false
	}
	return m.nearest(m.Own.Hull.Modules[id].Floor)
}

// placeBeside returns where the bot would stand to be next to a square. A terminal serves only if it holds that
// already.
func (m *mind) placeBeside(square ship.Square) (ship.Square, bool) {
	hull := m.Own.Hull
	beside := make([]ship.Square, 0, ship.Faces)
	for face := range ship.Faces {
		if s, open := hull.Step(square, face); open && (hull.Tile(s) != ship.Terminal || s == m.bot.Job.At) {
			beside = append(beside, s)
		}
	}
	return m.nearest(beside)
}
