package ai

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// goal is a place, perhaps a moving one, that draws the ship while it is farther off than radius.
type goal struct {
	space.Course
	radius, pull int
	reason       crew.Reason
	// passing is set if it need only be touched, so that there is no cause to slow down for it.
	passing bool
}

// goal returns the place that matters most: as ordered, for an objective, beside a friend, round cover, or near the
// terrain.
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
	if m.lull >= hideAndSeek && !m.Orders.Range.Given && !m.mustSurvive() && m.Terrain.Blocks(own.Hex, m.Enemy.Hex) {
		g := place(m.sideOfCover(), 1, pullOfOrder)
		g.reason = crew.Reason{Cause: crew.BringToBear, Subject: m.Enemy.ID}
		return g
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

// sideOfCover returns a place beside whatever lies between the ship and its target. Both pilots find the same
// one, or they might chase each other round a planet for ever.
func (m *mind) sideOfCover() space.Hex {
	const aside = 3
	from, to := m.Own.Hex, m.Enemy.Hex
	if m.Own.ID > m.Enemy.ID {
		from, to = to, from
	}
	along, middle := direction(to.Minus(from)), space.Hex{Q: (from.Q + to.Q) / 2, R: (from.R + to.R) / 2}
	return middle.Moved(along.Turned(1), aside).Moved(along.Turned(2), aside)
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
