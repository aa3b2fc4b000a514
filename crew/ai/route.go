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

// route is a course flown through in the mind.
type route struct {
	// own and enemy are the two courses now, and after each phase.
	own, enemy [crew.PlanPhases + 1]space.Course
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
	holding, hunting, threat, friend, goal := c.foe, c.foe, c.threat.Value, c.friend.Value, c.goal.Course
	turns, pull := c.turns, c.goal.pull
	for phase, weight := range foresight {
		if c.hunts {
			hunting.Heading = turnTowards(hunting, own.Hex)
		}
		// Of all the terrain, little is near enough to block a shot or to be flown into.
		reach := max(own.Hex.Distance(holding.Hex), own.Hex.Distance(hunting.Hex), own.Speed+space.WellDepth)
		if c.threat.Given {
			reach = max(reach, own.Hex.Distance(threat.Hex))
		}
		c.near = c.terrain.Near(own.Hex, reach+1, c.near[:0])
		var view view
		c.look(&view, own, holding, hunting, goal.Hex)
		if c.threat.Given {
			c.mindThreat(&view, own, threat)
		}
		if c.friend.Given && (own.Hex.Distance(friend.Hex) <= 1 || friend.Hex.Between(own.Hex, holding.Hex, 0)) {
			view.fixed[elbowRoom] -= costOfCrowding
		}
		heading := own.Heading
		if phase > 0 && turns > 0 {
			heading = c.bestHeading(&view, own)
		}
		if heading != own.Heading {
			turns--
			r.worth -= c.effort[own.Speed] // in full, or putting a turn off would always look cheaper
			r.chance = r.chance * c.chance[own.Speed] / ship.Certain
		}
		own.Heading, r.own[phase], r.enemy[phase] = heading, space.Course{
			Hex:     own.Hex,
			Heading: heading,
			Speed:   own.Speed,
		}, hunting
		found := view.facing(heading)
		if phase == c.slowsAfter {
			for _, course := range [...]*space.Course{&own, &holding, &hunting} {
				course.Speed = c.rules.Slowed(course.Speed)
			}
		}
		if speed := own.Speed; c.near.Sail(&own).Struck != nil {
			found[clearWay] -= costPerCrash * speed * c.rules.CrashDice
		}
		if c.goal.touched(r.own[phase].Hex, own.Hex) {
			c.goal.pull = 0
		}
		for merit, worth := range found {
			r.merits[merit] += worth * weight
		}
		for _, course := range [...]*space.Course{&holding, &hunting, &threat, &friend, &goal} {
			course.Hex = course.Hex.Moved(course.Heading, course.Speed)
		}
	}
	c.goal.pull = pull
	for merit := range r.merits {
		r.merits[merit] /= 100
		r.worth += r.merits[merit]
	}
}

// bestHeading picks from going straight on and a turn either way.
func (c *chart) bestHeading(v *view, own space.Course) space.Heading {
	best, most := own.Heading, -1<<30
	for _, turn := range [...]int{0, 1, -1} {
		course := own
		course.Heading = own.Heading.Turned(turn)
		heading, worth := course.Heading, v.byHeading(course.Heading)
		if turn != 0 {
			worth -= c.effort[own.Speed] / 2 // a turn pays in later phases too
		}
		if worth > most && c.near.Sail(&course).Struck != nil {
			worth -= costPerCrash * own.Speed * c.rules.CrashDice
		}
		if worth > most {
			best, most = heading, worth
		}
	}
	return best
}

// turnTowards returns a course's heading after one turn towards a hex, if it needs one.
func turnTowards(c space.Course, hex space.Hex) space.Heading {
	switch side := sideOf(direction(hex.Minus(c.Hex)), c.Heading); {
	case side == space.Ahead || hex == c.Hex:
		return c.Heading
	case side <= space.Astern:
		return c.Heading.Turned(1)
	}
	return c.Heading.Turned(-1)
}

// direction returns the heading that comes closest to an offset.
func direction(offset space.Hex) space.Heading {
	first, _ := space.Hex{}.Towards(offset)
	return first
}

// sideOf returns on which side of a ship with some heading a direction lies.
func sideOf(direction, heading space.Heading) space.Heading {
	if direction < heading {
		return direction - heading + space.Headings
	}
	return direction - heading
}
