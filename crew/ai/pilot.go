package ai

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
)

// manoeuvres are the ways to steer. The first holds the course.
var manoeuvres = [...]crew.Job{
	{},
	{Action: crew.Accelerate},
	{Action: crew.Decelerate},
	{Action: crew.Turn, Turns: -1},
	{Action: crew.Turn, Turns: 1},
}

// helmWatch is what has been settled about the course in this huddle.
type helmWatch struct {
	// manned is set once a bot has taken a seat at the helm.
	manned bool
	// flown tells that routes holds, for each of the manoeuvres, where it leads from the present course.
	flown  bool
	routes [len(manoeuvres)]route
	// planned tells that plan is the route that the ship will take.
	planned bool
	plan    route
	// chance is that all manoeuvres of this phase succeed.
	chance ship.Chance
	chart  chart
}

func (w *helmWatch) reset() {
	w.manned, w.flown, w.planned, w.chance = false, false, false, ship.Certain
}

// route returns the way that the ship will go: the pilot's, or straight on if nobody has steered.
func (h *Huddle) route() *route {
	if !h.helm.planned {
		h.helm.plan.coast(h.Own.Course, h.Enemy.Course, h.Terrain)
		h.helm.planned = true
	}
	return &h.helm.plan
}

func (h *Huddle) foreseeManoeuvre(job *crew.Job, chance ship.Chance) {
	own, watch := h.Own, &h.helm
	if job.Action == crew.Jink || own.Speed >= h.Rules.EasyBelow {
		own.LoseControl(1)
	}
	own.Course = job.Steer(own.Course)
	for i, manoeuvre := range manoeuvres {
		if manoeuvre.Action == job.Action && manoeuvre.Turns == job.Turns {
			watch.plan, watch.chance = watch.routes[i], watch.chance*chance/ship.Certain
			watch.flown, h.outlook.fresh = false, false
		}
	}
}

// weighHelm weighs steadying the ship, steering it and jinking.
func (m *mind) weighHelm() {
	own := m.Own
	if own.Lacks(ship.Helm) {
		m.excuse = crew.Reason{Cause: crew.StationBroken, Module: own.Hull.OfKind(ship.Helm)[0]}
		return
	}
	m.excuse = m.credit(m.credit(crew.Reason{Cause: crew.OnCourse, Count: m.Range()}, crew.CourseOrder), crew.RangeOrder)
	for _, id := range own.Hull.OfKind(ship.Helm) {
		seat, free := m.seat(id)
		if !free || !own.Modules[id].Working() {
			continue
		}
		// OOC falls by itself, and may be gone before the bot is there.
		if left := own.OOC - m.delay(seat); left > 0 {
			m.weigh(&prospect{
				job: crew.Job{Action: crew.Steady, At: seat}, reason: crew.Reason{Cause: crew.RegainControl, Count: own.OOC},
				win: worthSteadying * (min(left, m.Rules.SteadyBy) + left/m.Rules.MaxOOC),
			})
		}
		m.weighWatch(seat)
		if m.delay(seat) == 0 {
			m.weighSteering(seat)
		}
	}
}

// weighWatch has a bot stand by at the helm of a ship that has no pilot, or a pilot return to it.
func (m *mind) weighWatch(seat ship.Square) {
	job := crew.Job{At: seat}
	if m.helm.manned || m.Errand.Given || m.committed && seat != m.bot.Job.At ||
		m.bot.Role == ship.Command && m.delay(seat) == 0 || m.Worth[crew.Turn] <= -100 {
		return
	}
	for _, later := range m.Deck[m.index+1:] {
		if later.State.Able() && !later.Away() && m.kindAt(later.Job.At) == ship.Helm && m.delay(seat) > 0 {
			return
		}
	}
	if score := readyUnderWay * m.patience(&job, m.delay(seat)) / 100; score > m.best.Score {
		m.best, m.reason = Option{Job: job, Score: score}, m.excuse
		if seat != m.bot.At {
			m.reason = crew.Reason{Cause: crew.ReturnToPost}
		}
		m.reason.Covering = m.bot.Role != ship.Command
	}
}

func (m *mind) weighSteering(seat ship.Square) {
	own, watch := m.Own, &m.helm
	// A second pilot looks again only if the first has changed the course.
	if !watch.flown {
		m.draw(&watch.chart, seat)
		for i := range manoeuvres {
			if course := manoeuvres[i].Steer(own.Course); course.Speed >= 0 && course.Speed <= m.Rules.MaxSpeed {
				watch.chart.fly(course, &watch.routes[i])
			}
		}
		watch.flown, watch.planned, watch.plan, m.outlook.fresh = true, true, watch.routes[0], false
	}
	held := &watch.routes[0]
	for i, job := range manoeuvres {
		if speed := job.Steer(own.Course).Speed; i == 0 || speed < 0 || speed > m.Rules.MaxSpeed {
			continue
		}
		job.At = seat
		if gain := watch.routes[i].worth - held.worth; gain > costOfManoeuvre || m.explains {
			m.weighManoeuvre(job, gain, gain, m.steeringReason(job.Action, &watch.routes[i], held))
		}
	}
	if own.Jink == 0 {
		reason := crew.Reason{Cause: crew.Evade, Count: m.Enemy.Power[ship.Guns]}
		m.weighManoeuvre(crew.Job{Action: crew.Jink, At: seat}, m.worthOfJink(), 0, reason)
	}
}

