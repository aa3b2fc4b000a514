// Package background runs work that takes longer than a frame, and lets a frame look in on it without waiting.
//
//   - For one result, use [Start].
//   - For many, such as a thousand battles, use [Each].
//   - In a loop that may run for more than a few milliseconds, call [Continue].
//
// Work must touch nothing that a frame changes. No method blocks, except Wait.
package background

import "context"

// Task is one piece of work. A nil Task is one that never finishes, and is safe to use.
type Task[T any] struct {
	result   T
	finished chan struct{}
	context  context.Context
	cancel   context.CancelFunc
}

// Start runs work in the background. Its context ends with [Task.Stop].
func Start[T any](work func(ctx context.Context) T) *Task[T] {
	ctx, cancel := context.WithCancel(context.Background())
	t := &Task[T]{finished: make(chan struct{}), context: ctx, cancel: cancel}
	go func() {
		defer close(t.finished)
		if Continue(ctx) {
			t.result = work(ctx)
		}
	}()
	return t
}

// Result returns what the work returned, once it has. A stopped task has no result.
func (t *Task[T]) Result() (result T, done bool) {
	if t == nil || t.context.Err() != nil {
		return result, false
	}
	select {
	case <-t.finished:
		return t.result, true
	default:
		return result, false
	}
}

// Stop gives the work up.
func (t *Task[T]) Stop() {
	if t != nil {
		t.cancel()
	}
}

// Wait blocks until the work has returned, and is then like [Task.Result]. It is for tests and commands.
func (t *Task[T]) Wait() (result T, done bool) {
	if t != nil {
		<-t.finished
	}
	return t.Result()
}
