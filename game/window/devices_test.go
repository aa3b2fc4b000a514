//go:build !js

package window

import (
	"image"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheWindowFitsADenseMonitor(t *testing.T) {
	wanted := image.Pt(1280, 720)
	for _, scale := range []float64{1, 1.25, 1.5, 2, 3} {
		monitor := image.Pt(int(1920/scale), int(1080/scale))
		size, least := fit(wanted, monitor, scale)
		const frameAndTaskBar = 50
		if size.X > monitor.X || size.Y+frameAndTaskBar > monitor.Y || least.X > size.X || least.Y > size.Y {
			t.Errorf("at %v: %v, and at least %v, on %v", scale, size, least, monitor)
		}
		width, height := float64(size.X)*scale, float64(size.Y)*scale
		units := density(width, height, scale, false)
		if width/units < MinWidth || height/units < MinHeight-1e-9 || scale <= 1.25 && size != wanted {
			t.Errorf("at %v: %v holds %v×%v units", scale, size, width/units, height/units)
		}
	}
}

func TestOnlyACompactSceneIsLaidOutForAPhone(t *testing.T) {
	for _, phone := range []image.Point{{1170, 2532}, {2532, 1170}} {
		width, height := float64(phone.X), float64(phone.Y)
		if density(width, height, 3, true) != 3 || width/density(width, height, 3, false) < MinWidth {
			t.Errorf("on %v", phone)
		}
	}
}

func TestAClipboardThatHangsIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		owner, told, start := make(chan string), 0, time.Now()
		defer close(owner)
		clipboard := newSystemClipboard(func(error) bool {
			told++
			return true
		})
		clipboard.read = func() (string, error) { return <-owner, nil }
		if clipboard.Paste() != "" || told != 1 || time.Since(start) > time.Second {
			t.Errorf("told the player %d times, after %v", told, time.Since(start))
		}
	})
}
