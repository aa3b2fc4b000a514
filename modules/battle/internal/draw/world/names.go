package world

import (
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship/team"
)

// namesUpTo is the zoom beyond which a ship fills the screen, and needs no name.
const namesUpTo = 15

// drawNames puts a name and a Hull bar beside each ship, and points the way to those that are out of sight.
func (v *View) drawNames(u *ui.UI, m *stage.Moment) {
	taken := []art.Rect{v.Dock(team.Left), v.Dock(team.Right)}
	for _, p := range v.panes {
		seen, radius := m.Ship(p.ship), m.Model(p.ship).Radius()*p.zoom
		color := palette.Side(seen.Team)
		switch {
		case p.kind != inSpace || !seen.Present():
		case !v.Screen.Inset(-0.7 * radius).Has(p.origin):
			at := art.Around(p.origin, 0, 0).Within(v.Open.Inset(ui.Margin)).Centre()
			angle := at.To(p.origin).Angle()
			u.Polygon([]pixel.Vec{
				at.Add(art.Polar(9, angle)), at.Add(art.Polar(8, angle+0.75*math.Pi)), at.Add(art.Polar(8, angle-0.75*math.Pi)),
			}, color)
		case p.zoom < namesUpTo:
			style := art.Strong.Sized(13).Centred().In(color)
			tag, away := art.Around(p.origin, max(style.Width(seen.Name), 56), 24), v.awayFromOthers(&p)
			tag = tag.Move(away.ScaledXY(pixel.V(radius+tag.W/2, radius+tag.H/2))).Within(v.Open)
			if slices.ContainsFunc(taken, func(other art.Rect) bool { return !other.Intersect(tag).Empty() }) {
				continue
			}
			taken = append(taken, tag)
			u.Text(tag.CutTop(17).Centre(), seen.Name, style)
			u.Meter(art.Around(tag.Centre(), 56, 4), float64(seen.HullLeft())/100, color)
		}
	}
}

// awayFromOthers returns the direction from a ship in which its name is least likely to be taken for another's.
func (v *View) awayFromOthers(own *pane) pixel.Vec {
	const personalSpace = 60 // squares
	away := pixel.V(0, -0.4)
	for _, other := range v.panes {
		if apart := other.origin.To(own.origin).Scaled(1 / own.zoom / personalSpace); other.kind == inSpace {
			away = away.Add(apart.Scaled(1 / max(math.Pow(apart.Len(), 4), 0.01)))
		}
	}
	return away.Unit()
}

// signs lays small signs over the picture, each where it hides least.
type signs struct {
	u      *ui.UI
	within art.Rect
	taken  []art.Rect
}

// place returns the spot beside a point of the screen at which a sign hides least. Above is best.
func (s *signs) place(at pixel.Vec, clearance, width, height float64) (best art.Rect) {
	up, aside, least := clearance+height/2, clearance+width/2, math.Inf(1)
	for _, offset := range [...]pixel.Vec{
		{Y: -up}, {Y: up}, {X: aside}, {X: -aside}, {Y: -up - height - 2}, {Y: up + height + 2},
	} {
		sign, hidden := art.Around(at.Add(offset), width, height), 0.0
		if !s.within.Has(sign.Min()) || !s.within.Has(sign.Max()) {
			sign, hidden = sign.Within(s.within), 1
		}
		for _, other := range s.taken {
			if both := other.Intersect(sign); !both.Empty() {
				hidden += both.W * both.H
			}
		}
		if hidden < least {
			best, least = sign, hidden
		}
	}
	s.taken = append(s.taken, best)
	return best
}
