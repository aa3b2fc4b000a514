package art

import (
	"time"

	"github.com/faiface/pixel"
)

// Effects are shed while frames take longer than slowFrame, and come back while they are quicker than quickFrame.
// The gap between the two keeps the picture from swinging.
const (
	slowFrame  = 50 * time.Millisecond
	quickFrame = 30 * time.Millisecond
)

// pace follows how fast frames come.
type pace struct {
	usual time.Duration
	shed  float64
}

// NoteFrameTime tells the canvas how long a moving picture's last frame took. A window calls it.
func (c *Canvas) NoteFrameTime(took time.Duration) {
	p := &c.pace
	took = min(took, 2*slowFrame) // one stall is no trend
	p.usual += (took - p.usual) / 16
	if p.usual > slowFrame {
		p.shed += took.Seconds() / 3
	} else if p.usual < quickFrame {
		p.shed -= took.Seconds() / 10
	}
	p.shed = pixel.Clamp(p.shed, 0, 1)
}

// Richness is 1 while frames come quickly, and sinks to 0 while they do not.
// Thin out by it whatever only decorates.
func (c *Canvas) Richness() float64 { return 1 - c.pace.shed }
