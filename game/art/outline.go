package art

import "math"

// The trace methods put a shape's outline, in pixels, into c.outline.

func (c *Canvas) trace(points []Vec) {
	c.outline = c.outline[:0]
	for _, p := range points {
		c.outline = append(c.outline, c.toPixels(p))
	}
}

// segments returns how many straight pieces make a whole circle look round.
func segments(radiusPixels float64) int {
	return int(Clamp(4.5*math.Sqrt(max(radiusPixels, 0)), 8, 160))
}

func (c *Canvas) traceEllipse(centre Vec, rx, ry float64) {
	c.outline = c.outline[:0]
	if !c.Shows(centre, 1.5*max(rx, ry)) {
		return
	}
	n := segments(max(rx, ry) * c.view.scale)
	spoke, turn := Vec{X: 1}, Polar(1, 2*math.Pi/float64(n))
	for range n {
		c.outline = append(c.outline, c.toPixels(centre.Add(Vec{spoke.X * rx, spoke.Y * ry})))
		spoke = spoke.times(turn)
	}
}

// traceRounded traces r, shrunk by inset pixels.
func (c *Canvas) traceRounded(r Rect, radius, inset float64) {
	c.outline = c.outline[:0]
	origin, axis := Vec{}, Vec{X: 1}
	if c.upright() && !c.view.moved {
		r = c.snap(r)
	} else {
		origin, axis = c.toPixels(r.Min()), c.view.axis.Unit()
		r = Rect{W: r.W * c.view.scale, H: r.H * c.view.scale}
	}
	r = r.Inset(inset)
	radius = Clamp(radius*c.view.scale-inset, 0, min(r.W, r.H)/2-0.01)
	steps := (segments(radius) + 3) / 4
	if radius < 1 {
		steps, radius = 0, 0
	}
	start, turn := Vec{X: -radius}, Polar(1, math.Pi/2/float64(max(steps, 1)))
	for _, corner := range r.Inset(radius).corners() {
		spoke := start
		for range steps + 1 {
			c.outline = append(c.outline, origin.Add(corner.Add(spoke).times(axis)))
			spoke = spoke.times(turn)
		}
		start = Vec{-start.Y, start.X}
	}
}

// miter returns the offset at p that moves both of its edges one unit to their left.
func miter(before, p, after Vec) Vec {
	in, out := p.Sub(before).Unit(), after.Sub(p).Unit()
	if in == (Vec{}) {
		in = out
	} else if out == (Vec{}) {
		out = in
	}
	mean := in.Add(out).Mul(0.5)
	// The floor on the divisor keeps a sharp corner from growing a spike.
	return Vec{mean.Y, -mean.X}.Mul(1 / max(mean.X*mean.X+mean.Y*mean.Y, 0.2))
}
