package play

import (
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

var (
	resultSounds = map[rover.Result]*audio.Cue{
		rover.Moved: audio.NewCue(audio.Tone{
			Wave: audio.Buzz, Pitch: 90, EndPitch: 120, Length: 0.2, Attack: 0.05, Gain: 0.07,
		}),
		rover.Slipped: audio.NewCue(audio.Tone{
			Wave: audio.Noise, Pitch: 700, EndPitch: 200, Length: 0.25, Gain: 0.14,
		}),
		rover.OffMap:  audio.NewCue(audio.Tone{Wave: audio.Sine, Pitch: 130, EndPitch: 70, Length: 0.14, Gain: 0.22}),
		rover.NoPower: audio.NewCue(audio.Tone{Wave: audio.Reed, Pitch: 260, EndPitch: 150, Length: 0.18, Gain: 0.1}),
		rover.Scanned: audio.NewCue(audio.Tone{
			Wave: audio.Sine, Pitch: 880, EndPitch: 1320, Length: 0.26, Gain: 0.06,
		}),
		rover.Collected: audio.Melody(audio.Bell, 0.18, 0.07, 784, 988, 1319),
		rover.NoSample:  audio.Melody(audio.Reed, 0.07, 0.05, 330, 330),
		rover.Waited: audio.NewCue(audio.Tone{
			Wave: audio.Sine, Pitch: 392, EndPitch: 440, Length: 0.09, Attack: 0.02, Gain: 0.035,
		}),
	}
	endingSounds = map[rover.Ending]*audio.Cue{
		rover.Drowned: audio.NewCue(
			audio.Tone{Wave: audio.Noise, Pitch: 2400, EndPitch: 300, Length: 0.6, Gain: 0.22},
			audio.Tone{Wave: audio.Sine, Pitch: 420, EndPitch: 110, Start: 0.1, Length: 0.5, Gain: 0.18}),
		rover.Irradiated: audio.Melody(audio.Buzz, 0.12, 0.14, 311, 294, 220),
		rover.OutOfTime:  audio.Melody(audio.Bell, 0.16, 0.2, 440, 440, 330),
		rover.Stalled:    audio.Melody(audio.Reed, 0.11, 0.11, 294, 330, 294, 330, 220),
		rover.RuleError:  audio.Melody(audio.Reed, 0.13, 0.1, 233, 220),
		rover.Completed:  audio.Melody(audio.Bell, 0.2, 0.14, 523, 659, 784, 1047, 784, 1047, 1319),
	}
	levelSound = audio.Melody(audio.Bell, 0.2, 0.1, 523, 659, 784, 1047)
	stormSound = audio.NewCue(audio.Tone{
		Wave: audio.Noise, Pitch: 400, EndPitch: 1400, Length: 0.4, Attack: 0.15, Gain: 0.16,
	})
	radiationSound  = audio.Melody(audio.Noise, 0.09, 0.018, 5000, 4000, 6000, 4500, 5500)
	breakpointSound = audio.Melody(audio.Sine, 0.12, 0.06, 660, 495)
)

// loudness ranks turns, since of many in one frame only one is heard: routine, mishaps, samples, levels.
func loudness(turn pilot.Turn) int {
	switch {
	case turn.Cleared:
		return 3
	case turn.Result == rover.Collected:
		return 2
	case turn.Result == rover.Moved || turn.Result == rover.Scanned || turn.Result == rover.Waited:
		return 0
	}
	return 1
}

func (s *Screen) sound(turn pilot.Turn) {
	const fastest = 4 // above this speed, only what matters is heard
	mixer, pan := s.app.Sound, float64(turn.To.X-rover.Size/2)/rover.Size
	switch {
	case s.run.Over():
		mixer.Play(endingSounds[s.run.World.Ending])
	case turn.Cleared:
		mixer.Play(levelSound)
	case s.clock.Speed > fastest && !s.clock.Paused && turn.Result != rover.Collected:
	case turn.Blown:
		mixer.PlayAt(stormSound, pan)
	case turn.Irradiated:
		mixer.PlayAt(radiationSound, pan)
		fallthrough
	default:
		mixer.PlayAt(resultSounds[turn.Result], pan)
	}
}
