package gametest

import (
	"math"
	"time"

	"github.com/allhands/allhands/game/audio"
)

// Listen plays on for a while, at full volume and without the score, and returns the loudest sample.
func Listen(mixer *audio.Mixer, length time.Duration) (peak float64) {
	samples := make([][2]float64, int(length.Seconds()*audio.SampleRate))
	mixer.SetVolume(1, 0)
	mixer.Mix(samples)
	for _, sample := range samples {
		peak = max(peak, math.Abs(sample[0]), math.Abs(sample[1]))
	}
	return peak
}
