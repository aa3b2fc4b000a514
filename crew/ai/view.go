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
	used      int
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
	v.own, v.used = &c.own, 2
	evasion, foeEvasion := c.rules.AimPerSpeed*own.Speed, c.rules.AimPerSpeed*holding.Speed
	if c.foggy && c.near.Hides(own.Hex) {
		evasion += c.rules.NebulaPenalty
	}
	if c.foggy && c.near.Hides(hunting.Hex) {
		foeEvasion += c.rules.NebulaPenalty
	}
	var line lineOfFire
	for i, foe := range [...]*space.Course{&holding, &hunting} {
		if i == 0 || hunting.Hex != holding.Hex {
			line = c.lineTo(own.Hex, foe.Hex)
		}
		e := &v.exchanges[i]
		c.takeFire(v, e, &c.enemy, &line, own.Speed, foe.Heading, evasion)
		if !line.blocked {
			e.cannon, e.lance = c.own.odds(&line, foeEvasion)
		}
		if line.hexes > 0 && e.direction == foe.Heading {
			e.flank = c.own.stern
		}
	}
	v.fixed[outOfFire] += worthPerSpeed * own.Speed

	next := hunting.Hex.Moved(hunting.Heading, hunting.Speed)
	off := line.hexes - c.wanted
	v.pulls[0].direction = direction(next.Minus(own.Hex))
	if off < 0 {
		off, v.pulls[0].direction = -off, sideOf(v.pulls[0].direction, space.Astern)
	}
	// Closer than the usual range is no worse, unless the range was ordered or is a long one.
	if off > rangeSlack && (c.wanted > closest || c.keenness > 1 || line.hexes > c.wanted) {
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
	line := c.lineTo(own.Hex, threat.Hex)
	v.used = len(v.exchanges)
	c.takeFire(v, &v.exchanges[2], &c.threatGuns, &line, own.Speed, threat.Heading, c.rules.AimPerSpeed*own.Speed)
}

// lineOfFire is how another ship lies. Cannon and lance are what the range adds to a shot.
type lineOfFire struct {
	direction            space.Heading
	hexes, cannon, lance int
	blocked              bool
}

func (c *chart) lineAt(hexes int) lineOfFire {
	return lineOfFire{
		hexes:  hexes,
		cannon: c.rules.RangePenalty(ship.Cannon, hexes),
		lance:  c.rules.RangePenalty(ship.Lance, hexes),
	}
}

func (c *chart) lineTo(own, foe space.Hex) lineOfFire {
	line := c.lineAt(own.Distance(foe))
	line.direction = direction(foe.Minus(own))
	line.blocked = line.hexes > 2*farthest || c.near.Blocks(own, foe)
	return line
}

// takeFire counts half of what an enemy's weapons would do to the ship.
func (c *chart) takeFire(
	v *view,
	e *exchange,
	guns *battery,
	line *lineOfFire,
	speed int,
	foe space.Heading,
	evasion int,
) {
	e.direction = line.direction
	if line.hexes > 2*farthest {
		return
	}
	side := sideOf(sideOf(e.direction, space.Astern), foe)
	if line.hexes == 0 {
		side = space.Ahead
	}
	cannon, lance := guns.odds(line, evasion)
	harm := cannon * guns.sides[side]
	if side == space.Ahead {
		harm += lance
	}
	harm = harm / int(2*ship.Certain) * c.caution / 100
	if speed == 0 {
		harm += harm * guns.parked / 100
	}
	v.fixed[outOfFire] -= harm
	if line.blocked {
		v.fixed[behindCover] += harm
		return
	}
	e.bare = harm * guns.stern / 100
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
	for i := range v.used {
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
	for i := range v.used {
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
