package audio

import (
	"math"

	"github.com/faiface/beep"
)

// Place is where a sound is heard from.
type Place struct {
	// Pan runs from -1 (left) to 1 (right).
	Pan float64
	// Distance runs from 0 to 1. A far sound is quieter, and has lost its high notes.
	Distance float64
}

func (p Place) carry(sound beep.Streamer) beep.Streamer {
	const nearCutOff, farCutOff, farGain = 14000, 450, 0.4
	far, side := min(max(p.Distance, 0), 1), (min(max(p.Pan, -1), 1)+1)*math.Pi/4
	pass := 1 - math.Exp(-2*math.Pi*nearCutOff*math.Pow(farCutOff/float64(nearCutOff), far)/SampleRate)
	gain := math.Sqrt2 * math.Pow(farGain, far)
	left, right := gain*math.Cos(side), gain*math.Sin(side) // equally loud wherever it is
	var rough, smooth float64
	return beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		n, more := sound.Stream(out)
		for i := range out[:n] {
			rough += (out[i][0] - rough) * pass
			smooth += (rough - smooth) * pass
			out[i] = [2]float64{smooth * left, smooth * right}
		}
		return n, more
	})
}

// echoLengths are in samples. Having no common factor, they blur into one tail.
var echoLengths = [...]int{1931, 2377, 2903, 3371, 3989, 4591}

// echo gives the world's sounds a dark tail, and so their weight.
type echo struct {
	lines [len(echoLengths)]struct {
		samples []float32
		at      int
		dulled  float64
	}
}

// answer returns a sample with the echo of earlier ones.
func (e *echo) answer(sample [2]float64) [2]float64 {
	const feedback, wet, dulling, silence = 0.62, 0.11, 0.22, 1e-7
	dry := (sample[0] + sample[1]) / 2
	for i := range e.lines {
		line := &e.lines[i]
		if line.samples == nil {
			line.samples = make([]float32, echoLengths[i])
		}
		line.dulled += (float64(line.samples[line.at]) - line.dulled) * dulling
		if math.Abs(line.dulled) < silence { // tiny numbers are slow to work with
			line.dulled = 0
		}
		line.samples[line.at] = float32(dry + line.dulled*feedback)
		line.at = (line.at + 1) % len(line.samples)
		sample[i%2] += line.dulled * wet
	}
	return sample
}
