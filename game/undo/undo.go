// Package undo is the history that every editor keeps for undo and redo.
package undo

// History holds the steps that can be undone and redone. A step is whatever lets its owner go
// back: a whole earlier state, or a description of one edit. The zero value is empty.
type History[Step any] struct {
	// Limit is the most steps that can be undone, or 0 for any number.
	Limit int

	past, future []Step
	open         bool
}

// Record adds a step, and forgets what could be redone. The step stays [History.Open].
func (h *History[Step]) Record(step Step) {
	if h.Limit > 0 && len(h.past) >= h.Limit {
		h.past = h.past[1:]
	}
	h.past, h.future, h.open = append(h.past, step), nil, true
}

// Open returns the step that was recorded last, for a change that continues it, as one more
// letter continues a word. It returns nil after Close, Undo or Redo.
func (h *History[Step]) Open() *Step {
	if !h.open {
		return nil
	}
	return &h.past[len(h.past)-1]
}

// Close ends the open step.
func (h *History[Step]) Close() { h.open = false }

// CanUndo reports whether there is a step to take back.
func (h *History[Step]) CanUndo() bool { return len(h.past) > 0 }

// CanRedo reports whether a step has been taken back.
func (h *History[Step]) CanRedo() bool { return len(h.future) > 0 }

// Undo hands the last step, if there is one, to revert, which returns the step that leads back again.
func (h *History[Step]) Undo(revert func(Step) Step) { h.travel(&h.past, &h.future, revert) }

// Redo is the opposite of Undo, and takes the same function.
func (h *History[Step]) Redo(revert func(Step) Step) { h.travel(&h.future, &h.past, revert) }

func (h *History[Step]) travel(from, to *[]Step, revert func(Step) Step) {
	if len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	*from, *to, h.open = (*from)[:last], append(*to, revert((*from)[last])), false
}

// Swap returns the revert function for a history of whole states. The present one is in *now.
func Swap[State any](now *State) func(State) State {
	return func(other State) State {
		other, *now = *now, other
		return other
	}
}
