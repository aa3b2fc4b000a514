// Package timeline keeps every phase of a battle, so that the screen can go back
// to any of them at once, and branch off to see what else might have been.
package timeline

import (
	"slices"

	"github.com/allhands/allhands/crew/ai"
	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
)

// Timeline is a battle so far. It serves one goroutine.
type Timeline struct {
	Match scenario.Match
	// Parent is the timeline that this one branched off after Fork phases, or nil.
	Parent *Timeline
	Fork   int

	start  *battle.State
	frames []*battle.Frame
}

// New returns the timeline of a battle that has not begun.
func New(m scenario.Match) (*Timeline, error) {
	start, err := battle.New(m.Scenario)
	if err != nil {
		return nil, err
	}
	return From(m, start), nil
}

// From is [New] for a battle whose first state is known, such as a recording's.
func From(m scenario.Match, start *battle.State) *Timeline { return &Timeline{Match: m, start: start} }

// Len returns the number of phases played.
func (t *Timeline) Len() int { return len(t.frames) }

// Frames returns the phases played, in order: frame n leads from State(n) to State(n+1).
func (t *Timeline) Frames() []*battle.Frame { return t.frames }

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
func (t *Timeline) Advance(orders ...battle.Command) *battle.Frame {
	return t.Apply(t.Match.Thinker().Think(t.Latest(), orders...))
}

// Apply plays the next phase with exactly these commands, such as a recording's.
// It returns nil once the battle is over.
func (t *Timeline) Apply(commands []battle.Command) *battle.Frame {
	if t.Over() {
		return nil
	}
	t.Add(t.Latest().Next(commands))
	return t.frames[t.Len()-1]
}

// Add appends a phase that is played already. It must begin with the Latest state.
func (t *Timeline) Add(frame *battle.Frame) {
	if t.Len() > 0 {
		shareDecisions(frame, t.frames[t.Len()-1])
	}
	t.frames = append(t.frames, frame)
}

// shareDecisions keeps one copy of a decision for as long as a bot sticks to it.
func shareDecisions(frame, earlier *battle.Frame) {
	for i, c := range frame.Commands {
		if c.Decision == nil {
			continue
		}
		if same := earlier.Decision(c.Decision.Bot); same != nil && *same == *c.Decision {
			frame.Commands[i].Decision = same
		}
	}
}

// Options returns the jobs that a bot weighed in the frame with an index. They are not kept but thought
// again, which takes about as long as a phase. There are none if today's crew would choose another place
// to work than a recording's did.
func (t *Timeline) Options(frame int, bot ecs.ID) []ai.Option {
	f := t.frames[frame]
	decision := f.Decision(bot)
	if decision == nil {
		return nil
	}
	options := t.Match.Thinker().Options(f.Before, bot, f.Orders()...)
	if len(options) > 0 && options[0].Chosen && options[0].Job.At != decision.Job.At {
		return nil
	}
	return options
}

// Finish plays on to the end without further orders.
func (t *Timeline) Finish() {
	for !t.Over() {
		background.Share()
		t.Advance()
	}
}

// Branch returns a timeline that shares the first phases of this one, and goes on
// from there with the same dice. This one stays as it is.
func (t *Timeline) Branch(played int) *Timeline {
	return &Timeline{Match: t.Match, Parent: t, Fork: played, start: t.start, frames: slices.Clone(t.frames[:played])}
}
