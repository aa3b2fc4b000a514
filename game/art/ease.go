package art

import (
	"math"

	"github.com/faiface/pixel"
)

// Span returns how far x has come from start to end: 0 before, 1 after.
func Span(x, start, end float64) float64 {
	if x >= end {
		return 1
	}
	return max(0, (x-start)/(end-start))
}

// Ease maps 0 to 1 onto itself with a gentle start and stop. Like all easings, it holds still outside that range.
func Ease(t float64) float64 {
	t = pixel.Clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}

// EaseIn starts gently and ends at full speed.
func EaseIn(t float64) float64 {
	t = pixel.Clamp(t, 0, 1)
	return t * t * t
}

// EaseOut rushes off and then slows.
func EaseOut(t float64) float64 { return 1 - EaseIn(1-t) }

// Overshoot rushes a tenth past 1, and settles back.
func Overshoot(t float64) float64 {
	left := 1 - pixel.Clamp(t, 0, 1)
	return 1 + left*left*(1.7-2.7*left)
}

// Pulse rises from 0 to 1 and falls back.
func Pulse(t float64) float64 {
	if t <= 0 || t >= 1 {
		return 0
	}
	return math.Sin(math.Pi * t)
}

// Approach returns the share of the remaining way to go in a frame of some seconds, so as to
// cover most of it in the time settle, at any frame rate.
func Approach(seconds, settle float64) float64 { return 1 - math.Exp(-3*seconds/settle) }
