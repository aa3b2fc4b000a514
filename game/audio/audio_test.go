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
	got := math.Float32frombits(binary.LittleEndian.Uint32(data[8*300:]))
	if n != len(data) || err != nil || got != float32(samples[300][0]) || got == 0 {
		t.Errorf("read %d bytes, %v; sample %v against %v", n, err, got, samples[300][0])
	}
}

// power returns the mean square of the left channel, and that of its steps, which grows with its high notes.
func power(samples [][2]float64) (all, high float64) {
	for i := 1; i < len(samples); i++ {
		step := samples[i][0] - samples[i-1][0]
		all, high = all+samples[i][0]*samples[i][0], high+step*step
	}
	return all / float64(len(samples)), high / float64(len(samples))
}

func TestAFarSoundIsQuieterAndDuller(t *testing.T) {
	hiss := audio.NewCue(audio.Tone{Wave: audio.Noise, Pitch: 4000, Length: 0.3, Gain: 0.2})
	hear := func(place audio.Place) (loudness, brightness, balance float64) {
		m := mixer(1, 0)
		m.PlayFrom(hiss, place)
		samples, left, right := mix(m, 0.3)
		all, high := power(samples)
		return all, high / all, left / right
	}
	nearLoudness, nearBrightness, _ := hear(audio.Place{})
	farLoudness, farBrightness, _ := hear(audio.Place{Distance: 1})
	if farLoudness > nearLoudness/8 || farLoudness == 0 || farBrightness > nearBrightness/8 {
		t.Errorf("near: %g loud, %g bright; far: %g, %g", nearLoudness, nearBrightness, farLoudness, farBrightness)
	}
	if _, _, balance := hear(audio.Place{Pan: -0.7}); balance < 3 {
		t.Errorf("a sound on the left is %.1f times as loud there", balance)
	}
}

func TestTheScoreFollowsTheDanger(t *testing.T) {
	hear := func(danger float64, thenLeftAlone bool) (all, high float64) {
		m := mixer(1, 1)
		for second := range 18 {
			if second < 6 || !thenLeftAlone {
				m.SetDanger(danger)
			}
			mix(m, 1)
		}
		samples, _, _ := mix(m, 0.9)
		return power(samples)
	}
	calm, _ := hear(0, false)
	some, someHigh := hear(0.55, false)
	_, direHigh := hear(1, false)
	after, _ := hear(0.55, true)
	if some < calm*1.3 || direHigh < someHigh*1.2 || after > calm*1.02 {
		t.Errorf("power: calm %g, in danger %g, after it %g; high notes %g, and in dire need %g",
			calm, some, after, someHigh, direHigh)
	}
}
