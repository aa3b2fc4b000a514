// Package noise gives pictures randomness that is the same each time they are drawn.
// Rules must not use it: they have dice.
package noise

import "math"

// Hash returns a number from 0 up to 1 that depends only on its arguments.
func Hash(a, b int) float64 {
	n := uint64(a)*0x9e3779b97f4a7c15 + uint64(b)*0xc2b2ae3d27d4eb4f + 0x165667b19e3779f9
	n = (n ^ n>>32) * 0xd6e8feb86659fd93
	n = (n ^ n>>32) * 0xd6e8feb86659fd93
	return float64(int64(n>>11)) / (1 << 53)
}

// Smooth returns hills from 0 to 1, about one unit wide.
func Smooth(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	i, j, across, down := int(left), int(top), x-left, y-top
	across, down = across*across*(3-2*across), down*down*(3-2*down)
	above := Hash(i, j)*(1-across) + Hash(i+1, j)*across
	below := Hash(i, j+1)*(1-across) + Hash(i+1, j+1)*across
	return above + (below-above)*down
}

// Fractal returns clouds from 0 to 1: octaves of [Smooth], each twice as fine and half as strong.
func Fractal(x, y float64, octaves int) float64 {
	sum, total, strength := 0.0, 0.0, 1.0
	for range octaves {
		sum, total, strength = sum+strength*Smooth(x, y), total+strength, strength/2
		x, y = 1.8*x-0.87*y+17.3, 0.87*x+1.8*y+5.1 // turned, so that no grid shows
	}
	return sum / total
}

// Stream is a row of random numbers. Streams with the same seed give the same row.
type Stream struct{ seed, drawn int }

// Seeded returns the stream for a seed.
func Seeded(seed int) *Stream { return &Stream{seed: seed} }

// Between returns the next number, from low up to high.
func (s *Stream) Between(low, high float64) float64 {
	s.drawn++
	return low + (high-low)*Hash(s.seed, s.drawn)
}

// Chance reports true for the given share of its calls.
func (s *Stream) Chance(share float64) bool { return s.Between(0, 1) < share }

// Pick returns a whole number from 0 to n-1.
func (s *Stream) Pick(n int) int { return int(s.Between(0, float64(n))) }
