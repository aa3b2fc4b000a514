package art

import (
	"math"

	"github.com/faiface/pixel"
)

// Polar returns the offset of the given length, at an angle in radians from the x axis.
// On the canvas y grows downwards, so angles turn clockwise.
func Polar(length, angle float64) pixel.Vec { return pixel.Unit(angle).Scaled(length) }

// Span returns how far x has come from start to end: 0 before, 1 after.
func Span(x, start, end float64) float64 {
	if x >= end {
		return 1
	}
	return max(0, (x-start)/(end-start))
}

// Ease maps 0 to 1 onto itself with a gentle start and stop.
func Ease(t float64) float64 {
	t = pixel.Clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}

// LerpAngle turns the fraction t of the shorter way from one angle to another.
func LerpAngle(from, to, t float64) float64 { return from + math.Remainder(to-from, 2*math.Pi)*t }
