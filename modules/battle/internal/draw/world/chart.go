package world

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship/space"
)

// The functions here draw on a canvas that shows the world, as UnderShips has it.

// DrawHex outlines a hex, with a line so many layout units wide.
func DrawHex(c *art.Canvas, hex space.Hex, width float64, color pixel.RGBA) {
	drawHexagon(c, stage.HexCentre(hex), stage.HexPitch/math.Sqrt(3), width, color)
}

func drawHexagon(c *art.Canvas, centre pixel.Vec, radius, width float64, color pixel.RGBA) {
	var corners [space.Headings]pixel.Vec
	for i := range corners {
		corners[i] = centre.Add(art.Polar(radius, (float64(i)+0.5)*math.Pi/3))
	}
	c.Loop(corners[:], width/c.Zoom(), color)
}

// DrawGrid outlines the hexes within some steps of one, ever fainter.
func DrawGrid(c *art.Canvas, around space.Hex, steps int) {
	for q := -steps; q <= steps; q++ {
		for r := -steps; r <= steps; r++ {
			hex := around.Plus(space.Hex{Q: q, R: r})
			if left := steps + 1 - hex.Distance(around); left > 0 {
				DrawHex(c, hex, 1, art.Quiet.Scaled(0.22*float64(left)/float64(steps)))
			}
		}
	}
}

// DrawCourse draws a dotted way from a point through some hexes, and marks the last.
func DrawCourse(c *art.Canvas, from pixel.Vec, hexes []space.Hex, color pixel.RGBA) {
	const gap, most = 11, 90
	points := []pixel.Vec{from}
	for _, hex := range hexes {
		if at := stage.HexCentre(hex); at.To(points[len(points)-1]).Len() > 1 {
			points = append(points, at)
		}
	}
	if len(points) < 2 {
		return
	}
	for range 2 {
		points = cutCorners(points)
	}
	// Counted from the end, the dots lie still while the ship eats them up.
	step, next, drawn := gap/min(c.Zoom(), 12), 2.0, 0
	for i := len(points) - 1; i > 0; i-- {
		way := points[i].To(points[i-1])
		for ; next < way.Len() && drawn < most; next, drawn = next+step, drawn+1 {
			c.Glow(points[i].Add(way.Unit().Scaled(next)), 2.6/c.Zoom(), color.Scaled(0.85-0.5*float64(i)/float64(len(points))))
		}
		next -= way.Len()
	}
	drawHexagon(c, points[len(points)-1], 2, 1.6, color.Scaled(0.7))
}

func cutCorners(points []pixel.Vec) []pixel.Vec {
	cut := append(make([]pixel.Vec, 0, 2*len(points)), points[0])
	for i := 1; i < len(points); i++ {
		cut = append(cut, pixel.Lerp(points[i-1], points[i], 0.25), pixel.Lerp(points[i-1], points[i], 0.75))
	}
	return append(cut, points[len(points)-1])
}

// drawPlans shows where the pilots of the two ships in focus mean to fly.
func (v *View) drawPlans(u *ui.UI, m *stage.Moment) {
	for _, id := range v.Focus {
		plan := &m.After.Bridge(id).Plan
		if !v.secret(id) && m.Ship(id).Present() && !m.After.Result.Over() && plan.Hexes != [len(plan.Hexes)]space.Hex{} {
			hexes := plan.Hexes[:]
			if hexes[0] == m.After.Ship(id).Hex && m.Time > 0.6 {
				hexes = hexes[1:]
			}
			DrawCourse(u.Canvas, m.Placement(id).At, hexes, palette.Side(m.Ship(id).Team))
		}
	}
}

// DrawArcs shades the directions in which a ship's working weapons can fire, the deeper the more of them.
func DrawArcs(c *art.Canvas, m *stage.Moment, id ecs.ID) {
	const reach, slices = 7 * stage.HexPitch, 4
	own, place := m.Ship(id), m.Placement(id)
	far := 1 - art.Span(c.Zoom(), 4, 12) // from near by they would only tint the screen
	for side := range space.Heading(space.Headings) {
		guns := 0
		for i := range own.Hull.Modules {
			if module := &own.Hull.Modules[i]; module.Kind.Shoots() && own.Modules[i].Working() && module.Covers.Has(side) {
				guns++
			}
		}
		color := palette.Side(own.Team).Scaled((0.1 + 0.07*float64(guns)) * far)
		rim := func(i int) pixel.Vec {
			return place.World(art.Polar(reach, stage.Bearing(side)-math.Pi/2+(float64(i)/slices-0.5)*(math.Pi/3-0.02)))
		}
		for i := 0; i < slices && guns > 0 && far > 0; i++ {
			c.Triangle([3]pixel.Vec{place.At, rim(i), rim(i + 1)}, [3]pixel.RGBA{color})
		}
	}
}

// drawObjectives rings the places and the ships that open objectives speak of.
func drawObjectives(u *ui.UI, m *stage.Moment) {
	color := art.Amber.Scaled(0.6)
	for _, goal := range m.Before.Objectives {
		if !goal.Open() {
			continue
		}
		if goal.HasPlace() {
			at, radius := stage.HexCentre(goal.Place), (float64(goal.Radius)+0.5)*stage.HexPitch
			drawBrackets(u.Canvas, at, radius, 12, idleTime(u, m)*0.1, color)
			u.Sprite(ui.IconTarget, art.Around(at, 6, 6), color)
		}
		if goal.Ship != 0 && !m.Gone(goal.Ship) {
			drawBrackets(u.Canvas, m.Placement(goal.Ship).At, 1.35*m.Model(goal.Ship).Radius(), 4, math.Pi/8, color)
		}
	}
}

func drawBrackets(c *art.Canvas, at pixel.Vec, radius float64, count int, turn float64, color pixel.RGBA) {
	for i := range count {
		from := turn + 2*math.Pi*float64(i)/float64(count)
		c.Arc(at, radius, from, from+math.Pi/float64(count), 1.6/c.Zoom(), color)
	}
}