// weighManoeuvre sets what a manoeuvre gains on success and on failure against its power and its OOC.
func (m *mind) weighManoeuvre(job crew.Job, win, lose int, reason crew.Reason) {
	if win <= costOfManoeuvre && !m.explains {
		return
	}
	clean, botched := m.costOfSteering(m.Own.Speed, job.Action == crew.Jink, m.Check(m.bot, &job))
	// Whoever stands in for the pilot would be at the helm anyway.
	if m.best.Job.Action == crew.StandBy && win > clean {
		win, lose = win+m.best.Score, lose+m.best.Score
	}
	readiness := m.readiness
	m.readiness = 0
	m.weigh(&prospect{job: job, win: win - clean, lose: lose - botched, reason: reason})
	m.readiness = readiness
}

// costOfSteering returns what a manoeuvre at some Speed costs if it succeeds, and if it fails.
func (m *mind) costOfSteering(speed int, hard bool, check crew.Check) (clean, botched int) {
	const usualRoll = 7
	harm := harmOfOOC * m.Own.Hull.Size
	point := harm * (1 + m.Own.OOC)
	clean = costOfManoeuvre
	if hard || speed >= m.Rules.EasyBelow {
		clean += point
	}
	return clean, costOfManoeuvre + point + 2*harm*m.Rules.Slip(1+max(0, check.Difficulty-check.Skill-usualRoll)/2)
}

// steeringReason names the merit in which a route most outdoes holding the course.
func (m *mind) steeringReason(action crew.Action, taken, held *route) crew.Reason {
	c, best := &m.helm.chart, firepower
	for merit := range merits {
		if taken.merits[merit]-held.merits[merit] > taken.merits[best]-held.merits[best] {
			best = merit
		}
	}
	r := crew.Reason{Cause: meritCauses[best], Subject: m.Enemy.ID, Count: c.wanted}
	switch {
	case best == nearGoal:
		r = c.goal.reason
		r.Count = m.Own.Hex.Distance(c.goal.Hex)
		return m.credit(r, crew.CourseOrder)
	case action == crew.Accelerate && (best == outOfFire || best == sternCovered):
		r.Cause, r.Count = crew.GainSpeed, m.Own.Speed+1
	case action == crew.Decelerate && (best == atRange || best == firepower):
		r.Cause = crew.HoldRange
	case best == atRange && m.Range() < c.wanted:
		r.Cause = crew.OpenRange
	}
	if m.Orders.Flee.Value {
		return m.credit(r, crew.FleeOrder)
	}
	if best == atRange {
		return m.credit(r, crew.RangeOrder)
	}
	return r
}

// worthOfJink adds up the hits that a jink would turn into misses.
func (m *mind) worthOfJink() int {
	own, rules := m.Own, m.Rules
	var avoided int
	for i := range m.Ships {
		if enemy := &m.Ships[i]; enemy.Team != own.Team && enemy.Present() && enemy.Power[ship.Guns] > 0 {
			avoided += m.worthOfDodging(enemy)
		}
	}
	for i := range m.Missiles {
		if missile := &m.Missiles[i]; missile.Target == own.ID && own.Hex.Distance(missile.Hex) <= rules.MissileSpeed {
			saved := ship.ChanceOfRoll(own.Evasion()) - ship.ChanceOfRoll(own.Evasion()+rules.JinkPenalty)
			avoided += worthOfWarhead(rules) * int(saved) / 3 // ECM may get it, and it may come round again
		}
	}
	return avoided / int(ship.Certain)
}

// worthOfDodging is worthOfJink for one enemy's gunners, in parts of Certain.
func (m *mind) worthOfDodging(enemy *ship.Ship) (avoided int) {
	own, rules := m.Own, m.Rules
	sight := sightOf(enemy.Course, own.Course, m.Terrain)
	face := ship.Fore
	if sight.astern {
		face = ship.Aft
	}
	gunners := m.Crew(enemy.ID)
	for i := range gunners {
		if gunners[i].Role != ship.Security || gunners[i].Away() || !gunners[i].State.Able() {
			continue
		}
		weapon := &enemy.Hull.Modules[enemy.Hull.ModuleAt(gunners[i].Job.At)]
		if condition := &enemy.Modules[weapon.ID]; weapon.Kind.Shoots() && condition.Working() && sight.open(weapon.Covers) {
			need := rules.RangePenalty(weapon.Kind, sight.hexes) + own.Evasion() + rules.MarkerPenalty*condition.UsedMarkers
			need -= rules.OwnSkill
			saved := crew.ChanceOfOwnWork(need) - crew.ChanceOfOwnWork(need+rules.JinkPenalty)
			avoided += int(saved) * worthOfHit(weapon.Kind, enemy.Power[ship.Guns], own, face)
		}
	}
	return avoided
}
