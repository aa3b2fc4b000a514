// Package dice gives seeded random numbers that are the same on every platform.
//
// Rolls are keyed by seed, step, actor and purpose instead of being drawn from one
// stream. Game state therefore holds only a seed, and changing what one actor does
// leaves every other roll as it was. The sequences are part of the recording format:
// they must never change.
package dice

import "math/bits"

// Stream is the sequence of rolls for one key. A copy repeats the original's rolls.
type Stream struct {
	state uint64
}

// golden is the increment of the SplitMix64 generator.
const golden = 0x9e3779b97f4a7c15

// New returns the rolls that actor makes for purpose in step.
// Asking twice with one key gives the same rolls, so each use needs its own purpose.
func New(seed uint64, step, actor, purpose int) Stream {
	state := mix(seed + golden)
	state = mix(state + golden + uint64(step))
	state = mix(state + golden + uint64(actor))
	state = mix(state + golden + uint64(purpose))
	return Stream{state}
}

// Uint64 returns 64 random bits.
func (s *Stream) Uint64() uint64 {
	s.state += golden
	return mix(s.state)
}

// IntN returns a number from 0 to n-1. It panics unless n is positive.
func (s *Stream) IntN(n int) int {
	if n <= 0 {
		panic("dice: IntN needs a positive bound")
	}
	// The bias of this scaling is below n/2^64.
	scaled, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(scaled)
}

// D6 rolls one six-sided die.
func (s *Stream) D6() int { return s.IntN(6) + 1 }

// Shuffle puts n things in random order, by calling swap.
func (s *Stream) Shuffle(n int, swap func(i, j int)) {
	for i := n - 1; i > 0; i-- {
		swap(i, s.IntN(i+1))
	}
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
