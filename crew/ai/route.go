package ai

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// merit is one way in which a course can be good.
type merit int

const (
	firepower merit = iota
	onTheirStern
	outOfFire
	sternCovered
	behindCover
	atRange
	nearGoal
	clearWay
	elbowRoom
	// merits counts the values above.
	merits
)

// meritCauses gives the reason for a manoeuvre that is made for a merit.
var meritCauses = [merits]crew.Cause{
	firepower: crew.BringToBear, onTheirStern: crew.Flank, outOfFire: crew.LeaveArc, sternCovered: crew.GuardStern,
	behindCover: crew.TakeCover, atRange: crew.CloseRange, nearGoal: crew.MakeForPlace, clearWay: crew.AvoidCrash,
	elbowRoom: crew.MakeRoom,
}

// foresight is how much each phase of a plan counts, in percent, from the present one on.
var foresight = [crew.PlanPhases + 1]int{100, 95, 80, 65, 55}

// track is a course now, and after each phase of a plan.
type track [crew.PlanPhases + 1]space.Course

// follow makes the track of a course that nothing changes.
func (t *track) follow(c space.Course) {
	for phase := range t {
		t[phase] = c
		c.Hex = c.Hex.Moved(c.Heading, c.Speed)
	}
}

// route is a course flown through in the mind.
type route struct {
	own, enemy track
	merits     [merits]int
	// worth is the sum of the merits, less the effort of the later turns. All of those succeed by chance.
	worth  int
	chance ship.Chance
}

// coast makes the route on which neither ship steers.
func (r *route) coast(own, enemy space.Course, terrain space.Terrain) {
	r.chance = ship.Certain
	for i := range r.own {
		r.own[i], r.enemy[i] = own, enemy
		terrain.Sail(&own)
		terrain.Sail(&enemy)
	}
}

// fly follows a course through the coming phases, and turns in each where that looks best at the time.
// The enemy may hold its course or turn to meet the ship, and each counts for half.
func (c *chart) fly(own space.Course, r *route) {
	r.merits, r.worth, r.chance = [merits]int{}, 0, ship.Certain
	hunting, turns, pull := c.foe[0], c.turns, c.goal.pull
	for phase, weight := range foresight[:] {
		if c.hunts {
			hunting.Heading = turnTowards(hunting, own.Hex)
		}
		c.near = c.terrain.Near(own.Hex, own.Speed+c.well, c.near[:0])
		var v view
		c.look(&v, phase, own, hunting, pull)
		if phase > 0 && turns > 0 {
			if heading := c.bestHeading(&v, own); heading != own.Heading {
				own.Heading, turns = heading, turns-1
				r.worth -= c.effort[own.Speed] // in full, or putting a turn off would always look cheaper
				r.chance = r.chance * c.chance[own.Speed] / ship.Certain
			}
		}
		r.own[phase], r.enemy[phase] = own, hunting
		v.face(own.Heading)

		if phase == c.slowsAfter {
			own.Speed = c.rules.Slowed(own.Speed)
		}
		from := own.Hex
		var crash int
		own, crash = c.sail(own)
		v.merits[clearWay] -= crash
		if c.goal.touched(from, own.Hex) {
			pull = 0
		}
		for merit := range v.merits {
			r.merits[merit] += v.merits[merit] * weight
		}
		hunting = c.advance(hunting, phase)
	}
	for merit := range r.merits {
		r.merits[merit] /= 100
		r.worth += r.merits[merit]
	}
}

// advance returns the target's course after a phase of the plan.
func (c *chart) advance(foe space.Course, phase int) space.Course {
	if phase == c.slowsAfter {
		foe.Speed = c.rules.Slowed(foe.Speed)
	}
	foe.Hex = foe.Hex.Moved(foe.Heading, foe.Speed)
	return foe
}

// sail returns the ship's course after a move, and the cost of a crash on the way.
func (c *chart) sail(own space.Course) (after space.Course, crash int) {
	if len(c.near) == 0 {
		own.Hex = own.Hex.Moved(own.Heading, own.Speed)
		return own, 0
	}
	after = own
	if c.near.Sail(&after).Struck != nil {
		crash = costPerCrash * own.Speed * c.rules.CrashDice
	}
	return after, crash
}

// bestHeading picks from going straight on and a turn either way.
func (c *chart) bestHeading(v *view, own space.Course) space.Heading {
	straight := own.Heading
	best, most := straight, -1<<30
	for _, own.Heading = range [...]space.Heading{straight, twiceRound[straight+starboard], twiceRound[straight+port]} {
		worth := v.byHeading(own.Heading)
		if own.Heading != straight {
			worth -= c.effort[own.Speed] / 2 // a turn pays in later phases too
		}
		if len(c.near) > 0 && worth > most {
			_, crash := c.sail(own)
			worth -= crash
		}
		if worth > most {
			best, most = own.Heading, worth
		}
	}
	return best
}
