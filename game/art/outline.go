package art

import (
	"math"

	"github.com/faiface/pixel"
)

// The trace methods put a shape's outline, in pixels, into c.outline.

func (c *Canvas) trace(points []pixel.Vec) {
	c.outline = c.outline[:0]
	for _, p := range points {
		c.outline = append(c.outline, c.toPixels(p))
	}
}

// segments returns how many straight pieces make a whole circle look round.
func segments(radiusPixels float64) int {
	return int(pixel.Clamp(4.5*math.Sqrt(max(radiusPixels, 0)), 8, 160))
}

func (c *Canvas) traceEllipse(centre pixel.Vec, rx, ry float64) {
	c.outline = c.outline[:0]
	if !c.Shows(centre, 1.5*max(rx, ry)) {
		return
	}
	n := segments(max(rx, ry) * c.view.scale)
	spoke, turn := pixel.Vec{X: 1}, pixel.IM.Rotated(pixel.ZV, 2*math.Pi/float64(n))
	for range n {
		c.outline = append(c.outline, c.toPixels(centre.Add(spoke.ScaledXY(pixel.V(rx, ry)))))
		spoke = turn.Project(spoke)
	}
}

// traceRounded traces r, shrunk by inset pixels.
func (c *Canvas) traceRounded(r Rect, radius, inset float64) {
	c.outline = c.outline[:0]
	place := pixel.IM
	if c.upright() && !c.view.moved {
		r = c.snap(r)
	} else {
		place = pixel.IM.Scaled(pixel.ZV, 1/c.view.scale).Moved(r.Min()).Chained(c.view.matrix)
		r = Rect{W: r.W * c.view.scale, H: r.H * c.view.scale}
	}
	r = r.Inset(inset)
	radius = min(radius*c.view.scale-inset, min(r.W, r.H)/2-0.01)
	steps := (segments(radius) + 3) / 4
	if radius < 1 {
		steps, radius = 0, 0
	}
	start, turn := pixel.Vec{X: -radius}, pixel.IM.Rotated(pixel.ZV, math.Pi/2/float64(max(steps, 1)))
	for _, corner := range r.Inset(radius).Quad() {
		spoke := start
		for range steps + 1 {
			c.outline = append(c.outline, place.Project(corner.Add(spoke)))
			spoke = turn.Project(spoke)
		}
		start = start.Normal()
	}
}

// miter returns the offset at p that moves both of its edges one unit to their left.
func miter(before, p, after pixel.Vec) pixel.Vec {
	in, out := p.Sub(before).Unit(), after.Sub(p).Unit()
	switch p {
	case before:
		in = out
	case after:
		out = in
	}
	mean := in.Add(out).Scaled(0.5)
	// The floor on the divisor keeps a sharp corner from growing a spike.
	return mean.Normal().Scaled(-1 / max(mean.Dot(mean), 0.2))
}
