package stage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
)

// On the hex map the unit is the distance from a hex's centre to a corner.
var hexWidth = math.Sqrt(3)

// HexCentre returns where a hex lies on the map.
func HexCentre(h ship.Hex) pixel.Vec {
	return pixel.V(hexWidth*(float64(h.Q)+float64(h.R)/2), 1.5*float64(h.R))
}

func headingAngle(h ship.Heading) float64 { return float64(h) * math.Pi / 3 }

// OnMap returns where a ship is on the map. Two in one hex draw aside, so that both are seen.
func (m *Moment) OnMap(side battle.Side) pixel.Vec {
	const aside = 0.6
	at := func(side battle.Side) pixel.Vec {
		return pixel.Lerp(HexCentre(m.Before.Ships[side].Hex), HexCentre(m.After.Ships[side].Hex), min(m.Time, 1))
	}
	crowded := 1 - art.Span(at(side).Sub(at(side.Other())).Len(), 0, hexWidth)
	return at(side).Sub(pixel.V(0, forward(side)*aside*crowded))
}

// MapBounds returns a part of the map that holds both ships.
func (m *Moment) MapBounds() art.Rect {
	return art.Around(m.OnMap(battle.Left), 11, 9).Union(art.Around(m.OnMap(battle.Right), 11, 9))
}

// DrawMap draws a moment on a canvas that shows the part seen of the map. The wakes are
// where each ship has been, oldest first.
func DrawMap(c *art.Canvas, m *Moment, seen art.Rect, wakes [battle.Sides][]pixel.Vec) {
	hair := 1 / c.Zoom()
	drawGrid(c, seen)
	for side := range battle.Sides {
		drawArcs(c, m, side)
		c.Dashes(append(wakes[side], m.OnMap(side)), 1.4*hair, 3*hair, 0, SideColor(side).Scaled(0.6))
	}
	for side := range battle.Sides {
		drawMapMissiles(c, m, side)
		drawMapShip(c, m, side)
	}
	m.eachCue(func(_ *Script, cue *Cue, age float64) { drawMapCue(c, m, cue.Event, age) })
}

// drawMapCue draws a shot in flight, or the ring of a blow.
func drawMapCue(c *art.Canvas, m *Moment, event battle.Event, age float64) {
	if age < 0 || age > flight {
		return
	}
	hair, progress := 1/c.Zoom(), age/flight
	switch e := event.(type) {
	case battle.CannonFired:
		from, to := m.OnMap(e.Side), m.OnMap(e.Side.Other())
		if !e.Hit {
			to = to.Add(to.Sub(from).Unit().Rotated(1).Scaled(2 * arrowSize(c)))
		}
		c.Line(pixel.Lerp(from, to, max(progress-0.3, 0)), pixel.Lerp(from, to, progress), 2*hair, art.Red)
	case battle.Blow:
		c.Ring(m.OnMap(e.Side), arrowSize(c)*(1+progress), 2*hair, art.Fade(art.Orange, 1-progress))
	}
}

func drawGrid(c *art.Canvas, seen art.Rect) {
	color := art.Fade(art.Edge, 0.85*art.Span(c.Zoom(), 2.5, 7))
	if color.A == 0 || seen.W*seen.H > 12_000 {
		return
	}
	hair := 1 / c.Zoom()
	var zigzag []pixel.Vec
	for row := math.Floor(seen.Y/1.5) - 1; row*1.5 < seen.Bottom()+1; row++ {
		zigzag = zigzag[:0]
		for x := (math.Floor(seen.X/hexWidth) - 1.5 + math.Mod(row, 2)/2) * hexWidth; x < seen.Right()+hexWidth; x += hexWidth {
			c.Fill(art.R(x-hair/2, row*1.5-0.5, hair, 1), color.Scaled(0.8))
			zigzag = append(zigzag, pixel.V(x, row*1.5-0.5), pixel.V(x+hexWidth/2, row*1.5-1))
		}
		c.Path(zigzag, hair, color)
	}
}

// drawArcs shades the hex sides that a ship's working cannons cover.
func drawArcs(c *art.Canvas, m *Moment, side battle.Side) {
	const reach = 11
	s, at := &m.Ships[side], m.OnMap(side)
	for heading := range ship.Heading(ship.Headings) {
		if s.Cover().Has(s.FaceOn(heading)) && !m.Gone(side) {
			left, right := headingAngle(heading)-math.Pi/6, headingAngle(heading)+math.Pi/6
			c.Triangle([3]pixel.Vec{at, at.Add(art.Polar(reach, left)), at.Add(art.Polar(reach, right))}, [3]pixel.RGBA{SideColor(side).Scaled(0.24)})
		}
	}
}

// arrowSize is the scale of a ship on the map, which never gets too small to see.
func arrowSize(c *art.Canvas) float64 { return max(0.8, 8/c.Zoom()) }

// drawMapShip draws an arrow along a ship's heading, or a cross where its wreck lies.
func drawMapShip(c *art.Canvas, m *Moment, side battle.Side) {
	turned := art.Ease(art.Span(m.Time, firstRoll, 1))
	c.Save()
	defer c.Restore()
	c.Transform(m.OnMap(side), arrowSize(c), art.LerpAngle(headingAngle(m.Before.Ships[side].Heading), headingAngle(m.After.Ships[side].Heading), turned))
	if m.Fate(side) == battle.Destroyed {
		c.Line(pixel.V(-0.9, -0.9), pixel.V(0.9, 0.9), 0.25, SideColor(side))
		c.Line(pixel.V(-0.9, 0.9), pixel.V(0.9, -0.9), 0.25, SideColor(side))
	} else if !m.Gone(side) {
		arrow := []pixel.Vec{{X: -0.4}, {X: -0.9, Y: -0.8}, {X: 1.1}, {X: -0.9, Y: 0.8}}
		c.Loop(arrow, 0.3, art.Space)
		c.Polygon(arrow, SideColor(side))
	}
}

func drawMapMissiles(c *art.Canvas, m *Moment, side battle.Side) {
	for _, cue := range m.Cues {
		if e, ok := cue.Event.(battle.MissileMoved); ok && e.Side == side && m.Time < m.jammedAt(e.Missile) {
			ends := 1.0
			if m.After.Missiles[side].Find(e.Missile) == nil {
				ends = missilesStrike
			}
			if at := pixel.Lerp(HexCentre(e.From), HexCentre(e.To), min(m.Time/ends, 1)); ends == 1 || m.Time < ends {
				c.Disc(at, 4/c.Zoom(), SideColor(side))
				c.Disc(at, 2.6/c.Zoom(), art.Amber)
			}
		}
	}
}
