package model

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
)

// cellSize is the distance between the cells of which a shield is made.
const cellSize = 1.7

var shieldCell = art.NewSprite(2, 2, func(p art.Pen) {
	p.DrawRegularPolygon(6, 1, 1, 0.9, 0)
	p.PaintOutlined(art.White.Scaled(0.28), 0.14, art.White)
}).AtMost(128)

// shieldRadii returns the half axes of the ellipse round the ship.
func (m *Model) shieldRadii() pixel.Vec { return m.Bounds.Size().Scaled(0.6).Add(pixel.V(0.5, 0.5)) }

func (m *Model) onShield(angle, beyond float64) pixel.Vec {
	return m.Bounds.Centre().Add(pixel.Unit(angle).ScaledXY(m.shieldRadii().Add(pixel.V(beyond, beyond))))
}

func (m *Model) shieldAngle(towards pixel.Vec) float64 {
	way, radii := m.Bounds.Centre().To(towards), m.shieldRadii()
	return math.Atan2(way.Y/radii.Y, way.X/radii.X)
}

// ShieldTowards returns the point of the shield that faces another.
func (m *Model) ShieldTowards(at pixel.Vec) pixel.Vec { return m.onShield(m.shieldAngle(at), 0) }

// overStern returns 1 for an angle of the shield that lies over the stern, and sinks to 0 beside it.
func overStern(angle float64) float64 {
	return 1 - art.Span(math.Abs(math.Remainder(angle-math.Pi/2, 2*math.Pi)), math.Pi/6, math.Pi/4)
}

// DrawShield draws a glow towards a threat, with one faint arc for each point of Shields. Only so many of them as
// cover the stern are drawn over it.
func (m *Model) DrawShield(c *art.Canvas, threat pixel.Vec, points, onStern int) {
	var most [21]art.Knot
	knots, middle := most[:min(7+int(c.Zoom()), len(most))], m.shieldAngle(threat)
	arc := func(layer int, span, width, strength float64) {
		strength *= 1 - 0.6*art.Span(c.Zoom(), 8, 24) // near by, the crew are the show
		for i := range knots {
			share := float64(i) / float64(len(knots)-1)
			angle, lit := middle+(share-0.5)*span, strength*art.Pulse(share)
			if layer >= onStern {
				lit *= 1 - overStern(angle)
			}
			knots[i] = art.Knot{At: m.onShield(angle, 0.7*float64(layer)), Width: width, Color: art.Light(art.Green.Scaled(lit))}
		}
		c.Ribbon(knots...)
	}
	if points > 0 {
		arc(0, 1.9, 5, min(0.05*float64(points+1), 0.24))
	}
	if c.Zoom() < 4 {
		points = min(points, 1) // more would run together
	}
	for layer := range points {
		arc(layer, 1.5-0.14*float64(layer), max(0.2, 2.2/c.Zoom()), 0.4)
	}
}

// DrawRipple lights the shield's cells in a wave that runs out from where it was struck, as progress runs from 0 to 1.
func (m *Model) DrawRipple(c *art.Canvas, struck pixel.Vec, progress float64) {
	const reach = 9 // cells to each side
	if progress <= 0 || progress >= 1 {
		return
	}
	middle, step := m.shieldAngle(struck), cellSize/m.shieldRadii().Len()*math.Sqrt2
	for ring := range 4 {
		for i := -reach; i <= reach; i++ {
			along := float64(i) + float64(ring%2)/2
			away := math.Hypot(along, 1.6*float64(ring-1)) / reach
			wave := 1 - min(math.Abs(away-art.EaseOut(progress)*0.8)*2.4, 1)
			if strength := wave * (1 - progress*progress) * (1 - away); strength > 0.03 {
				angle := middle + along*step
				cell := art.Around(m.onShield(angle, float64(1-ring)*cellSize*0.87), cellSize*1.2, cellSize*1.2)
				c.SpriteTurned(shieldCell, cell, angle, art.Light(art.RGB(0x5affaa).Scaled(min(1.5*strength, 1))))
			}
		}
	}
}
