package game

import (
	"math"
	"time"

	"github.com/faiface/pixel"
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
		steps, c.owed = c.owed, 0
		if steps > 0 {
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
