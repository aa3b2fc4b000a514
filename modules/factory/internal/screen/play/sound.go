package play

import (
	"time"

	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/beat"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

func glide(wave audio.Wave, from, to, length, gain float64) audio.Tone {
	return audio.Tone{Wave: wave, Pitch: from, EndPitch: to, Length: length, Attack: length / 8, Gain: gain}
}

var (
	promptSound = audio.Melody(audio.Bell, 0.1, 0.08, 523, 784)
	hurrySound  = audio.NewCue(glide(audio.Bell, 1175, 1175, 0.08, 0.12))
	takeSound   = audio.NewCue(glide(audio.Sine, 520, 360, 0.08, 0.14))
	flipSound   = audio.NewCue(glide(audio.Noise, 1800, 5000, 0.09, 0.1))
	// Filling the registers plays a rising scale.
	placeSounds = func() (cues [board.PhaseCount]*audio.Cue) {
		for i, pitch := range [...]float64{392, 440, 494, 587, 659} {
			cues[i] = audio.NewCue(glide(audio.Bell, pitch, pitch, 0.14, 0.14),
				glide(audio.Noise, 2500, 1200, 0.04, 0.08))
		}
		return cues
	}()
	// booSound is a crowd: low voices that start a little apart and sink.
	booSound = func() *audio.Cue {
		voices := []audio.Tone{{Wave: audio.Noise, Pitch: 420, EndPitch: 260, Length: 1.4, Attack: 0.3, Gain: 0.14}}
		for i, pitch := range []float64{118, 131, 147, 162, 181, 204, 233, 262} {
			voices = append(voices, audio.Tone{
				Wave: audio.Reed, Pitch: pitch, EndPitch: pitch * 0.76, Start: 0.035 * float64(i*5%8), Length: 1.3,
				Attack: 0.22, Gain: 0.04,
			})
		}
		return audio.NewCue(voices...)
	}()

	// cheerSound is a fanfare over the same crowd, rising.
	cheerSound = func() *audio.Cue {
		voices := []audio.Tone{{Wave: audio.Noise, Pitch: 900, EndPitch: 2200, Length: 2.6, Attack: 0.5, Gain: 0.13}}
		for i, pitch := range []float64{392, 523, 659, 784, 659, 784, 1047} {
			voices = append(voices, audio.Tone{
				Wave: audio.Reed, Pitch: pitch, EndPitch: pitch, Start: 0.16 * float64(i), Length: 0.3 + float64(i/6),
				Attack: 0.02, Gain: 0.11,
			})
		}
		return audio.NewCue(voices...)
	}()
	fallSound  = audio.NewCue(glide(audio.Sine, 900, 110, 0.8, 0.18))
	crushSound = audio.NewCue(glide(audio.Sine, 110, 50, 0.2, 0.2), glide(audio.Noise, 700, 200, 0.12, 0.1))

	soundsByKind = map[factory.EventKind]*audio.Cue{
		factory.Blocked: audio.NewCue(glide(audio.Sine, 150, 80, 0.14, 0.24),
			glide(audio.Noise, 1400, 500, 0.06, 0.12)),
		factory.Locked: audio.Melody(audio.Reed, 0.1, 0.07, 294, 196),
		factory.Destroyed: audio.NewCue(glide(audio.Noise, 1500, 120, 0.9, 0.42),
			glide(audio.Sine, 100, 36, 0.7, 0.3)),
		factory.Archived:   audio.NewCue(glide(audio.Bell, 988, 988, 0.12, 0.06)),
		factory.Touched:    audio.Melody(audio.Bell, 0.16, 0.08, 659, 831, 988),
		factory.Repaired:   audio.Melody(audio.Sine, 0.1, 0.05, 880, 1109, 1319),
		factory.BecameReal: audio.NewCue(glide(audio.Sine, 330, 660, 0.25, 0.08)),
		factory.Placed:     audio.Melody(audio.Bell, 0.2, 0.12, 523, 659, 784, 1047, 784, 1047),
	}
	soundsByCause = map[factory.Cause]*audio.Cue{
		factory.ByCard: audio.NewCue(glide(audio.Reed, 130, 175, 0.2, 0.07)),
		factory.ByPush: audio.NewCue(glide(audio.Buzz, 190, 120, 0.16, 0.1),
			glide(audio.Noise, 2200, 700, 0.08, 0.12)),
		factory.ByBelt: audio.NewCue(glide(audio.Noise, 300, 420, 0.24, 0.14),
			glide(audio.Buzz, 62, 66, 0.24, 0.05)),
		factory.ByExpress: audio.NewCue(glide(audio.Noise, 520, 900, 0.22, 0.12),
			glide(audio.Buzz, 92, 104, 0.22, 0.05)),
		factory.ByPusher: audio.NewCue(glide(audio.Noise, 4200, 900, 0.2, 0.14),
			glide(audio.Sine, 170, 90, 0.1, 0.16)),
		factory.ByGear:  audio.Melody(audio.Reed, 0.05, 0.045, 420, 380, 420, 380),
		factory.ByLaser: audio.NewCue(glide(audio.Buzz, 620, 480, 0.3, 0.08)),
		factory.ByShot:  audio.NewCue(glide(audio.Reed, 1500, 380, 0.2, 0.1)),
	}
	turnSound = audio.NewCue(glide(audio.Reed, 260, 340, 0.16, 0.05))
)

func soundOf(e factory.Event) *audio.Cue {
	switch {
	case e.Kind == factory.Destroyed && falls(e):
		return fallSound
	case wins(e):
		return cheerSound
	case e.Kind == factory.Turned && e.Cause == factory.ByCard:
		return turnSound
	case soundsByKind[e.Kind] != nil:
		return soundsByKind[e.Kind]
	}
	return soundsByCause[e.Cause]
}

// sound plays a beat's sounds, each once, from the side of the view on which it happens.
func (s *Screen) sound(b *beat.Beat) {
	if b.Opens {
		s.mixer.Play(flipSound)
	} else if b.Machine == factory.ByCrusher {
		s.mixer.Play(crushSound)
	}
	played := map[*audio.Cue]bool{nil: true}
	for _, event := range b.Events {
		if cue := soundOf(event); !played[cue] {
			played[cue] = true
			offset := (draw.Centre(b.After[event.Seat].Pos).X - s.viewer.Centre.X) * s.viewer.Zoom
			s.mixer.PlayAt(cue, max(-0.7, min(offset/max(s.viewer.Viewport.W, 1), 0.7)))
		}
	}
}

// tickDown counts the last seconds aloud for someone who still has to answer.
func (s *Screen) tickDown(hadLeft time.Duration) {
	const from = 10 * time.Second
	left := s.state.TimeLeft
	if s.state.Timed && left < from && left/time.Second < hadLeft/time.Second && s.asked() != nil {
		s.mixer.Play(hurrySound)
	}
}
