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
	// terrain is what lies within reach of the plan, and near what lies round the place that it looks at.
	terrain, near space.Terrain
	foggy         bool // some of it is a nebula
	own, enemy    battery
	// foe is the target's course, and hunts whether it can steer.
	foe   space.Course
	hunts bool
	// threat is the nearest other enemy, and friend the nearest friend.
	threat, friend crew.Choice[space.Course]
	threatGuns     battery

	// wanted is the range to keep, and keenness how many times as much as usual that matters.
	wanted, keenness int
	caution          int
	goal             goal
	// turns is how many turns the pilot counts on making after this phase. Each costs effort and succeeds
	// by a chance, both by Speed.
	turns  int
	effort [mostSpeeds]int
	chance [mostSpeeds]ship.Chance
	// slowsAfter is the number of phases until the round's end, which may slow the ships.
	slowsAfter int
}

// goal is a place, perhaps a moving one, that draws the ship while it is farther off than radius.
type goal struct {
	space.Course
	radius, pull int
	reason       crew.Reason
	// passing is set if it need only be touched, so that there is no cause to slow down for it.
	passing bool
}

// touched reports whether a move is the end of a goal.
func (g *goal) touched(from, to space.Hex) bool {
	return g.passing && (to.Distance(g.Hex) <= g.radius || g.radius == 1 && g.Hex.Between(from, to, 1))
}

// battery is what one ship can do to another in a phase.
type battery struct {
	// sides is the worth of its cannons' hits on each hex side, and lance that of its Lances', dead ahead.
	sides [space.Headings]int
	lance int
	// stern is the percentage by which a hit on the other's stern is worth more, and parked one at Speed 0.
	stern, parked int
	// need is what its gunners must roll, but for range and evasion.
	need int
}

// arm works out what a ship's weapons are worth against a target. Each further weapon on a side counts for less,
// and least if there is no gunner for it: it only spares the others a marker.
func (b *battery) arm(s, target *ship.Ship, gunners int) {
	rules := s.Rules
	guns := max(s.Power[ship.Guns], min(rules.ShortBelow[ship.Guns], s.Hull.Size), 1)
	plain := max(1, worthOfHit(ship.Cannon, guns, target, ship.Fore))
	*b = battery{need: usualPenalty - rules.OwnSkill, parked: 100 * rules.ParkedDamage / 3}
	b.stern = 100*worthOfHit(ship.Cannon, guns, target, ship.Aft)/plain - 100
	var count [space.Headings]int
	for _, kind := range [...]ship.Kind{ship.Lance, ship.Cannon, ship.IonCannon} {
		for _, id := range s.Hull.OfKind(kind) {
			if !s.Modules[id].Working() {
				continue
			}
			worth := worthOfHit(kind, guns, target, ship.Fore)
			for side := range space.Heading(space.Headings) {
				if !s.Hull.Modules[id].Covers.Has(side) {
					continue
				}
				share := worth * (4 - min(count[side], 2)) / 5
				if count[side] >= gunners {
					share /= 5
				}
				count[side]++
				if kind == ship.Lance {
					b.lance += share
				} else {
					b.sides[side] += share
				}
			}
		}
	}
}

// odds returns the chance of a cannon hit, and the worth of the Lances times their chance.
func (b *battery) odds(line *lineOfFire, evasion int) (cannon, lance int) {
	cannon = int(hitChance(b.need + line.cannon + evasion))
	if b.lance > 0 {
		lance = b.lance * int(hitChance(b.need+line.lance+evasion))
	}
	return cannon, lance
}

