package audio_test

import (
	"encoding/binary"
	"math"
	"testing"

	"github.com/allhands/allhands/game/audio"
)

// mix returns the next seconds of sound and the peak of each channel.
func mix(m *audio.Mixer, seconds float64) (samples [][2]float64, left, right float64) {
	samples = make([][2]float64, int(seconds*audio.SampleRate))
	m.Mix(samples)
	for _, sample := range samples {
		left, right = max(left, math.Abs(sample[0])), max(right, math.Abs(sample[1]))
	}
	return samples, left, right
}

func mixer(volume, music float64) *audio.Mixer {
	m := &audio.Mixer{}
	m.SetVolume(volume, music)
	return m
}

var beep = audio.NewCue(audio.Tone{Pitch: 440, Length: 0.5, Gain: 0.4})

func TestACueHasItsPitchAndEnds(t *testing.T) {
	m := mixer(1, 0)
	m.Play(beep)
	samples, peak, _ := mix(m, 0.5)
	rises := 0
	for i := 1; i < len(samples); i++ {
		if samples[i-1][0] < 0 && samples[i][0] >= 0 {
			rises++
		}
	}
	if _, after, _ := mix(m, 0.1); rises < 219 || rises > 221 || peak < 0.35 || peak > 0.4 || after != 0 {
		t.Errorf("%d waves in half a second, peak %.2f, then %.2f", rises, peak, after)
	}
}

func TestManyCuesAtOnceNeverClip(t *testing.T) {
	m := mixer(1, 1)
	for i := range 100 {
		m.Play(audio.NewCue(audio.Tone{Wave: audio.Wave(i % 5), Pitch: 110, Length: 0.2, Gain: 1}))
	}
	if _, left, right := mix(m, 0.3); max(left, right) > 0.9001 || left < 0.8 {
		t.Errorf("the peaks are %.3f and %.3f", left, right)
	}
}

func TestARepeatedCueDoesNotPileUp(t *testing.T) {
	m := mixer(1, 0)
	for range 10 {
		m.Play(beep)
	}
	if _, peak, _ := mix(m, 0.1); peak > 0.4 {
		t.Errorf("the peak is %.2f", peak)
	}
}

func TestVolumeMuteAndPan(t *testing.T) {
	half, muted := mixer(0.5, 0), mixer(0, 1)
	half.PlayAt(beep, -0.5)
	muted.Play(beep)
	if _, left, right := mix(half, 0.1); left > 0.16 || right == 0 || left < 2*right {
		t.Errorf("at half volume, from the left: %.2f and %.2f", left, right)
	}
	if _, left, right := mix(muted, 0.1); left+right != 0 {
		t.Errorf("muted: %.2f and %.2f", left, right)
	}
}

func TestTheScoreIsQuietAndNeverStops(t *testing.T) {
	m := mixer(1, 1)
	for second := 0; second < 30; second += 2 {
		if _, peak, _ := mix(m, 2); peak < 0.01 || peak > 0.35 {
			t.Errorf("the peak from second %d is %.3f", second, peak)
		}
	}
}

func TestADeviceReadsWhatIsMixed(t *testing.T) {
	read, mixed := mixer(1, 0), mixer(1, 0)
	read.Play(beep)
	mixed.Play(beep)
	data := make([]byte, 8*441)
	n, err := read.Read(data)
	samples, _, _ := mix(mixed, 0.01)
	if got := math.Float32frombits(binary.LittleEndian.Uint32(data[8*300:])); n != len(data) || err != nil || got != float32(samples[300][0]) || got == 0 {
		t.Errorf("read %d bytes, %v; sample %v against %v", n, err, got, samples[300][0])
	}
}
