package ai

import (
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// view is how good one place on a route is, worked out once for all headings.
type view struct {
	// merits lacks those that depend on the heading, until face adds them.
	merits [merits]int
	// exchanges has one for each thing that the enemy may do, and one for another enemy.
	exchanges [3]exchange
	used      int
	own       *battery
	// toRange and toGoal turn the bow.
	toRange, toGoal pull
}

// exchange is the fire between the ship and an enemy in some direction.
type exchange struct {
	direction space.Heading
	aim       aim
	// flank is the percentage that the enemy's stern adds to the ship's fire.
	flank int
	// bare is what the enemy's fire is worth more if the ship shows it the stern.
	bare int
}

type pull struct {
	direction space.Heading
	perTurn   int
}

func (p pull) cost(heading space.Heading) int {
	return p.perTurn * offBow[sideOf(p.direction, heading)]
}

// look fills in a view for a phase of the plan, against both things that the enemy may do.
func (c *chart) look(v *view, phase int, own, hunting space.Course, pullOfGoal int) {
	v.own, v.used = &c.own, 2
	holding := c.foe[phase]
	evasion, foeEvasion := c.rules.AimPerSpeed*own.Speed, c.rules.AimPerSpeed*holding.Speed
	if c.foggy && c.terrain.Hides(own.Hex) {
		evasion += c.rules.NebulaPenalty
	}
	if c.foggy && c.terrain.Hides(hunting.Hex) {
		foeEvasion += c.rules.NebulaPenalty
	}
	line := c.line
	if phase > 0 {
		c.trace(&line, own.Hex, holding.Hex)
	}
	c.takeFire(v, &v.exchanges[0], &c.enemy, &line, own.Speed, holding.Heading, evasion)
	c.giveFire(&v.exchanges[0], &line, holding.Heading, foeEvasion)
	if hunting.Hex != holding.Hex {
		c.trace(&line, own.Hex, hunting.Hex)
	}
	c.takeFire(v, &v.exchanges[1], &c.enemy, &line, own.Speed, hunting.Heading, evasion)
	c.giveFire(&v.exchanges[1], &line, hunting.Heading, foeEvasion)
	v.merits[outOfFire] += worthPerSpeed * own.Speed
	c.mindRange(v, own.Hex, hunting, line.hexes)
	if pullOfGoal > 0 {
		c.mindGoal(v, own.Hex, c.goalTrack[phase].Hex, pullOfGoal)
	}
	if c.threat.Given {
		c.mindThreat(v, own, c.threat.Value[phase])
	}
	if c.friend.Given {
		if friend := c.friend.Value[phase].Hex; own.Hex.Distance(friend) <= 1 || friend.Between(own.Hex, holding.Hex, 0) {
			v.merits[elbowRoom] -= costOfCrowding
		}
	}
}

// mindRange draws the ship to the range that it wants, from some hexes.
func (c *chart) mindRange(v *view, own space.Hex, foe space.Course, hexes int) {
	off := max(hexes-c.wanted, c.wanted-hexes) - rangeSlack
	// Closer than the usual range is no worse, unless the range was ordered or is a long one.
	if off <= 0 || c.wanted <= closest && c.keenness == 1 && hexes < c.wanted {
		return
	}
	way := direction(foe.Hex.Moved(foe.Heading, foe.Speed).Minus(own))
	if hexes < c.wanted {
		way = sideOf(way, space.Astern)
	}
	v.merits[atRange] = -costPerHexOff * c.keenness * off
	v.toRange = pull{way, costPerTurnOff * c.keenness * min(off, 12) / 4}
}

func (c *chart) mindGoal(v *view, own, goal space.Hex, perHex int) {
	far := own.Distance(goal) - c.goal.radius
	if far <= 0 {
		return
	}
	if c.goal.passing {
		far += 2 // or the last hexes would not be worth a manoeuvre
	}
	v.merits[nearGoal] = -perHex * far
	v.toGoal = pull{direction(goal.Minus(own)), perHex * min(far, 3) / 2}
}

// mindThreat adds the fire of a second enemy.
func (c *chart) mindThreat(v *view, own, threat space.Course) {
	var line lineOfFire
	c.trace(&line, own.Hex, threat.Hex)
	v.used = len(v.exchanges)
	c.takeFire(v, &v.exchanges[2], &c.threatGuns, &line, own.Speed, threat.Heading, c.rules.AimPerSpeed*own.Speed)
}

// lineOfFire is how another ship lies. Cannon and lance are what the range adds to a shot.
type lineOfFire struct {
	direction            space.Heading
	hexes, cannon, lance int
	blocked              bool
}

func (l *lineOfFire) setRange(rules *ship.Rules, hexes int) {
	l.hexes, l.cannon, l.lance = hexes, rules.RangePenalty(ship.Cannon, hexes), rules.RangePenalty(ship.Lance, hexes)
}

func (c *chart) trace(line *lineOfFire, own, foe space.Hex) {
	line.setRange(c.rules, own.Distance(foe))
	line.direction = direction(foe.Minus(own))
	line.blocked = line.hexes > 2*farthest || c.terrain.Blocks(own, foe)
}

// giveFire notes the chances of the ship's own weapons, and whether they would hit the stern.
func (c *chart) giveFire(e *exchange, line *lineOfFire, foe space.Heading, evasion int) {
	if !line.blocked {
		e.aim = c.own.aim(line, evasion)
	}
	if line.hexes > 0 && line.direction == foe {
		e.flank = c.own.stern
	}
}

// takeFire counts half of what an enemy's weapons would do to the ship.
func (c *chart) takeFire(
	v *view, e *exchange, guns *battery, line *lineOfFire, speed int, foe space.Heading, evasion int,
) {
	e.direction = line.direction
	if line.hexes > 2*farthest {
		return
	}
	side := sideOf(sideOf(e.direction, space.Astern), foe)
	if line.hexes == 0 {
		side = space.Ahead
	}
	harm := guns.fire(guns.aim(line, evasion), side) / int(2*ship.Certain) * c.caution / 100
	if speed == 0 {
		harm += harm * guns.parked / 100
	}
	v.merits[outOfFire] -= harm
	if line.blocked {
		v.merits[behindCover] += harm
		return
	}
	e.bare = harm * guns.stern / 100
}

// outcome returns half the worth of the ship's fire on some heading, and what its stern costs it.
func (e *exchange) outcome(own *battery, heading space.Heading) (fire, bare int) {
	side := sideOf(e.direction, heading)
	fire = own.fire(e.aim, side) / int(2*ship.Certain)
	if e.flank != 0 {
		fire += fire * e.flank / 100
	}
	return fire, e.bare * isStern[side]
}

// byHeading returns the sum of those merits that depend on the heading.
func (v *view) byHeading(heading space.Heading) int {
	worth := -v.toRange.cost(heading) - v.toGoal.cost(heading)
	for i := range v.used {
		fire, bare := v.exchanges[i].outcome(v.own, heading)
		worth += fire - bare
	}
	return worth
}

// face settles the heading, and adds the merits that depend on it.
func (v *view) face(heading space.Heading) {
	for i := range v.used {
		e := &v.exchanges[i]
		fire, bare := e.outcome(v.own, heading)
		v.merits[sternCovered] -= bare
		if e.flank > 0 {
			v.merits[onTheirStern] += fire
		} else {
			v.merits[firepower] += fire
		}
	}
	v.merits[atRange] -= v.toRange.cost(heading)
	v.merits[nearGoal] -= v.toGoal.cost(heading)
}
