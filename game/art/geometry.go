package art

import "math"

// Vec is a point or an offset. Y grows downwards, so angles turn clockwise.
type Vec struct{ X, Y float64 }

// V returns the Vec (x, y).
func V(x, y float64) Vec { return Vec{x, y} }

// Polar returns the offset of the given length, at an angle in radians from the x axis.
func Polar(length, angle float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{length * cos, length * sin}
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Mul returns v scaled by k.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.X*v.X + v.Y*v.Y) }

// Angle returns the direction of v in radians.
func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Unit returns v at length 1. The zero Vec stays zero.
func (v Vec) Unit() Vec {
	if length := v.Len(); length > 0 {
		return v.Mul(1 / length)
	}
	return v
}

// Rotate returns v turned by angle.
func (v Vec) Rotate(angle float64) Vec { return v.times(Polar(1, angle)) }

// times multiplies as complex numbers do, which turns and scales at once.
func (v Vec) times(w Vec) Vec { return Vec{v.X*w.X - v.Y*w.Y, v.X*w.Y + v.Y*w.X} }

// Lerp returns the point that lies the fraction t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Mul(t)) }

// Clamp returns x limited to the range from low to high.
func Clamp(x, low, high float64) float64 { return max(low, min(x, high)) }

// Span returns how far x has come from start to end: 0 before, 1 after.
func Span(x, start, end float64) float64 {
	if x >= end {
		return 1
	}
	return max(0, (x-start)/(end-start))
}

// Ease maps 0 to 1 onto itself with a gentle start and stop.
func Ease(t float64) float64 {
	t = Clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}

// LerpAngle turns the fraction t of the shorter way from one angle to another.
func LerpAngle(from, to, t float64) float64 { return from + math.Remainder(to-from, 2*math.Pi)*t }
