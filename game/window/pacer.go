package window

import (
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/ui"
)

const (
	// restAfter outlasts the pauses within an animation.
	restAfter = 250 * time.Millisecond
	// restingFrame is how late a resting screen may show what it did not ask for, such as a chat line.
	restingFrame = 100 * time.Millisecond
	// After dozeAfter, frames are half as many, and input is asked for only once in dozingTick.
	dozeAfter, dozingTick = 2 * time.Second, 50 * time.Millisecond
)

// pacer lets a screen that stands still run fewer frames, until the player or the picture stirs.
type pacer struct {
	lastFrame, lastStir time.Time
	pointer             pixel.Vec
}

// due reports whether a frame should run now, and how much time it covers.
func (p *pacer) due(now time.Time, input ui.Input) (elapsed time.Duration, due bool) {
	if p.lastFrame.IsZero() {
		p.lastFrame, p.lastStir = now, now
	}
	if input.Pointer != p.pointer || acts(input) {
		p.pointer, p.lastStir = input.Pointer, now
	}
	elapsed = now.Sub(p.lastFrame)
	still := now.Sub(p.lastStir)
	if still > restAfter && elapsed < restingFrame || still > dozeAfter && elapsed < 2*restingFrame-dozingTick/2 {
		return 0, false
	}
	p.lastFrame = now
	return elapsed, true
}

// nap returns how long to wait before input is read again.
func (p *pacer) nap(now time.Time) time.Duration {
	if now.Sub(p.lastStir) < dozeAfter {
		return 0
	}
	return dozingTick
}

// stir notes that the last frame changed the picture.
func (p *pacer) stir() { p.lastStir = p.lastFrame }

func acts(input ui.Input) bool {
	var still ui.MouseButton
	return input.Left != still || input.Middle != still || input.Right != still || input.Wheel != pixel.Vec{} ||
		len(input.Strokes)+len(input.Held)+len(input.Text)+len(input.Dropped) > 0
}
