// Package timeline keeps every phase of a battle, so that the screen can go back
// to any of them at once, and branch off to see what else might have been.
package timeline

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
)

// Frame is one played phase. Nothing in it ever changes, so branches and
// goroutines share frames; do not step its states.
type Frame struct {
	Before, After *battle.State
	Commands      []battle.Command
	Events        []battle.Event
}

// Decision returns what a bot resolved to do in this phase, or nil if it was broken.
func (f *Frame) Decision(side battle.Side, bot int) *crew.Decision {
	for _, c := range f.Commands {
		if c.Side == side && c.Decision != nil && c.Decision.Bot == bot {
			return c.Decision
		}
	}
	return nil
}

// Timeline is a battle so far. It serves one goroutine.
type Timeline struct {
	Match scenario.Match
	// Parent is the timeline that this one branched off after Fork phases, or nil.
	Parent *Timeline
	Fork   int

	start  *battle.State
	frames []*Frame
}

// New returns the timeline of a battle that has not begun.
func New(m scenario.Match) (*Timeline, error) {
	start, err := battle.New(m.Setup)
	if err != nil {
		return nil, err
	}
	return &Timeline{Match: m, start: start}, nil
}

// Len returns the number of phases played.
func (t *Timeline) Len() int { return len(t.frames) }

// Frames returns the phases played, in order: frame n leads from State(n) to State(n+1).
func (t *Timeline) Frames() []*Frame { return t.frames }

// State returns the battle as it was after 0 to Len phases. It must not be changed.
func (t *Timeline) State(played int) *battle.State {
	if played == 0 {
		return t.start
	}
	return t.frames[played-1].After
}

// Latest returns the battle as it stands. It must not be changed.
func (t *Timeline) Latest() *battle.State { return t.State(t.Len()) }

// Over reports whether the battle has ended.
func (t *Timeline) Over() bool { return t.Latest().Result.Over() }

// Advance plays the next phase, in which the crews think for themselves and heed
// any new orders. It returns nil once the battle is over.
func (t *Timeline) Advance(orders ...battle.Command) *Frame {
	if t.Len() == 0 {
		orders = append(t.Match.Opening(), orders...)
	}
	return t.Apply(t.Match.Thinker().Think(t.Latest(), orders...))
}

// Apply plays the next phase with exactly these commands, such as a recording's.
// It returns nil once the battle is over.
func (t *Timeline) Apply(commands []battle.Command) *Frame {
	if t.Over() {
		return nil
	}
	frame := &Frame{Before: t.Latest(), After: t.Latest().Clone(), Commands: commands}
	frame.Events = frame.After.Step(commands)
	t.frames = append(t.frames, frame)
	return frame
}

// Finish plays on to the end without further orders.
func (t *Timeline) Finish() {
	for !t.Over() {
		t.Advance()
	}
}

// Branch returns a timeline that shares the first phases of this one, and goes on
// from there with the same dice. This one stays as it is.
func (t *Timeline) Branch(played int) *Timeline {
	return &Timeline{Match: t.Match, Parent: t, Fork: played, start: t.start, frames: slices.Clone(t.frames[:played])}
}
