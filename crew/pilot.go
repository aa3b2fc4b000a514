package crew

import "github.com/allhands/allhands/ship"

// How a pilot judges a course: by where it puts the ship in each of the next phases.
const (
	lookAhead = 6
	goodRange = 3
	// rangeSlack is how far off the wanted range is still as good.
	rangeSlack = 1

	costPerHexOff    = 5  // for each hex off the wanted range
	costPerTurnOff   = 9  // for each turn between the bow and where the ship should go
	worthFullCover   = 40 // of having every cannon on the enemy
	worthAnyCover    = 25 // of having one
	worthTurnToCover = 12 // of being one turn from having one
	worthPerSpeed    = 4  // of being harder to hit
)

var manoeuvres = [...]Job{{Action: Accelerate}, {Action: Decelerate}, {Action: Turn, Turns: -1}, {Action: Turn, Turns: 1}}

// weighHelm weighs steadying the ship and, unless an earlier bot has seen to the
// course, steering it.
func (m *mind) weighHelm() {
	own := m.Own
	if own.Working(ship.Helm) == 0 {
		m.excuse = Reason{Cause: StationBroken, Module: own.Hull.OfKind(ship.Helm)[0]}
		return
	}
	m.excuse = m.credit(Reason{Cause: OnCourse, Count: m.Range()}, RangeOrder)
	for _, id := range own.Hull.OfKind(ship.Helm) {
		seat, free := m.seat(id)
		// OOC falls by itself, and may be gone before the bot is there.
		if left := own.OOC - m.delay(seat); free && left > 0 {
			m.weigh(&prospect{
				job: Job{Action: Steady, At: seat}, reason: Reason{Cause: RegainControl, Count: own.OOC},
				win: worthSteadying * (min(left, own.Rules.SteadyBy) + left/own.Rules.MaxOOC),
			})
		}
	}
	if m.steered {
		return
	}
	chart := m.chart()
	present := chart.worth(own.Course)
	for _, job := range manoeuvres {
		if course := job.Steer(own.Course); course.Speed >= 0 && course.Speed <= own.Rules.MaxSpeed {
			gain := chart.worth(course) - present
			m.weighManoeuvre(job, gain, gain, m.steeringReason(job.Action, chart.wanted))
		}
	}
	if own.Jink == 0 {
		m.weighManoeuvre(Job{Action: Jink}, m.worthOfJink(), 0, Reason{Cause: Evade, Count: m.Enemy.Power[ship.Guns]})
	}
}

// weighManoeuvre sets what a manoeuvre gains on success and on failure against its OOC.
func (m *mind) weighManoeuvre(job Job, win, lose int, reason Reason) {
	own := m.Own
	if win <= costOfManoeuvre && !m.Explain {
		return
	}
	job.At = own.Hull.Modules[own.Hull.OfKind(ship.Helm)[0]].Terminals[0]
	check := m.Check(m.bot.Role, &job)
	const usualRoll = 7
	margin := 1 + max(0, check.Difficulty-check.Skill-usualRoll)/2
	harm := harmOfOOC * own.Hull.Size
	cost := costOfManoeuvre + harm*own.OOC
	m.weighStations(&prospect{job: job, win: win - cost, lose: lose - cost - harm*margin, reason: reason})
}

func (m *mind) steeringReason(action Action, wanted int) Reason {
	r := Reason{Cause: BringToBear, Count: wanted}
	switch {
	case action == Decelerate:
		r.Cause = HoldRange
	case m.Range() < wanted-rangeSlack:
		r.Cause = OpenRange
	case m.Range() > wanted+rangeSlack:
		r.Cause = CloseRange
	case action == Accelerate:
		return Reason{Cause: Evade, Count: m.Enemy.Power[ship.Guns]}
	default:
		return r
	}
	if m.orders.Flee.Value {
		return m.credit(r, FleeOrder)
	}
	return m.credit(r, RangeOrder)
}

