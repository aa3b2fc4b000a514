package play

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

// plot is a pilot's way to a place, which takes a while to work out.
type plot struct {
	from *battle.State
	ship ecs.ID
	to   space.Hex
	captain.Path
}

func (s *Screen) plotted(p *plot, id ecs.ID, to space.Hex) *captain.Path {
	if p.from != s.standing() || p.ship != id || p.to != to {
		*p = plot{s.standing(), id, to, s.chair().Plot(id, to)}
	}
	return &p.Path
}

// markOrders shows in space where the captain's ships have been sent and whom they are to
// fight, and the way to the place that the pointer is on.
func (s *Screen) markOrders(u *ui.UI, m *stage.Moment) {
	color, hair := palette.Side(team.Left), 1/u.Zoom()
	for _, own := range s.standing().Fleet(team.Left) {
		if slices.Contains(s.seat.Deaf, own.ID) || !own.Present() || m.Gone(own.ID) {
			continue
		}
		orders, at := s.chair().Orders(own.ID), m.Placement(own.ID).At
		if mark := orders.Course; mark.Given && own.ID == s.flagship() {
			s.drawPath(u, m, s.plotted(&s.ordered, own.ID, mark.Value), mark.Value, color)
		} else if mark.Given {
			u.Dashes([]pixel.Vec{stage.HexCentre(mark.Value), at}, hair, 6*hair, 0, color.Scaled(0.5))
			world.DrawHex(u.Canvas, mark.Value, 1.5, color.Scaled(0.6))
		}
		if station := s.seat.Station(own.ID); station.Given {
			u.Ring(stage.HexCentre(station.Value), captain.StationRadius*stage.HexPitch, hair, color.Scaled(0.45))
		}
		if enemy := orders.Target.Value; orders.Target.Given && !m.Gone(enemy) {
			size := 2.3 * m.Model(enemy).Radius()
			drawCorners(u, art.Around(m.Placement(enemy).At, size, size), 2*hair, color)
		}
		if len(s.standing().Fleet(team.Left)) > 1 && slices.Contains(s.addressees(), own.ID) {
			u.Ring(at, 1.25*m.Model(own.ID).Radius(), 1.5*hair, color.Scaled(0.55))
		}
	}
	if place := s.plotting; place.Given && s.chair().Orders(s.flagship()).Course != place {
		world.DrawGrid(u.Canvas, place.Value, 2)
		s.drawPath(u, m, s.plotted(&s.proposed, s.flagship(), place.Value), place.Value, art.Ink.Scaled(0.75))
	}
}

// drawPath draws a way with a bead for each phase, and dashes for what the pilot has not plotted.
func (s *Screen) drawPath(u *ui.UI, m *stage.Moment, path *captain.Path, to space.Hex, color pixel.RGBA) {
	hair := 1 / u.Zoom()
	if path.Crashes {
		color = art.Orange
	}
	points := []pixel.Vec{m.Placement(s.flagship()).At}
	for _, hex := range append([]space.Hex{s.standing().Ship(s.flagship()).Hex}, path.Hexes...) {
		if at := stage.HexCentre(hex); at.To(points[len(points)-1]).Len() > 1 {
			points = append(points, at)
			u.Disc(at, 3*hair, color)
		}
	}
	u.Path(points, 1.6*hair, color.Scaled(0.75))
	u.Dashes([]pixel.Vec{stage.HexCentre(to), points[len(points)-1]}, hair, 5*hair, 0, color.Scaled(0.6))
	world.DrawHex(u.Canvas, to, 2, color)
}

func drawCorners(u *ui.UI, r art.Rect, width float64, color pixel.RGBA) {
	corners := r.Quad()
	for i, corner := range corners {
		before, after := corners[(i+3)%4], corners[(i+1)%4]
		u.Path([]pixel.Vec{pixel.Lerp(corner, before, 0.2), corner, pixel.Lerp(corner, after, 0.2)}, width, color)
	}
}

// drawPlotTag gives the pilot's word on the place that the pointer is on.
func (s *Screen) drawPlotTag(u *ui.UI) {
	if !s.plotting.Given {
		return
	}
	path, style := s.plotted(&s.proposed, s.flagship(), s.plotting.Value), art.Small.In(art.Ink).Centred()
	text := u.T("point.course", "count", lang.N(len(path.Hexes)), "chance", lang.N(path.Chance.Percent()))
	switch {
	case path.Crashes:
		text, style.Color = u.T("point.course.crash"), art.Orange
	case !path.Arrives:
		text = u.T("point.course.far")
	}
	tag := art.Around(u.Pointer().Add(pixel.V(0, 40)), style.Width(text)+14, 22).Within(u.Bounds())
	u.Cover(tag)
	u.Rounded(tag, 5, art.Space.Scaled(0.8))
	u.Text(tag.Centre(), text, style)
}
