package game

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
)

// Instant is a speed at which [Clock.Advance] always asks for [MostSteps].
const Instant = math.MaxFloat64

// MostSteps is the most that [Clock.Advance] asks for. A scene that offers [Instant] should
// stop taking them once its frame's time is spent.
const MostSteps = 100_000

// Clock turns real time into whole steps of a game. A higher speed means more steps, never
// longer ones. A step is taken at once and then shown, while Fraction runs from 0 to 1.
type Clock struct {
	Paused bool
	// Speed is one of the clock's speeds.
	Speed float64

	stepLength time.Duration
	speeds     []float64
	remaining  float64 // the share of the present step that is still to be shown
	stepping   bool
	owed       int
}

// NewClock returns a running clock at speed 1, on which a step lasts stepLength.
// The speeds to choose from must ascend.
func NewClock(stepLength time.Duration, speeds ...float64) Clock {
	return Clock{Speed: 1, stepLength: stepLength, speeds: speeds}
}

// Advance returns how many steps to take now.
func (c *Clock) Advance(elapsed time.Duration) (steps int) {
	passed := min(elapsed.Seconds()/c.stepLength.Seconds()*c.Speed, MostSteps)
	if c.Paused {
		if steps, c.owed = c.owed, 0; steps > 0 {
			c.remaining = 1
		}
		if c.stepping {
			c.remaining = max(c.remaining-passed, 0)
			c.stepping = c.remaining > 0
		}
		return steps
	}
	c.stepping, c.owed = false, 0
	c.remaining -= passed
	due := math.Ceil(max(-c.remaining, 0))
	c.remaining += due
	return int(due)
}

// Fraction returns how much of the last step has been shown, from 0 to 1.
func (c *Clock) Fraction() float64 { return 1 - c.remaining }

// SetFraction says how much of the last step has been shown. Set 1 after a jump or a restart.
func (c *Clock) SetFraction(fraction float64) {
	c.remaining, c.stepping, c.owed = 1-pixel.Clamp(fraction, 0, 1), false, 0
}

// Step pauses at the end of the step being shown. If that has ended, or Step was
// already asked for, it takes one more.
func (c *Clock) Step() {
	if c.remaining == 0 || c.stepping {
		c.owed++
	}
	c.Paused, c.stepping = true, true
}

// ControlsWidth returns the width that suits [Clock.Controls].
func (c *Clock) ControlsWidth() float64 { return float64(len(c.speeds)+2)*42 - 4 }

// Controls draws Pause, Step and the speeds in r, and answers Space, ".", "[" and "]".
func (c *Clock) Controls(u *ui.UI, r art.Rect) {
	slot := func(i int) art.Rect { return r.Column(i, len(c.speeds)+2, 4) }
	pause := ui.Button{Icon: ui.IconPause, Tip: u.T("clock.pause")}
	if c.Paused {
		pause = ui.Button{Icon: ui.IconPlay, Tip: u.T("clock.play"), Selected: true, Color: art.Amber}
	}
	if u.Button(slot(0), pause) || !u.Navigating() && u.Pressed(ui.KeySpace) {
		c.Paused = !c.Paused
	}
	if u.Button(slot(1), ui.Button{Icon: ui.IconStep, Tip: u.T("clock.step")}) || u.Typed('.') {
		c.Step()
	}
	chosen := slices.Index(c.speeds, c.Speed)
	if u.Typed('[') {
		chosen = max(chosen-1, 0)
	}
	if u.Typed(']') {
		chosen = min(chosen+1, len(c.speeds)-1)
	}
	for i, speed := range c.speeds {
		button := speedButton(u, speed)
		button.Selected = i == chosen
		if u.Button(slot(i+2), button) || i == chosen {
			c.Speed, chosen = speed, i
		}
	}
}

func speedButton(u *ui.UI, speed float64) ui.Button {
	button := ui.Button{Tip: u.T("clock.speed")}
	switch speed {
	case Instant:
		button = ui.Button{Icon: ui.IconSkip, Tip: u.T("clock.instant")}
	case 0.25:
		button.Label = "¼×"
	case 0.5:
		button.Label = "½×"
	default:
		button.Label = strconv.Itoa(int(speed)) + "×"
	}
	return button
}
