// Package edit is a course while it is being edited: the changes that the
// editor's tools make, and their history. It draws nothing.
//
// A course in the making need not pass [board.Course.Check].
package edit

import (
	"reflect"
	"slices"

	"github.com/allhands/allhands/modules/factory/board"
)

// keptSteps is how many changes can be undone.
const keptSteps = 200

// Blueprint is a course and its history. Each change makes a new course, so that
// another goroutine may go on reading an earlier one.
type Blueprint struct {
	now          *board.Course
	past, future []*board.Course
	// joining is set while changes add to the last step instead of making a new one.
	joining bool
}

// New starts from a copy of a course.
func New(course board.Course) *Blueprint { return &Blueprint{now: new(course.Clone())} }

// Course is the course as it is now, to be read only. It is the same pointer
// until the course changes.
func (b *Blueprint) Course() *board.Course { return b.now }

// Change applies an edit to a copy of the course. All changes up to the next
// [Blueprint.EndStep] are undone together. It reports whether the edit changed anything.
func (b *Blueprint) Change(edit func(*board.Course)) bool {
	next := new(b.now.Clone())
	if edit(next); Equal(next, b.now) {
		return false
	}
	if !b.joining {
		b.past = append(b.past[max(len(b.past)+1-keptSteps, 0):], b.now)
	}
	b.now, b.future, b.joining = next, nil, true
	return true
}

// Equal reports whether two courses are the same in every way.
func Equal(a, b *board.Course) bool {
	return a == b || a.Name == b.Name && slices.Equal(a.Flags, b.Flags) && reflect.DeepEqual(a.Board, b.Board)
}

// EndStep makes the next change a step of its own.
func (b *Blueprint) EndStep() { b.joining = false }

// CanUndo reports whether there is a step to take back.
func (b *Blueprint) CanUndo() bool { return len(b.past) > 0 }

// CanRedo reports whether a step has been taken back.
func (b *Blueprint) CanRedo() bool { return len(b.future) > 0 }

// Undo takes the last step back, if there is one.
func (b *Blueprint) Undo() { b.travel(&b.past, &b.future) }

// Redo makes the step again that was last taken back, if there is one.
func (b *Blueprint) Redo() { b.travel(&b.future, &b.past) }

func (b *Blueprint) travel(from, to *[]*board.Course) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, b.now)
		b.now, *from, b.joining = (*from)[last], (*from)[:last], false
	}
}
