package ai

import (
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// offBow is the number of turns between the bow and each side.
var offBow = [space.Headings]int{0, 1, 2, 3, 2, 1}

// view is how good one place on a route is, worked out once for all headings.
type view struct {
	// fixed holds the merits that no heading changes.
	fixed [merits]int
	// exchanges has one for each thing that the enemy may do, and one for another enemy.
	exchanges [3]exchange
	own       *battery
	// pulls turn the bow towards the right range, and towards the goal.
	pulls [2]pull
}

// exchange is the fire between the ship and an enemy in some direction.
type exchange struct {
	direction space.Heading
	// cannon is the chance of the ship's cannons, and lance the worth of its Lances, in parts of twice Certain.
	cannon, lance int
	// flank is the percentage that the enemy's stern adds to those.
	flank int
	// bare is what the enemy's fire is worth more if the ship shows it the stern.
	bare int
}

type pull struct {
	direction space.Heading
	perTurn   int
}

// look fills in a view for the ship against both things that the enemy may do.
func (c *chart) look(v *view, own, holding, hunting space.Course, goal space.Hex) {
	v.own = &c.own
	evasion, foeEvasion := c.rules.AimPerSpeed*own.Speed, c.rules.AimPerSpeed*holding.Speed
	if c.terrain.Hides(own.Hex) {
		evasion += c.rules.NebulaPenalty
	}
	if c.terrain.Hides(hunting.Hex) {
		foeEvasion += c.rules.NebulaPenalty
	}
	for i, foe := range [...]space.Course{holding, hunting} {
		e, hexes := &v.exchanges[i], own.Hex.Distance(foe.Hex)
		e.direction = direction(foe.Hex.Minus(own.Hex))
		if blocked := c.takeFire(v, e, &c.enemy, own, foe, evasion); !blocked {
			e.cannon, e.lance = c.own.odds(c.rules, hexes, foeEvasion)
		}
		if hexes > 0 && e.direction == foe.Heading {
			e.flank = c.own.stern
		}
	}
	v.fixed[outOfFire] += worthPerSpeed * own.Speed

	next := hunting.Hex.Moved(hunting.Heading, hunting.Speed)
	off := own.Hex.Distance(hunting.Hex) - c.wanted
	v.pulls[0].direction = direction(next.Minus(own.Hex))
	if off < 0 {
		off, v.pulls[0].direction = -off, v.pulls[0].direction.Turned(int(space.Astern))
	}
	// Closer than the usual range is no worse, unless the range was ordered or is a long one.
	if off > rangeSlack && (c.wanted > closest || c.keenness > 1 || own.Hex.Distance(hunting.Hex) > c.wanted) {
		off -= rangeSlack
		v.fixed[atRange], v.pulls[0].perTurn = -costPerHexOff*c.keenness*off, costPerTurnOff*c.keenness*min(off, 12)/4
	}
	if far := own.Hex.Distance(goal) - c.goal.radius; far > 0 && c.goal.pull > 0 {
		if c.goal.passing {
			far += 2 // or the last hexes would not be worth a manoeuvre
		}
		v.fixed[nearGoal] = -c.goal.pull * far
		v.pulls[1] = pull{direction(goal.Minus(own.Hex)), c.goal.pull * min(far, 3) / 2}
	}
}

// mindThreat adds the fire of a second enemy.
func (c *chart) mindThreat(v *view, own, threat space.Course) {
	e := &v.exchanges[2]
	e.direction = direction(threat.Hex.Minus(own.Hex))
	c.takeFire(v, e, &c.threatGuns, own, threat, c.rules.AimPerSpeed*own.Speed)
}

// takeFire counts half of what an enemy's weapons would do to the ship, and reports whether terrain is in between.
func (c *chart) takeFire(v *view, e *exchange, guns *battery, own, foe space.Course, evasion int) (blocked bool) {
	hexes := own.Hex.Distance(foe.Hex)
	if hexes > 2*farthest {
		return true
	}
	side := sideOf(e.direction.Turned(int(space.Astern)), foe.Heading)
	if hexes == 0 {
		side = space.Ahead
	}
	cannon, lance := guns.odds(c.rules, hexes, evasion)
	harm := cannon * guns.sides[side]
	if side == space.Ahead {
		harm += lance
	}
	harm = harm / int(2*ship.Certain) * c.caution / 100
	if own.Speed == 0 {
		harm += harm * guns.parked / 100
	}
	v.fixed[outOfFire] -= harm
	if c.terrain.Blocks(own.Hex, foe.Hex) {
		v.fixed[behindCover] += harm
		return true
	}
	e.bare = harm * guns.stern / 100
	return false
}

// aimed returns the worth of the ship's fire in an exchange, and what its stern costs it, on some heading.
func (v *view) aimed(e *exchange, heading space.Heading) (fire, bare int) {
	side := sideOf(e.direction, heading)
	fire = e.cannon * v.own.sides[side]
	switch side {
	case space.Ahead:
		fire += e.lance
	case space.Astern:
		bare = e.bare
	}
	return fire / int(2*ship.Certain), bare
}

// byHeading returns the sum of those merits that depend on the heading.
func (v *view) byHeading(heading space.Heading) (worth int) {
	for i := range v.exchanges {
		fire, bare := v.aimed(&v.exchanges[i], heading)
		worth += fire + fire*v.exchanges[i].flank/100 - bare
	}
	for _, p := range v.pulls {
		worth -= p.perTurn * offBow[sideOf(p.direction, heading)]
	}
	return worth
}

// facing returns all merits of the place, on some heading.
func (v *view) facing(heading space.Heading) [merits]int {
	found := v.fixed
	for i := range v.exchanges {
		fire, bare := v.aimed(&v.exchanges[i], heading)
		found[sternCovered] -= bare
		if flank := v.exchanges[i].flank; flank > 0 {
			found[onTheirStern] += fire + fire*flank/100
		} else {
			found[firepower] += fire
		}
	}
	found[atRange] -= v.pulls[0].perTurn * offBow[sideOf(v.pulls[0].direction, heading)]
	found[nearGoal] -= v.pulls[1].perTurn * offBow[sideOf(v.pulls[1].direction, heading)]
	return found
}
