package play

import (
	"testing"
	"time"

	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

func TestEachEventHasAShortSoftSoundOfItsOwn(t *testing.T) {
	cues := []*audio.Cue{levelSound, stormSound, radiationSound, breakpointSound}
	for result := range rover.Halted {
		cues = append(cues, resultSounds[result])
	}
	for _, ending := range rover.Endings() {
		cues = append(cues, endingSounds[ending])
	}
	heard := map[float64]bool{}
	for i, cue := range cues {
		var mixer audio.Mixer
		mixer.SetVolume(1, 0)
		mixer.Play(cue)
		peak := gametest.Listen(&mixer, 2*time.Second)
		if rest := gametest.Listen(&mixer, time.Second); peak < 0.01 || peak > 0.6 || rest > 0 || heard[peak] {
			t.Errorf("cue %d peaks at %.3f, and at %.3f two seconds on; heard before: %t", i, peak, rest, heard[peak])
		}
		heard[peak] = true
	}
}

func TestAtHighSpeedOnlyWhatMattersIsHeard(t *testing.T) {
	d, s := start(t, lang.English, 4)
	gametest.Listen(d.App.Sound, time.Second)
	d.Wait(time.Second)
	if gametest.Listen(d.App.Sound, time.Second) == 0 {
		t.Error("the rover drives in silence")
	}
	s.clock.Speed = 16
	for result, want := range map[rover.Result]bool{rover.Moved: false, rover.Scanned: false, rover.Collected: true} {
		s.sound(pilot.Turn{Outcome: rover.Outcome{Result: result}})
		if heard := gametest.Listen(d.App.Sound, 2*time.Second) > 0; heard != want {
			t.Errorf("result %d is heard: %t", result, heard)
		}
	}
}
