package audio

import (
	"encoding/binary"
	"math"
	"sync"

	"github.com/faiface/beep"
	"github.com/faiface/beep/effects"
)

const (
	// maxVoices also bounds the memory that a mixer holds when nobody reads it.
	maxVoices = 24
	// repeatGap keeps one cue from piling up on itself at high game speeds.
	repeatGap = SampleRate * 70 / 1000
	// ceiling is the loudest sample that the limiter lets through.
	ceiling = 0.9
)

// Mixer plays cues over the score. It is safe for concurrent use. The zero Mixer is
// silent until [Mixer.SetVolume], and a nil one ignores Play.
type Mixer struct {
	mu            sync.Mutex
	voices        beep.Mixer
	score         score
	volume, music float64
	squeeze       float64 // how much the limiter is holding back, from 0 to 1
	now           int64   // samples streamed so far
	lastPlayed    map[*Cue]int64
	buffer        [][2]float64
}

// SetVolume sets the loudness of everything, and of the score within it, from 0 to 1.
func (m *Mixer) SetVolume(volume, music float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	// Squaring makes equal steps of a slider sound about equal.
	m.volume, m.music = volume*volume, music*music
}

// Play starts a cue in the middle.
func (m *Mixer) Play(cue *Cue) { m.PlayAt(cue, 0) }

// PlayAt starts a cue at a place from -1 (left) to 1 (right).
func (m *Mixer) PlayAt(cue *Cue, pan float64) {
	if m == nil || cue == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	last, played := m.lastPlayed[cue]
	if m.volume == 0 || m.voices.Len() >= maxVoices || played && m.now-last < repeatGap {
		return
	}
	if m.lastPlayed == nil {
		m.lastPlayed = map[*Cue]int64{}
	}
	m.lastPlayed[cue] = m.now
	m.voices.Add(&effects.Pan{Streamer: cue.streamer(), Pan: pan})
}

// Mix fills samples with what comes next, left and right.
func (m *Mixer) Mix(samples [][2]float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.voices.Stream(samples)
	if m.music*m.volume > 0 {
		m.score.addTo(samples, m.now, m.music)
	}
	m.now += int64(len(samples))
	for i, sample := range samples {
		// The limiter grips at once and lets go over about a fifth of a second.
		m.squeeze *= 1 - 5.0/SampleRate
		if peak := max(math.Abs(sample[0]), math.Abs(sample[1])) * m.volume; peak > ceiling {
			m.squeeze = max(m.squeeze, 1-ceiling/peak)
		}
		gain := m.volume * (1 - m.squeeze)
		samples[i] = [2]float64{sample[0] * gain, sample[1] * gain}
	}
}

// Read gives the mix as stereo little-endian float32. It never ends, and serves one reader.
func (m *Mixer) Read(p []byte) (int, error) {
	const frameBytes = 8
	count := len(p) / frameBytes
	if len(m.buffer) < count {
		m.buffer = make([][2]float64, count)
	}
	m.Mix(m.buffer[:count])
	for i, sample := range m.buffer[:count] {
		binary.LittleEndian.PutUint32(p[i*frameBytes:], math.Float32bits(float32(sample[0])))
		binary.LittleEndian.PutUint32(p[i*frameBytes+4:], math.Float32bits(float32(sample[1])))
	}
	return count * frameBytes, nil
}
