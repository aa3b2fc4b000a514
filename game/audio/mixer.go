package audio

import (
	"encoding/binary"
	"math"
	"slices"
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
	world         beep.Mixer // the voices that have a place, and so an echo
	echo          echo
	duck          float64 // how far the score has stepped back for a loud sound
	score         score
	volume, music float64
	squeeze       float64 // how much the limiter is holding back, from 0 to 1
	now           int64   // samples streamed so far
	lastPlayed    map[*Cue]int64
	buffer, spare [][2]float64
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
	if m.admits(cue) {
		m.voices.Add(&effects.Pan{Streamer: cue.streamer(), Pan: pan})
	}
}

// PlayFrom starts a cue at a place in the world, which answers with an echo.
func (m *Mixer) PlayFrom(cue *Cue, place Place) {
	if m == nil || cue == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.admits(cue) {
		m.world.Add(place.carry(cue.streamer()))
	}
}

// admits reports whether a cue may start now, and notes that it does. A quarter of the voices are kept for heavy cues.
func (m *Mixer) admits(cue *Cue) bool {
	room := maxVoices
	if !cue.heavy {
		room -= maxVoices / 4
	}
	last, played := m.lastPlayed[cue]
	if m.volume == 0 || m.voices.Len()+m.world.Len() >= room || played && m.now-last < repeatGap {
		return false
	}
	if m.lastPlayed == nil {
		m.lastPlayed = map[*Cue]int64{}
	}
	m.lastPlayed[cue] = m.now
	return true
}

// SetDanger tells the score how things stand, from 0 (calm) to 1.
// Call it in every frame: left alone, the score calms down.
func (m *Mixer) SetDanger(danger float64) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.score.asked, m.score.askedUntil = danger, m.now+SampleRate
}

// Mix fills samples with what comes next, left and right.
func (m *Mixer) Mix(samples [][2]float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.voices.Stream(samples)
	m.spare = slices.Grow(m.spare[:0], len(samples))[:len(samples)]
	m.world.Stream(m.spare)
	for i, sample := range m.spare {
		heard := m.echo.answer(sample)
		samples[i] = [2]float64{samples[i][0] + heard[0], samples[i][1] + heard[1]}
	}
	if m.music*m.volume > 0 {
		for i, sample := range samples {
			m.duck = max(m.duck*(1-2.0/SampleRate), min(math.Abs(sample[0]+sample[1])-0.3, 0.7))
			music, loudness := m.score.next(m.now+int64(i)), m.music*(1-m.duck)
			samples[i] = [2]float64{sample[0] + music[0]*loudness, sample[1] + music[1]*loudness}
		}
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
