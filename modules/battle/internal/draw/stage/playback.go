package stage

import (
	"math"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
)

// Playback moves through a timeline in real time. At its end it plays new phases.
type Playback struct {
	Timeline *timeline.Timeline
	Clock    game.Clock
	// Orders are given with the next phase. If that was played before, the timeline branches.
	Orders []battle.Command

	scripts []*Script // by the phases begun
	script  *Script
	begun   int     // phases, the one being shown included
	passed  float64 // the time in the phase up to which cues have been reported
	finale  float64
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
func (p *Playback) Frame() *battle.Frame {
	if p.begun == 0 {
		return nil
	}
	return p.script.Frame
}

// Moment returns the present instant.
func (p *Playback) Moment() *Moment { return p.script.At(p.Clock.Fraction() + p.finale) }

// InLastPhase reports whether the phase being shown ends the battle.
func (p *Playback) InLastPhase() bool { return p.script.After.Result.Over() }

// Finale returns how much of the battle's end has been shown, from 0 to 1.
func (p *Playback) Finale() float64 { return p.finale / FinaleLength }

// Seek goes to a position that has been played. At the end of the battle it skips the finale.
func (p *Playback) Seek(position float64) {
	position = min(max(position, 0), float64(p.Timeline.Len()))
	p.begun = int(math.Ceil(position))
	if script := p.Script(p.begun); script != p.script {
		p.script, p.Orders = script, nil
	}
	p.Clock.SetFraction(position - float64(p.begun) + 1)
	p.passed, p.finale = p.Clock.Fraction(), 0
	if p.InLastPhase() && p.passed == 1 {
		p.finale = FinaleLength
	}
}

// Script returns the script that ends when some phases of the timeline have been played.
func (p *Playback) Script(played int) *Script {
	t := p.Timeline
	if played < len(p.scripts) && p.scripts[played].After == t.State(played) {
		return p.scripts[played]
	}
	var script *Script
	if played == 0 {
		script = Opening(t.State(0))
	} else {
		script = p.Script(played - 1).Next(t.Frames()[played-1])
	}
	p.scripts = append(p.scripts[:played], script)
	return script
}

// Update moves on by some real time. It reports each cue that it passes, unless passing is nil.
func (p *Playback) Update(elapsed time.Duration, passing func(*Moment, *Cue)) {
	for range p.Clock.Advance(elapsed) {
		p.pass(1, passing)
		if p.InLastPhase() {
			p.Clock.SetFraction(1)
			break
		}
		p.beginPhase()
	}
	p.pass(p.Clock.Fraction(), passing)
	if p.InLastPhase() && p.passed == 1 {
		// The finale plays even in a pause, and never so fast that it is missed.
		p.finale = min(p.finale+elapsed.Seconds()/PhaseSeconds*min(max(p.Clock.Speed, 1), 2), FinaleLength)
	}
}

func (p *Playback) pass(to float64, passing func(*Moment, *Cue)) {
	if cues := p.script.Between(p.passed, to); len(cues) > 0 && passing != nil {
		m := p.script.At(to)
		for i := range cues {
			passing(m, &cues[i])
		}
	}
	p.passed = to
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
	p.script, p.passed, p.Orders = p.Script(p.begun), -1, nil
}
