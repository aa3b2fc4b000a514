// Package edit is a course while it is being edited: the changes that the
// editor's tools make, and their history. It draws nothing.
//
// A course in the making need not pass [board.Course.Check].
package edit

import (
	"reflect"
	"slices"

	"github.com/allhands/allhands/game/undo"
	"github.com/allhands/allhands/modules/factory/board"
)

// keptSteps is how many changes can be undone.
const keptSteps = 200

// Blueprint is a course and its history. Each change makes a new course, so that
// another goroutine may go on reading an earlier one.
type Blueprint struct {
	now     *board.Course
	history undo.History[*board.Course]
}

// New starts from a copy of a course.
func New(course board.Course) *Blueprint {
	return &Blueprint{now: new(course.Clone()), history: undo.History[*board.Course]{Limit: keptSteps}}
}

// Course is the course as it is now, to be read only. It is the same pointer
// until the course changes.
func (b *Blueprint) Course() *board.Course { return b.now }

// Change applies an edit to a copy of the course. All changes up to the next
// [Blueprint.EndStep] are undone together. It reports whether the edit changed anything.
func (b *Blueprint) Change(edit func(*board.Course)) bool {
	next := new(b.now.Clone())
	edit(next)
	if Equal(next, b.now) {
		return false
	}
	if b.history.Open() == nil {
		b.history.Record(b.now)
	}
	b.now = next
	return true
}

// Equal reports whether two courses are the same in every way.
func Equal(a, b *board.Course) bool {
	return a == b || a.Name == b.Name && slices.Equal(a.Flags, b.Flags) && reflect.DeepEqual(a.Board, b.Board)
}

// EndStep makes the next change a step of its own.
func (b *Blueprint) EndStep() { b.history.Close() }

// CanUndo reports whether there is a step to take back.
func (b *Blueprint) CanUndo() bool { return b.history.CanUndo() }

// CanRedo reports whether a step has been taken back.
func (b *Blueprint) CanRedo() bool { return b.history.CanRedo() }

// Undo takes the last step back, if there is one.
func (b *Blueprint) Undo() { b.history.Undo(undo.Swap(&b.now)) }

// Redo makes the step again that was last taken back, if there is one.
func (b *Blueprint) Redo() { b.history.Redo(undo.Swap(&b.now)) }