// draw fills in the chart for a pilot at a seat.
func (m *mind) draw(c *chart, seat ship.Square) {
	own, enemy := m.Own, m.Enemy
	c.rules, c.foe, c.slowsAfter = m.Rules, enemy.Course, m.phasesLeft()
	c.terrain = m.Terrain.Near(own.Hex, max(crew.PlanPhases*(own.Speed+1)*3/4, min(m.Range(), farthest)), c.terrain[:0])
	c.foggy = slices.ContainsFunc(c.terrain, func(b space.Body) bool { return b.Matter == space.Nebula })
	// After a lull, it is plain that the enemy is not about to turn in.
	c.hunts = enemy.Working(ship.Helm) > 0 && enemy.Target == own.ID && m.lull < shortLull
	c.own.arm(own, enemy, m.staffed[ship.Security])
	c.enemy.arm(enemy, own, m.gunnersOf(enemy))
	m.chartNeighbours(c)
	m.chartRange(c)
	c.goal = m.goal()

	c.turns = min(crew.PlanPhases, own.Power[ship.HelmPower]+1)
	if m.Worth[crew.Turn] <= -100 {
		c.turns = 0
	}
	check := m.checkAfter(&crew.Job{Action: crew.Turn, At: seat}, 1)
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
		c.threat.Value = threat.Course
		c.threatGuns.arm(threat, own, m.gunnersOf(threat))
	}
	if friend != nil {
		c.friend.Value = friend.Course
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
		line := c.lineAt(hexes)
		cannon, lance := c.own.odds(&line, m.Enemy.Evasion())
		worth := cannon*c.own.sides[space.Ahead] + lance
		if hexes <= missileReach(rules, rules.MaxSpeed) {
			worth = max(worth, missiles)
		}
		cannon, lance = c.enemy.odds(&line, own.Evasion())
		worth -= (cannon*c.enemy.sides[space.Ahead] + lance) / 100 * c.caution * rangeCaution / 100
		if worth > most {
			best, most = hexes, worth
		}
	}
	return best
}

// goal returns the place that matters most: as ordered, for an objective, beside a friend, or near the terrain.
func (m *mind) goal() goal {
	own := m.Own
	place := func(hex space.Hex, radius, pull int) goal {
		return goal{space.Course{Hex: hex}, radius, pull, crew.Reason{Cause: crew.MakeForPlace}, false}
	}
	if m.Orders.Course.Given {
		g := place(m.Orders.Course.Value, 1, pullOfOrder)
		g.passing = true
		return g
	}
	if o := m.nearestPlace(); o != nil {
		g := place(o.Place, max(0, o.Radius-1), pullOfMission)
		g.passing = o.Task != crew.Hold
		return g
	}
	for i := range m.Ships {
		friend := &m.Ships[i]
		if friend.ID == own.ID || !m.needsCare(friend) {
			continue
		}
		g := goal{friend.Course, 4, pullOfFriend, crew.Reason{Cause: crew.StayWithShip, Subject: friend.ID}, false}
		if m.Enemy.Target == friend.ID && friend.Hex.Distance(m.Enemy.Hex) > 2 {
			towards, _ := friend.Hex.Towards(m.Enemy.Hex)
			g.Hex, g.radius, g.reason.Cause = friend.Hex.Moved(towards, 2), 0, crew.ScreenFriend
		}
		return g
	}
	if len(m.Terrain) == 0 || m.Orders.Flee.Value {
		return goal{}
	}
	var sum space.Hex
	for _, body := range m.Terrain {
		sum = sum.Plus(body.Hex)
	}
	g := place(space.Hex{Q: sum.Q / len(m.Terrain), R: sum.R / len(m.Terrain)}, arena, pullOfTerrain)
	g.reason.Cause = crew.TakeCover
	g.reason.Subject = m.Enemy.ID
	return g
}

// nearestPlace returns the closest open objective that wants the ship at a place, or nil.
func (m *mind) nearestPlace() (nearest *crew.Objective) {
	own := m.Own
	for i := range m.Objectives {
		o := &m.Objectives[i]
		ours := own.Team == team.Left && (o.Ship == 0 || o.Ship == own.ID)
		nearer := nearest == nil || own.Hex.Distance(o.Place) < own.Hex.Distance(nearest.Place)
		if o.Open() && o.HasPlace() && (ours || o.Task == crew.Hold) && nearer {
			nearest = o
		}
	}
	return nearest
}
