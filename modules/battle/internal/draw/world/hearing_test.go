package world

import (
	"encoding/binary"
	"flag"
	"math"
	"os"
	"testing"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/modules/battle/internal/draw/sound"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
)

var soundFile = flag.String("sound", "", "also write the battle's sound to this file, as raw stereo float64")

// listen returns the sound of a battle's last phases, at full volume.
func (s *screening) listen(phases int, music float64) (samples [][2]float64) {
	var mixer audio.Mixer
	mixer.SetVolume(1, music)
	s.scripts = s.scripts[max(len(s.scripts)-phases-1, 0):]
	chunk, heard := make([][2]float64, int(frameLength.Seconds()*audio.SampleRate)), -1.0
	s.play(phases, func(m *stage.Moment, _ *art.Frame) {
		for _, cue := range m.Between(heard, m.Time) {
			s.Hear(&mixer, m, &cue)
		}
		heard = m.Time
		if heard == 1 {
			heard = -1
		}
		mixer.SetDanger(m.Danger())
		mixer.Mix(chunk)
		samples = append(samples, chunk...)
	})
	tail := make([][2]float64, 3*audio.SampleRate)
	mixer.Mix(tail)
	return append(samples, tail...)
}

func TestABattleSoundsFullAndNeverClips(t *testing.T) {
	phases := 10
	if *soundFile != "" {
		phases = 1000
	}
	samples := screen(t, "frigate", "destroyer", 11).listen(phases, 0.8)
	var peak, all, low, apart, smooth float64
	for _, s := range samples {
		middle, side := (s[0]+s[1])/2, (s[0]-s[1])/2
		smooth += (middle - smooth) * 2 * math.Pi * 150 / audio.SampleRate
		peak, all, low, apart = max(peak, math.Abs(s[0]), math.Abs(s[1])), all+middle*middle, low+smooth*smooth,
			apart+side*side
	}
	loudness := math.Sqrt(all / float64(len(samples)))
	if peak > 0.91 || peak < 0.4 || loudness < 0.03 || loudness > 0.2 || low < 0.2*all || apart < 0.02*all {
		t.Errorf("peak %.2f, loudness %.3f, of which %.2f is low and %.2f from the sides", peak, loudness, low/all, apart/all)
	}
	if *soundFile != "" {
		writeSound(t, samples)
	}
}

func writeSound(t *testing.T, samples [][2]float64) {
	data, err := binary.Append(nil, binary.LittleEndian, samples)
	if err == nil {
		err = os.WriteFile(*soundFile, data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestEachWeaponHasItsOwnSound(t *testing.T) {
	heard := map[*audio.Cue]bool{sound.Launch: true, sound.Flak: true}
	for kind := range ship.Kinds {
		if kind.Shoots() && (shotSounds[kind] == nil || heard[shotSounds[kind]]) {
			t.Errorf("%v has no sound of its own", kind)
		}
		heard[shotSounds[kind]] = true
	}
}
