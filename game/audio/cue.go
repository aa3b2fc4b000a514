// Package audio synthesises and mixes the game's sound. It opens no device: whoever has
// one reads the [Mixer], and without one the game plays on in silence.
package audio

import (
	"math"
	"slices"
	"sync"

	"github.com/faiface/beep"

	"github.com/allhands/allhands/game/dice"
)

// SampleRate is the number of samples a second.
const SampleRate = 44100

// Wave is a tone's timbre.
type Wave uint8

// The timbres, from soft to rough.
const (
	Sine  Wave = iota
	Bell       // a sine with a few clear overtones
	Reed       // hollow, like a softened square wave
	Buzz       // bright, like a softened sawtooth
	Noise      // its pitch is the cut-off of a low-pass filter
)

// Tone is one part of a cue. It swells for Attack and then dies away. Times are in seconds.
type Tone struct {
	Wave Wave
	// Pitch is in hertz. The tone glides to EndPitch, if that is given.
	Pitch, EndPitch       float64
	Start, Length, Attack float64
	// Gain is from 0 to 1. About 0.1 suits a frequent sound, and 0.5 an explosion.
	Gain float64
	// Flutter is how many times a second the tone throbs, if at all.
	Flutter float64
}

// Cue is a short sound. Make it once, as a package variable; it is synthesised on first use.
type Cue struct {
	samples func() []float32
	heavy   bool
}

// NewCue returns the sound of tones played together.
func NewCue(tones ...Tone) *Cue {
	heavy := slices.ContainsFunc(tones, func(t Tone) bool { return t.Gain >= 0.2 })
	return &Cue{heavy: heavy, samples: sync.OnceValue(func() []float32 {
		length := 0.0
		for _, tone := range tones {
			length = max(length, tone.Start+tone.Length)
		}
		samples := make([]float32, int(length*SampleRate)+1)
		for _, tone := range tones {
			tone.addTo(samples[int(tone.Start*SampleRate):])
		}
		return samples
	})}
}

// Prepare synthesises a long cue ahead of its first use. It may be called in the background.
func (c *Cue) Prepare() { c.samples() }

// Melody returns a cue of pitches played one after another, gap seconds apart.
func Melody(wave Wave, gain, gap float64, pitches ...float64) *Cue {
	tones := make([]Tone, len(pitches))
	for i, pitch := range pitches {
		tones[i] = Tone{Wave: wave, Pitch: pitch, Start: gap * float64(i), Length: gap * 3, Gain: gain}
	}
	return NewCue(tones...)
}

func (t Tone) addTo(samples []float32) {
	count := min(int(t.Length*SampleRate), len(samples))
	attack := max(t.Attack, 0.004) * SampleRate // a sudden start would click
	pitch, glide := t.Pitch, 1.0
	if t.EndPitch > 0 {
		glide = math.Pow(t.EndPitch/t.Pitch, 1/float64(count))
	}
	hiss := dice.New(0, 0, 0, 0)
	var phase, rough, smooth float64
	for i := range count {
		turn := 2 * math.Pi * pitch / SampleRate
		phase, pitch = phase+turn, pitch*glide
		var value float64
		if t.Wave == Noise {
			pass := min(turn, 1)
			rough += (float64(hiss.IntN(2001)-1000)/1000 - rough) * pass
			smooth += (rough - smooth) * pass
			value = smooth * 1.4 / math.Sqrt(pass)
		} else {
			value = t.Wave.at(phase)
		}
		if t.Flutter > 0 {
			value *= 0.6 + 0.4*math.Cos(2*math.Pi*t.Flutter*float64(i)/SampleRate)
		}
		left := 1 - float64(i)/float64(count)
		samples[i] += float32(value * t.Gain * min(float64(i)/attack, 1) * left * left)
	}
}

// overtones holds the strength of each harmonic of the pitched waves.
var overtones = [...][]float64{
	Sine: {1},
	Bell: {0.72, 0.2, 0, 0.08},
	Reed: {0.8, 0, 0.24, 0, 0.1},
	Buzz: {0.6, 0.3, 0.18, 0.11, 0.06},
}

func (w Wave) at(phase float64) (value float64) {
	for i, strength := range overtones[w] {
		if strength > 0 {
			value += strength * math.Sin(phase*float64(i+1))
		}
	}
	return value
}

// streamer plays the cue once.
func (c *Cue) streamer() beep.Streamer {
	rest := c.samples()
	return beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		n := min(len(out), len(rest))
		for i, sample := range rest[:n] {
			out[i] = [2]float64{float64(sample), float64(sample)}
		}
		rest = rest[n:]
		return n, n > 0
	})
}
