package art

import (
	"math"

	"github.com/faiface/pixel"
)

// Line paints a straight line.
func (c *Canvas) Line(from, to pixel.Vec, width float64, color pixel.RGBA) {
	c.Path([]pixel.Vec{from, to}, width, color)
}

// Path paints a line through points.
func (c *Canvas) Path(points []pixel.Vec, width float64, color pixel.RGBA) {
	c.trace(points)
	c.strokeOutline(width*c.view.scale, color, false)
}

// Loop paints a line through points and back to the first.
func (c *Canvas) Loop(points []pixel.Vec, width float64, color pixel.RGBA) {
	c.trace(points)
	c.strokeOutline(width*c.view.scale, color, true)
}

// Dashes paints a dashed line through points. A growing phase moves the dashes forwards.
func (c *Canvas) Dashes(points []pixel.Vec, width, dash, phase float64, color pixel.RGBA) {
	if dash*c.view.scale < 1 {
		c.Path(points, width, color.Scaled(0.5))
		return
	}
	start := math.Mod(phase, 2*dash) - 2*dash
	for i := 1; i < len(points); i++ {
		leg := points[i].Sub(points[i-1])
		length, along := leg.Len(), leg.Unit()
		for ; start < length; start += 2 * dash {
			if from, to := max(start, 0), min(start+dash, length); to > from {
				c.Line(points[i-1].Add(along.Scaled(from)), points[i-1].Add(along.Scaled(to)), width, color)
			}
		}
		start -= length + 2*dash // the last dash may reach round the corner
	}
}

// Ring paints a circle's outline.
func (c *Canvas) Ring(centre pixel.Vec, radius, width float64, color pixel.RGBA) {
	c.traceEllipse(centre, radius, radius)
	c.strokeOutline(width*c.view.scale, color, true)
}

// Arc paints part of a circle's outline, between two angles.
func (c *Canvas) Arc(centre pixel.Vec, radius, from, to, width float64, color pixel.RGBA) {
	n := 1 + int(float64(segments(radius*c.view.scale))*math.Abs(to-from)/(2*math.Pi))
	c.outline = c.outline[:0]
	for i := range n + 1 {
		c.outline = append(c.outline, c.toPixels(centre.Add(Polar(radius, from+(to-from)*float64(i)/float64(n)))))
	}
	c.strokeOutline(width*c.view.scale, color, false)
}

// Border paints a line just inside the edge of a rounded rectangle.
func (c *Canvas) Border(r Rect, radius, width float64, color pixel.RGBA) {
	if r.Empty() {
		return
	}
	pixels := width * c.view.scale
	if !c.view.moved {
		pixels = max(math.Round(pixels), 1)
	}
	if !c.drawChip(r, radius, pixels, color) {
		c.traceRounded(r, radius, pixels/2)
		c.strokeOutline(pixels, color, true)
	}
}

// strokeOutline paints along the traced outline: a solid core with a fringe on each side.
func (c *Canvas) strokeOutline(pixels float64, color pixel.RGBA, closed bool) {
	points := c.outline
	n := len(points)
	if n < 2 {
		return
	}
	type rail struct {
		offset float64
		color  pixel.RGBA
	}
	core := (pixels - 1) / 2
	rails := []rail{{-core - 1, pixel.RGBA{}}, {-core, color}, {core, color}, {core + 1, pixel.RGBA{}}}
	if pixels <= 1 {
		rails = []rail{{-1, pixel.RGBA{}}, {0, Fade(color, pixels)}, {1, pixel.RGBA{}}}
	}
	for i, p := range points {
		before, after := points[max(i-1, 0)], points[min(i+1, n-1)]
		if closed {
			before, after = points[(i+n-1)%n], points[(i+1)%n]
		}
		side := miter(before, p, after)
		this, next := i*len(rails), (i+1)%n*len(rails)
		for j, rail := range rails {
			c.mesh.add(p.Add(side.Scaled(rail.offset)), rail.color)
			if j > 0 && (closed || i < n-1) {
				c.mesh.quad(this+j-1, this+j, next+j, next+j-1)
			}
		}
	}
	c.commit(NoPage)
}
