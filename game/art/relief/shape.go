package relief

import (
	"math"

	"github.com/faiface/pixel"
)

// Shape is an area to paint.
type Shape struct {
	bounds pixel.Rect
	// distance is how far a point lies outside the edge, and negative inside.
	distance func(pixel.Vec) float64
}

// length is pixel.Vec.Len without its slow guard against overflow.
func length(v pixel.Vec) float64 { return math.Sqrt(v.Dot(v)) }

// Circle returns a disc.
func Circle(x, y, radius float64) Shape {
	centre := pixel.V(x, y)
	return Shape{pixel.R(x-radius, y-radius, x+radius, y+radius), func(at pixel.Vec) float64 {
		return length(at.Sub(centre)) - radius
	}}
}

// Box returns a rectangle with rounded corners, by its top left corner.
func Box(x, y, w, h, radius float64) Shape {
	bounds := pixel.R(x, y, x+w, y+h).Norm()
	radius = min(radius, bounds.W()/2, bounds.H()/2)
	centre, core := bounds.Center(), bounds.Size().Scaled(0.5).Sub(pixel.V(radius, radius))
	return Shape{bounds, func(at pixel.Vec) float64 {
		out := pixel.V(math.Abs(at.X-centre.X), math.Abs(at.Y-centre.Y)).Sub(core)
		switch {
		case out.X > 0 && out.Y > 0:
			return length(out) - radius
		case out.X > out.Y:
			return out.X - radius
		}
		return out.Y - radius
	}}
}

// Line returns a stroke with round ends.
func Line(x1, y1, x2, y2, width float64) Shape {
	return Polygon(x1, y1, x2, y2).Grown(width / 2)
}

// Polygon returns the polygon through points given as x, y, x, y and so on. It need not be convex.
func Polygon(coordinates ...float64) Shape {
	points := make([]pixel.Vec, len(coordinates)/2)
	for i := range points {
		points[i] = pixel.V(coordinates[2*i], coordinates[2*i+1])
	}
	return Through(points)
}

// Regular returns a regular polygon whose first corner lies at an angle from its centre.
func Regular(x, y, radius float64, corners int, angle float64) Shape {
	points := make([]pixel.Vec, corners)
	for i := range points {
		points[i] = pixel.Unit(angle + 2*math.Pi*float64(i)/float64(corners)).Scaled(radius).Add(pixel.V(x, y))
	}
	return Through(points)
}

// Through returns the polygon through at least one point.
func Through(points []pixel.Vec) Shape {
	type edge struct{ from, way, unit pixel.Vec }
	edges, bounds := make([]edge, len(points)), pixel.Rect{Min: points[0], Max: points[0]}
	for i, from := range points {
		way := from.To(points[(i+1)%len(points)])
		edges[i] = edge{from, way, way.Scaled(1 / max(way.Dot(way), 1e-12))}
		bounds = bounds.Union(pixel.Rect{Min: from, Max: from})
	}
	return Shape{bounds, func(at pixel.Vec) float64 {
		nearest, sign := math.Inf(1), 1.0
		for i := range edges {
			e := &edges[i]
			offset := at.Sub(e.from)
			gap := offset.Sub(e.way.Scaled(pixel.Clamp(offset.Dot(e.unit), 0, 1)))
			if square := gap.Dot(gap); square < nearest {
				nearest = square
			}
			if (offset.Y >= 0) != (offset.Y >= e.way.Y) && (e.way.Cross(offset) > 0) == (e.way.Y > 0) {
				sign = -sign
			}
		}
		return sign * math.Sqrt(nearest)
	}}
}

// Grown returns the shape with a margin added all round, which rounds its corners. A negative one shrinks it.
func (s Shape) Grown(margin float64) Shape {
	by := pixel.V(margin, margin)
	return Shape{pixel.Rect{Min: s.bounds.Min.Sub(by), Max: s.bounds.Max.Add(by)}, func(at pixel.Vec) float64 {
		return s.distance(at) - margin
	}}
}

// Outline returns a line along the shape's edge.
func (s Shape) Outline(width float64) Shape {
	return Shape{s.Grown(width / 2).bounds, func(at pixel.Vec) float64 { return math.Abs(s.distance(at)) - width/2 }}
}

// And returns what lies in either shape.
func (s Shape) And(other Shape) Shape {
	return Shape{s.bounds.Union(other.bounds), func(at pixel.Vec) float64 {
		return min(s.distance(at), other.distance(at))
	}}
}

// Inside returns the part of the shape that lies in another.
func (s Shape) Inside(other Shape) Shape {
	return Shape{s.bounds.Intersect(other.bounds), func(at pixel.Vec) float64 {
		return max(s.distance(at), other.distance(at))
	}}
}

// Without returns the shape with a hole cut in it.
func (s Shape) Without(hole Shape) Shape {
	return Shape{s.bounds, func(at pixel.Vec) float64 { return max(s.distance(at), -hole.distance(at)) }}
}

// Depth returns how far a point lies inside the edge. It is negative outside.
func (s Shape) Depth(at pixel.Vec) float64 { return -s.distance(at) }
