package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship/team"
)

// namesUpTo is the zoom beyond which a ship fills the screen, and needs no name.
const namesUpTo = 13.5

var nameStyle = art.Strong.Sized(13).Centred()

// drawNames puts a name and a Hull bar beside each ship, and points the way to those that are out of sight.
func (v *View) drawNames(u *ui.UI, m *stage.Moment) {
	taken := append([]art.Rect{v.Dock(team.Left), v.Dock(team.Right)}, v.Opened...)
	for i := range v.panes {
		p := &v.panes[i]
		seen := m.Ship(p.ship)
		color := palette.Side(seen.Team)
		switch {
		case p.kind != inSpace || !seen.Present():
		case !v.Screen.Inset(-0.7 * m.Model(p.ship).Radius() * p.zoom).Has(p.origin):
			at := art.Around(p.origin, 0, 0).Within(v.Open.Inset(ui.Margin)).Centre()
			angle := at.To(p.origin).Angle()
			u.Polygon([]pixel.Vec{
				at.Add(art.Polar(9, angle)), at.Add(art.Polar(8, angle+0.75*math.Pi)), at.Add(art.Polar(8, angle-0.75*math.Pi)),
			}, color)
		case p.zoom < namesUpTo && m.Time <= 1:
			tag := v.placeName(u, m, p, taken)
			if overlap(tag, taken) > 0 {
				continue
			}
			taken, v.tags = append(taken, tag), append(v.tags, tag)
			name := tag.CutTop(17).Centre()
			u.Glow(name, 0.6*tag.W, art.Space.Scaled(0.6))
			u.Text(name, seen.Name, nameStyle.In(color))
			u.Meter(art.Around(tag.Centre(), 56, 4), float64(seen.HullLeft())/100, color)
			if v.Dock(seen.Team).Empty() || v.Focus[seen.Team] != p.ship {
				v.drawIntruderSign(u, m, p.ship, tag.Centre().Add(pixel.V(0, 15)))
			}
		}
	}
}

// nameSpot is the direction from its ship in which a name stands, and the one to which it is sliding.
type nameSpot struct{ angle, goal float64 }

// placeName returns the box for a ship's name. It stays above the ship, or where it is, until that hides something.
func (v *View) placeName(u *ui.UI, m *stage.Moment, p *pane, taken []art.Rect) art.Rect {
	const ways, inertia = 8, 120
	size := pixel.V(max(nameStyle.Width(m.Ship(p.ship).Name), 56), 24)
	radius := 1.15 * m.Model(p.ship).Radius() * p.zoom
	box := func(angle float64) art.Rect { // angles count from straight up
		offset := pixel.Unit(angle - math.Pi/2).ScaledXY(size.Scaled(0.5).Add(pixel.V(radius, radius)))
		return art.Around(p.origin.Add(offset), size.X, size.Y).Within(v.Open)
	}
	spot, least := &v.names[crew.ShipIndex(p.ship)], math.Inf(1)
	present := spot.goal
	for way := range ways {
		angle := math.Remainder(2*math.Pi*float64(way)/ways, 2*math.Pi)
		tag := box(angle)
		cost := 2*overlap(tag, taken) + 20*math.Abs(angle) + inertia*min(math.Abs(angle-present), 1)
		for _, other := range v.panes {
			if other.kind == inSpace {
				across := 1.8 * m.Model(other.ship).Radius() * p.zoom
				cost += overlap(tag, []art.Rect{art.Around(other.origin, across, across)})
			}
		}
		if cost < least {
			spot.goal, least = angle, cost
		}
	}
	spot.angle = art.LerpAngle(spot.angle, spot.goal, art.Approach(u.Elapsed, 0.3))
	if u.ReducedMotion || math.Abs(math.Remainder(spot.angle-spot.goal, 2*math.Pi)) < 0.01 {
		spot.angle = spot.goal
	}
	return box(spot.angle)
}

// overlap returns how much of a box others cover.
func overlap(box art.Rect, others []art.Rect) (area float64) {
	for _, other := range others {
		both := other.Intersect(box)
		area += both.W * both.H
	}
	return area
}
