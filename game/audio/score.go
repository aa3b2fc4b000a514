package audio

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/allhands/allhands/game/dice"
)

const (
	stepSamples  = SampleRate * 3 / 16
	stepsPerBeat = 8
	stepsPerBar  = 64
	beatSamples  = stepSamples * stepsPerBeat
)

// A chord lasts a bar, and is given in semitones above the A at 110 Hz.
type chord [4]int

var (
	calmChords  = [...]chord{{0, 7, 14, 15}, {-4, 3, 12, 19}, {3, 10, 14, 19}, {-2, 5, 12, 14}}
	tenseChords = [...]chord{{0, 7, 12, 15}, {1, 8, 13, 17}, {0, 7, 15, 18}, {-1, 5, 11, 14}}
)

// score is the endless music. In calm it is slow chords with a few chimes. As danger rises a bass
// joins, then drums, and last a running figure over darker chords.
type score struct {
	notes []note
	chord chord
	// danger follows what was asked for, while the asking lasts.
	danger, asked float64
	askedUntil    int64
}

// note is a sine that swells and fades. Turning a complex number is its oscillator.
type note struct {
	wave, turn  complex128
	age, length int
	attack      int
	gain, pan   float64
	// bite adds the second and third harmonic.
	bite float64
	// fall is how much the pitch sinks with each sample, as a drum's does.
	fall complex128
}

// next returns the music's sample number now.
func (s *score) next(now int64) (sample [2]float64) {
	if now%stepSamples == 0 {
		s.follow(now)
		s.strike(int(now / stepSamples))
	}
	for i := range s.notes {
		value := s.notes[i].next()
		sample[0] += value * (1 - s.notes[i].pan)
		sample[1] += value * (1 + s.notes[i].pan)
	}
	return sample
}

// follow takes alarm within a few seconds, and calms down more slowly.
func (s *score) follow(now int64) {
	if now > s.askedUntil {
		s.asked = 0
	}
	s.danger += min(max(s.asked-s.danger, -0.025), 0.06)
}

// part returns how loudly a part plays that joins at a danger.
func (s *score) part(joins float64) float64 { return min(max((s.danger-joins)/0.15, 0), 1) }

func (s *score) strike(step int) {
	s.notes = slices.DeleteFunc(s.notes, func(n note) bool { return n.age >= n.length })
	if step%stepsPerBar == 0 || s.chord == (chord{}) {
		chords := &calmChords
		if s.danger > 0.6 {
			chords = &tenseChords
		}
		s.chord = chords[step/stepsPerBar%len(chords)]
		for i, semitones := range s.chord {
			pan := float64(i)*0.2 - 0.3
			s.add(semitones, note{attack: 3 * beatSamples, length: 11 * beatSamples, gain: 0.05, pan: pan})
		}
	}
	roll := dice.New(0, step/stepsPerBeat, 0, 0)
	if step%stepsPerBeat == 0 && roll.IntN(5) < 2 {
		s.add(s.chord[roll.IntN(len(s.chord))]+24, note{
			attack: SampleRate / 50, length: 2 * beatSamples, gain: 0.03 * (1 - s.part(0.5)),
			pan: float64(roll.IntN(11)-5) / 10,
		})
	}
	s.strikeRhythm(step)
}

func (s *score) strikeRhythm(step int) {
	const sharp = SampleRate / 200
	// Each pattern has a letter for each step of two beats.
	const bass, drum, figure = "x..x..x.x..x..xx", "x.....x.x....x..", "0213031202130323"
	at := step % len(bass)
	if bass[at] == 'x' {
		s.add(s.chord[0]-12, note{attack: sharp, length: stepSamples * 3 / 2, gain: 0.075 * s.part(0.12), bite: 0.7})
	}
	if drum[at] == 'x' {
		s.add(2, note{attack: sharp / 4, length: stepSamples, gain: 0.15 * s.part(0.38), fall: cmplx.Rect(1, -1.5e-6)})
	}
	if at%2 == 0 {
		s.add(55+at%4, note{attack: sharp / 8, length: stepSamples / 8, gain: 0.012 * s.part(0.45), pan: 0.4, bite: 1})
	}
	s.add(s.chord[figure[at]-'0']+12, note{
		attack: sharp, length: stepSamples * 3 / 2, gain: 0.034 * s.part(0.65), pan: float64(at%2) - 0.5, bite: 0.5,
	})
}

func (s *score) add(semitones int, n note) {
	if n.gain > 0 {
		pitch := 110 * math.Exp2(float64(semitones)/12)
		n.wave, n.turn = 1, cmplx.Rect(1, 2*math.Pi*pitch/SampleRate)
		s.notes = append(s.notes, n)
	}
}

func (n *note) next() float64 {
	if n.age >= n.length {
		return 0
	}
	n.age++
	n.wave *= n.turn
	if n.fall != 0 {
		n.turn *= n.fall
	}
	value, second := imag(n.wave), n.wave*n.wave
	value += n.bite * (imag(second)/2 + imag(second*n.wave)/3)
	return value * n.gain * min(float64(n.age)/float64(n.attack), float64(n.length-n.age)/float64(n.length-n.attack))
}
