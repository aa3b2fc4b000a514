package ai

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

const (
	// farthest is the greatest range that a pilot may want by its own judgement.
	farthest = 14
	// rangeSlack is how far off the wanted range is still as good.
	rangeSlack = 1
	// mostSpeeds is more than any rules' MaxSpeed.
	mostSpeeds = 9
	// arena is how far from the middle of the terrain a pilot feels at home.
	arena = 10
)

// chart is what a pilot knows as it plans.
type chart struct {
	rules *ship.Rules
	// terrain is what lies within reach of the plan, and near what the ship could meet in one move.
	terrain, near space.Terrain
	foggy         bool // some of it is a nebula
	well          int  // how far past its surface some of it bends a course
	own, enemy    battery
	// foe is the target's track if it holds its course, and hunts whether it can steer.
	foe   track
	hunts bool
	// line is how the target lies now, where all routes begin.
	line lineOfFire
	// threat is the track of the nearest other enemy, and friend that of the nearest friend.
	threat, friend crew.Choice[track]
	threatGuns     battery

	// wanted is the range to keep, and keenness how many times as much as usual that matters.
	wanted, keenness int
	caution          int
	goal             goal
	goalTrack        track
	// turns is how many turns the pilot counts on making after this phase. Each costs effort and succeeds
	// by a chance, both by Speed.
	turns  int
	effort [mostSpeeds]int
	chance [mostSpeeds]ship.Chance
	// slowsAfter is the number of phases until the round's end, which may slow the ships.
	slowsAfter int
}

// touched reports whether a move is the end of a goal.
func (g *goal) touched(from, to space.Hex) bool {
	return g.passing && (to.Distance(g.Hex) <= g.radius || g.radius == 1 && g.Hex.Between(from, to, 1))
}

// draw fills in the chart for a pilot at a seat.
func (m *mind) draw(c *chart, seat ship.Square) {
	own, enemy := m.Own, m.Enemy
	c.rules, c.slowsAfter = m.Rules, m.phasesLeft()
	c.foe[0] = enemy.Course
	for phase := range crew.PlanPhases {
		c.foe[phase+1] = c.advance(c.foe[phase], phase)
	}
	c.terrain = m.Terrain.Near(own.Hex, max(crew.PlanPhases*(own.Speed+1)*3/4, min(m.Range(), farthest)), c.terrain[:0])
	c.foggy = slices.ContainsFunc(c.terrain, func(b space.Body) bool { return b.Matter == space.Nebula })
	c.trace(&c.line, own.Hex, enemy.Hex)
	c.well = 0
	if slices.ContainsFunc(c.terrain, func(b space.Body) bool { return b.Matter == space.Planet }) {
		c.well = space.WellDepth
	}
	// After a lull, it is plain that the enemy is not about to turn in.
	c.hunts = enemy.Working(ship.Helm) > 0 && enemy.Target == own.ID && m.lull < shortLull
	c.own.arm(own, enemy, m.staffed[ship.Security])
	c.enemy.arm(enemy, own, m.gunnersOf(enemy))
	m.chartNeighbours(c)
	m.chartRange(c)
	c.goal = m.goal()
	c.goalTrack.follow(c.goal.Course)

	c.turns = min(crew.PlanPhases, own.Power[ship.HelmPower]+1)
	if m.Worth[crew.Turn] <= -100 {
		c.turns = 0
	}
	check := m.Check(m.bot, &crew.Job{Action: crew.Turn, At: seat})
	m.ease(&check, 1)
	base := check.Difficulty - own.Handling(own.Speed)
	// A crash on the way leaves Speed 1, and the round may end after it.
	for speed := m.Rules.Slowed(min(1, max(0, own.Speed-1))); speed <= min(own.Speed+1, mostSpeeds-1); speed++ {
		check.Difficulty = base + own.Handling(speed)
		clean, botched := m.costOfSteering(speed, false, check)
		c.chance[speed] = check.Chance()
		c.effort[speed] = botched + (clean-botched)*int(c.chance[speed])/int(ship.Certain)
	}
}

func (m *mind) gunnersOf(s *ship.Ship) (n int) {
	bots := m.Crew(s.ID)
	for i := range bots {
		if bots[i].Role == ship.Security && bots[i].State.Able() && !bots[i].Away() {
			n++
		}
	}
	return n
}

func (m *mind) chartNeighbours(c *chart) {
	own := m.Own
	var threat, friend *ship.Ship
	nearer := func(s, than *ship.Ship) bool {
		hexes := own.Hex.Distance(s.Hex)
		return hexes <= farthest && (than == nil || hexes < own.Hex.Distance(than.Hex))
	}
	for i := range m.Ships {
		switch s := &m.Ships[i]; {
		case !s.Present() || s.ID == own.ID || s == m.Enemy:
		case s.Team != own.Team && nearer(s, threat):
			threat = s
		case s.Team == own.Team && nearer(s, friend):
			friend = s
		}
	}
	c.threat.Given, c.friend.Given = threat != nil, friend != nil
	if threat != nil {
		c.threat.Value.follow(threat.Course)
		c.threatGuns.arm(threat, own, m.gunnersOf(threat))
	}
	if friend != nil {
		c.friend.Value.follow(friend.Course)
	}
}

// chartRange settles the range to keep, and how much the enemy's fire counts.
func (m *mind) chartRange(c *chart) {
	// The longer nothing happens, the less a pilot holds back, so that no battle stalls.
	c.caution, c.keenness = caution*min(longestLull-m.lull, longestLull-shortLull)/(longestLull-shortLull), 1
	switch {
	case m.Orders.Range.Given:
		c.wanted, c.keenness = m.Orders.Range.Value, orderedRange
	case m.Orders.Flee.Value || m.Own.Jump > 0 || m.mustSurvive() && !m.Orders.Board.Value:
		c.wanted, c.caution = crew.MaxKeepRange, 2*caution
	case m.lull == longestLull:
		c.wanted, c.keenness = 0, orderedRange
	default:
		c.wanted = m.bestRange(c)
	}
}

// mustSurvive reports whether an objective has the ship keep away. An escorted one fights while it is fit to.
func (m *mind) mustSurvive() bool {
	unfit := m.gunnersOf(m.Own) == 0 || hurt(m.Own) >= nearRisk
	for _, o := range m.Objectives {
		escorted := o.Task == crew.Escort && o.Ship == m.Own.ID
		if o.Open() && m.Own.Team == team.Left && (o.Task == crew.Survive || escorted && unfit) {
			return true
		}
	}
	return false
}

// bestRange returns the range at which an exchange of fire, bow to bow, goes best.
func (m *mind) bestRange(c *chart) int {
	own, rules := m.Own, m.Rules
	reach := farthest
	if own.Working(ship.Teleporter) > 0 {
		reach = max(closest, rules.TeleportRange-2)
	}
	missiles := min(m.loadedBays(), m.staffed[ship.Security]) * worthOfWarhead(rules) * int(ship.Certain) / phasesPerLaunch
	best, most := closest, -1<<30
	for hexes := closest; hexes <= reach; hexes += 2 {
		var line lineOfFire
		line.setRange(rules, hexes)
		worth := c.own.fire(c.own.aim(&line, m.Enemy.Evasion()), space.Ahead)
		if hexes <= missileReach(rules, rules.MaxSpeed) {
			worth = max(worth, missiles)
		}
		worth -= c.enemy.fire(c.enemy.aim(&line, own.Evasion()), space.Ahead) / 100 * c.caution * rangeCaution / 100
		if worth > most {
			best, most = hexes, worth
		}
	}
	return best
}
