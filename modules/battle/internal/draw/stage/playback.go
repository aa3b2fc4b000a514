package stage

import (
	"math"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
)

// Playback moves through a timeline in real time. At its end it plays new phases.
type Playback struct {
	Timeline *timeline.Timeline
	Clock    game.Clock
	// Orders are given with the next phase. If that was played before, the timeline branches.
	Orders []battle.Command

	begun           int // phases, the one being shown included
	script, earlier *Script
	heard           float64 // the time in the phase up to which sounds have been played
	finale          float64
}

// NewPlayback starts at the beginning of a timeline.
func NewPlayback(t *timeline.Timeline) *Playback {
	p := &Playback{Timeline: t, Clock: game.NewClock(PhaseSeconds*time.Second, 0.25, 0.5, 1, 2, 4, 16)}
	p.Seek(0)
	return p
}

// Begun returns how many phases have begun, the one being shown included.
func (p *Playback) Begun() int { return p.begun }

// Position returns how many phases have been shown, as Seek takes it.
func (p *Playback) Position() float64 { return float64(p.begun) - 1 + p.Clock.Fraction() }

// Frame returns the phase being shown, or nil before the first.
func (p *Playback) Frame() *timeline.Frame {
	if p.begun == 0 {
		return nil
	}
	return p.Timeline.Frames()[p.begun-1]
}

// Moment returns the present instant.
func (p *Playback) Moment() *Moment { return p.script.At(p.Clock.Fraction()+p.finale, p.earlier) }

// InLastPhase reports whether the phase being shown ends the battle.
func (p *Playback) InLastPhase() bool { return p.script.After.Result.Over() }

// Finale returns how much of the battle's end has been shown, from 0 to 1.
func (p *Playback) Finale() float64 { return p.finale / FinaleLength }

// Seek goes to a position that has been played. At the end of the battle it skips the finale.
func (p *Playback) Seek(position float64) {
	position = min(max(position, 0), float64(p.Timeline.Len()))
	if begun := int(math.Ceil(position)); p.script == nil || begun != p.begun || p.script.After != p.Timeline.State(begun) {
		p.begun, p.script, p.earlier, p.Orders = begun, p.scriptOf(begun), p.scriptOf(max(begun-1, 0)), nil
	}
	p.Clock.SetFraction(position - float64(p.begun) + 1)
	p.heard, p.finale = p.Clock.Fraction(), 0
	if p.InLastPhase() && p.heard == 1 {
		p.finale = FinaleLength
	}
}

func (p *Playback) scriptOf(begun int) *Script {
	if begun == 0 {
		return NewScript(p.Timeline.State(0), nil, p.Timeline.State(0))
	}
	frame := p.Timeline.Frames()[begun-1]
	return NewScript(frame.Before, frame.Events, frame.After)
}

// Update moves on by some real time, and sounds what it passes. The mixer may be nil.
func (p *Playback) Update(elapsed time.Duration, mixer *audio.Mixer) {
	for range p.Clock.Advance(elapsed) {
		p.script.Play(mixer, p.heard, 1)
		p.heard = 1
		if p.InLastPhase() {
			p.Clock.SetFraction(1)
			break
		}
		p.beginPhase()
	}
	p.script.Play(mixer, p.heard, p.Clock.Fraction())
	p.heard = p.Clock.Fraction()
	if p.InLastPhase() && p.heard == 1 {
		// The finale plays even in a pause, and never so fast that it is missed.
		p.finale = min(p.finale+elapsed.Seconds()/PhaseSeconds*min(max(p.Clock.Speed, 1), 2), FinaleLength)
	}
}

func (p *Playback) beginPhase() {
	if len(p.Orders) > 0 && p.begun < p.Timeline.Len() {
		p.Timeline.Finish() // so that there are two whole futures to compare
		p.Timeline = p.Timeline.Branch(p.begun)
	}
	if p.begun == p.Timeline.Len() {
		p.Timeline.Advance(p.Orders...)
	}
	p.begun++
	p.script, p.earlier, p.heard, p.Orders = p.scriptOf(p.begun), p.script, -1, nil
}