// worthOfJink counts the hits that a jink would turn into misses.
func (m *mind) worthOfJink() int {
	own, enemy, rules := m.Own, m.Enemy, m.Own.Rules
	var avoided ship.Chance
	if guns := enemy.Power[ship.Guns]; guns > 0 {
		for i := range m.EnemyCrew {
			job := &m.EnemyCrew[i].Job
			cannon := enemy.Hull.ModuleAt(job.At)
			if job.Action != FireCannon || !enemy.Bears(cannon, own.Hex) {
				continue
			}
			shot := Check{Skill: rules.OwnSkill, RoleReroll: true}
			shot.Difficulty = m.Range() + own.Evasion() + rules.MarkerPenalty*enemy.Modules[cannon].UsedMarkers
			dodged := shot
			dodged.Difficulty += rules.JinkPenalty
			avoided += (shot.Chance() - dodged.Chance()) * ship.Chance(guns) / 2
		}
	}
	for i := range m.Incoming {
		if own.Hex.Distance(m.Incoming[i].Hex) <= rules.MissileSpeed {
			avoided += ship.ChanceOfRoll(own.Evasion()) - ship.ChanceOfRoll(own.Evasion()+rules.JinkPenalty)
		}
	}
	return worthDodge * int(avoided) / int(ship.Certain)
}

// chart is what a pilot knows of the coming phases.
type chart struct {
	wanted int
	// enemy is where the enemy will be if it holds its course.
	enemy [lookAhead]ship.Hex
	// slowsAfter is the index of the last phase before the round's end slows both ships.
	slowsAfter int
	// cover is the worth of having the enemy on each hex side, clockwise from the bow.
	cover [ship.Headings]int
}

func (m *mind) chart() chart {
	c := chart{wanted: m.orders.Range.Or(goodRange), slowsAfter: m.phasesLeft()}
	if m.orders.Flee.Value {
		c.wanted = MaxKeepRange
	}
	enemy := m.Enemy.Course
	for phase := range c.enemy {
		c.sail(&enemy, phase)
		c.enemy[phase] = enemy.Hex
	}
	own, bow := m.Own, ship.Course{}
	cannons := own.Hull.OfKind(ship.Cannon)
	for side := range ship.Heading(ship.Headings) {
		for _, id := range cannons {
			if own.Modules[id].Working() && own.Hull.Modules[id].Arc.Has(bow.FaceOn(side)) {
				c.cover[side] += worthFullCover / len(cannons)
			}
		}
	}
	covered := own.Cover()
	for side := range ship.Heading(ship.Headings) {
		if covered.Has(bow.FaceOn(side)) {
			c.cover[side] += worthAnyCover
		} else if covered.Has(bow.FaceOn(side.Turned(1))) || covered.Has(bow.FaceOn(side.Turned(-1))) {
			c.cover[side] += worthTurnToCover
		}
	}
	return c
}

// sail moves a course through one of the coming phases.
func (c *chart) sail(course *ship.Course, phase int) {
	if phase == c.slowsAfter {
		course.Speed = max(0, course.Speed-1)
	}
	course.Sail()
}

// worth adds up how good the ship's place is in each of the coming phases.
func (c *chart) worth(course ship.Course) int {
	total := 0
	for phase, enemy := range c.enemy {
		c.sail(&course, phase)
		distance := course.Hex.Distance(enemy)
		first, second := course.Hex.Towards(enemy)
		first, second = first.Turned(-int(course.Heading)), second.Turned(-int(course.Heading))
		offBow := int(min(first, ship.Headings-first, second, ship.Headings-second))

		cover := max(c.cover[first], c.cover[second])
		if distance == 0 {
			cover, offBow = worthFullCover+worthAnyCover, ship.Headings/2 // any way is away
		}
		// Far off, shots miss anyway, and the bow's direction matters more than the arcs.
		const farOff = 16
		near := max(0, farOff-distance)
		total += (cover + worthPerSpeed*course.Speed) * near / farOff
		if far := distance - c.wanted - rangeSlack; far > 0 {
			total -= costPerHexOff*far + costPerTurnOff*offBow*min(far, 4)/4
		} else if near := c.wanted - rangeSlack - distance; near > 0 {
			total -= costPerHexOff*near + costPerTurnOff*(ship.Headings/2-offBow)*min(near, 4)/4
		}
	}
	return total
}
