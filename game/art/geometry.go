package art

import (
	"math"

	"github.com/faiface/pixel"
)

// Polar returns the offset of the given length, at an angle in radians from the x axis.
// On the canvas y grows downwards, so angles turn clockwise.
func Polar(length, angle float64) pixel.Vec { return pixel.Unit(angle).Scaled(length) }

// LerpAngle turns the fraction t of the shorter way from one angle to another.
func LerpAngle(from, to, t float64) float64 { return from + math.Remainder(to-from, 2*math.Pi)*t }
