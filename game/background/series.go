package background

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// Series is numbered pieces of work, spread over all cores but the one that the window needs.
// A nil Series is an empty one that is never done, and is safe to use.
type Series[T any] struct {
	cancel  context.CancelFunc
	workers sync.WaitGroup

	mutex sync.Mutex
	total int
	// early holds results that wait for one with a lower number.
	early map[int]T
	// ready holds results in order, until they are taken. inOrder counts all that ever came into it.
	ready   []T
	inOrder int
}

// Each calls work for 0 to count-1 in the background, several at once. Its context ends with [Series.Stop].
func Each[T any](count int, work func(ctx context.Context, n int) T) *Series[T] {
	return each(count, func(ctx context.Context, n int) T {
		for urgentPieces.Load() > 0 && ctx.Err() == nil {
			time.Sleep(5 * time.Millisecond)
		}
		return work(ctx, n)
	})
}

// urgentPieces counts the pieces of urgent work that are being done.
var urgentPieces atomic.Int32

// EachUrgently is [Each] for what the player is waiting to see. Other series begin no piece while it is at work.
func EachUrgently[T any](count int, work func(ctx context.Context, n int) T) *Series[T] {
	return each(count, func(ctx context.Context, n int) T {
		urgentPieces.Add(1)
		defer urgentPieces.Add(-1)
		return work(ctx, n)
	})
}

func each[T any](count int, work func(ctx context.Context, n int) T) *Series[T] {
	ctx, cancel := context.WithCancel(context.Background())
	s := &Series[T]{cancel: cancel, total: count, early: map[int]T{}}
	var started atomic.Int64
	for range min(count, max(1, runtime.GOMAXPROCS(0)-1)) {
		s.workers.Go(func() {
			for Continue(ctx) {
				n := int(started.Add(1)) - 1
				if n >= count {
					return
				}
				s.add(ctx, n, work(ctx, n))
			}
		})
	}
	return s
}

func (s *Series[T]) add(ctx context.Context, n int, result T) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if ctx.Err() != nil { // the work may have been cut short
		return
	}
	s.early[n] = result
	for next, there := s.early[s.inOrder]; there; next, there = s.early[s.inOrder] {
		delete(s.early, s.inOrder)
		s.ready = append(s.ready, next)
		s.inOrder++
	}
}

// Take returns the results that have come since the last Take. They come in the order of their
// numbers, so what is made of them does not depend on the number of cores.
func (s *Series[T]) Take() []T {
	if s == nil {
		return nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	taken := s.ready
	s.ready = nil
	return taken
}

// Progress returns how many results have been taken, and how many there will be.
func (s *Series[T]) Progress() (taken, total int) {
	if s == nil {
		return 0, 0
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.inOrder - len(s.ready), s.total
}

// Done reports whether every result has been taken.
func (s *Series[T]) Done() bool {
	taken, total := s.Progress()
	return s != nil && taken == total
}

// Stop gives up the work that is left. Results that have come can still be taken.
func (s *Series[T]) Stop() {
	if s != nil {
		s.cancel()
	}
}

// Wait blocks until the work is finished or has stopped, and is then like [Series.Take]. It is for tests and commands.
func (s *Series[T]) Wait() []T {
	if s != nil {
		s.workers.Wait()
	}
	return s.Take()
}
