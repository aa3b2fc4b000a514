package window

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/allhands/allhands/game/audio"
)

// soundLags returns the lengths of the device's buffer and of the player's. Under about 25 ms sound crackles.
func soundLags() (device, player time.Duration) {
	if runtime.GOOS == "js" {
		// A page on a home network takes only a power of two, as oto's default is, and mixes between frames.
		return 0, 160 * time.Millisecond
	}
	return 40 * time.Millisecond, 80 * time.Millisecond
}

// playSound feeds the mixer to the sound device, in the background because opening one can
// take a while. Without a device it does nothing, and the game plays on in silence.
// If the device goes away it calls lost, since oto can open only one in the life of a process.
func playSound(mixer *audio.Mixer, lost func()) (stop func()) {
	done := make(chan struct{})
	go func() {
		hushDriver()
		deviceLag, playerLag := soundLags()
		device, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: audio.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
			BufferSize: deviceLag, ApplicationName: "All Hands",
		})
		if err != nil {
			return
		}
		<-ready
		if device.Err() != nil {
			return
		}
		const bytesPerSample = 2 * 4
		player := device.NewPlayer(mixer)
		player.SetBufferSize(int(playerLag.Seconds()*audio.SampleRate) * bytesPerSample)
		player.Play()
		defer player.Pause()
		for device.Err() == nil {
			select {
			case <-done:
				return
			case <-time.After(time.Second):
			}
		}
		lost()
	}()
	return func() { close(done) }
}
