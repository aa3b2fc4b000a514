package audio

import (
	"math"
	"math/cmplx"

	"github.com/allhands/allhands/game/dice"
)

const (
	beatSamples = SampleRate * 3 / 2
	beatsPerBar = 8
)

// chords are the score's harmony, a bar each, in semitones above the A at 110 Hz.
var chords = [...][4]int{{0, 7, 14, 15}, {-4, 3, 12, 19}, {3, 10, 14, 19}, {-2, 5, 12, 14}}

// score is the endless ambient music: slow chords, and now and then a chime from them.
type score struct {
	notes []note
}

// note is a sine that swells and fades. Turning a complex number is its oscillator.
type note struct {
	wave, turn  complex128
	age, length int
	attack      int
	gain, pan   float64
}

// addTo mixes in the music that begins at sample now.
func (s *score) addTo(samples [][2]float64, now int64, loudness float64) {
	for i := range samples {
		if at := now + int64(i); at%beatSamples == 0 {
			s.strike(int(at / beatSamples))
		}
		for n := range s.notes {
			note := &s.notes[n]
			value := note.next() * loudness
			samples[i][0] += value * (1 - note.pan)
			samples[i][1] += value * (1 + note.pan)
		}
	}
}

func (s *score) strike(beat int) {
	sounding := s.notes[:0]
	for _, note := range s.notes {
		if note.age < note.length {
			sounding = append(sounding, note)
		}
	}
	s.notes = sounding

	chord := chords[beat/beatsPerBar%len(chords)]
	if beat%beatsPerBar == 0 {
		for i, semitones := range chord {
			s.notes = append(s.notes, newNote(semitones, 3*beatSamples, 11*beatSamples, 0.05, float64(i)*0.2-0.3))
		}
	}
	if roll := dice.New(0, beat, 0, 0); roll.IntN(5) < 2 {
		s.notes = append(s.notes, newNote(chord[roll.IntN(len(chord))]+24, SampleRate/50, 2*beatSamples, 0.03, float64(roll.IntN(11)-5)/10))
	}
}

func newNote(semitones, attack, length int, gain, pan float64) note {
	pitch := 110 * math.Exp2(float64(semitones)/12)
	return note{wave: 1, turn: cmplx.Rect(1, 2*math.Pi*pitch/SampleRate), attack: attack, length: length, gain: gain, pan: pan}
}

func (n *note) next() float64 {
	if n.age >= n.length {
		return 0
	}
	n.age++
	n.wave *= n.turn
	return imag(n.wave) * n.gain * min(float64(n.age)/float64(n.attack), float64(n.length-n.age)/float64(n.length-n.attack))
}
