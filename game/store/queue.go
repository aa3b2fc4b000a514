package store

import (
	"slices"
	"strings"
	"sync"
	"time"
)

// retryInterval is how long a write that failed waits for its next try.
const retryInterval = 5 * time.Second

// job is one piece of a background store's work.
type job struct {
	// name is the file that it changes.
	name string
	work func() error
	// whole says that it makes earlier jobs with the same name and slot needless.
	whole bool
	slot  *Slot
	// content is what the file will hold, if that is known beforehand.
	content []byte
	// done takes the outcome. A job without one is tried again until it succeeds.
	done func(error)
	// reported keeps a job that fails again from saying so again.
	reported bool
}

// queue does jobs one after another, on a goroutine that lives while there are any.
type queue struct {
	report func(error)

	mutex    sync.Mutex
	progress sync.Cond
	// waiting begins with the job that is being done.
	waiting, failed []*job
	failedAt        time.Time
	outcomes        []func()
}

// InBackground returns the same store, but its writes return at once and are made in order on
// another goroutine. Reading from it sees them. Call [Store.Deliver] in each frame: that passes a
// failed write to report, once, and tries it again. Call [Store.Close] at the end.
func (s Store) InBackground(report func(error)) Store {
	q := &queue{report: report}
	q.progress.L = &q.mutex
	return Store{s.dir, q}
}

// Later runs work after the writes that are waiting, and then done, from [Store.Deliver].
// Work must not wait for this store; give it [Store.Direct].
func (s Store) Later(name string, work func() error, done func(error)) {
	_ = s.do(&job{name: name, work: work, done: done}) // done has the error
}

// Persist is [Store.Later] for work that is to be reported and tried again if it fails, as any write is.
func (s Store) Persist(name string, work func() error) error {
	return s.do(&job{name: name, work: work})
}

// Direct returns the same store, but its writes are made before they return.
func (s Store) Direct() Store { return At(s.dir) }

func (s Store) do(j *job) error {
	if s.queue != nil {
		s.queue.add(j)
		return nil
	}
	err := j.work()
	if j.done != nil {
		j.done(err)
	}
	return err
}

func (q *queue) add(fresh *job) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	needless := func(j *job) bool { return fresh.whole && j.name == fresh.name && j.slot == fresh.slot }
	q.failed = slices.DeleteFunc(q.failed, func(j *job) bool {
		if j.name == fresh.name { // it must not come after fresh
			fresh.reported = true
			q.start(j)
		}
		return j.name == fresh.name
	})
	if len(q.waiting) > 0 {
		q.waiting = append(q.waiting[:1], slices.DeleteFunc(q.waiting[1:], needless)...)
	}
	q.start(fresh)
}

func (q *queue) start(jobs ...*job) {
	if len(q.waiting) == 0 {
		go q.run()
	}
	q.waiting = append(q.waiting, jobs...)
}

func (q *queue) run() {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for len(q.waiting) > 0 {
		j := q.waiting[0]
		q.mutex.Unlock()
		err := j.work()
		q.mutex.Lock()
		q.waiting = q.waiting[1:]
		q.finish(j, err)
		q.progress.Broadcast()
	}
}

func (q *queue) finish(j *job, err error) {
	overtaken := func(later *job) bool { return later.whole && later.name == j.name && later.slot == j.slot }
	switch {
	case j.done != nil:
		q.outcomes = append(q.outcomes, func() { j.done(err) })
	case err != nil && !slices.ContainsFunc(q.waiting, overtaken):
		if !j.reported {
			q.outcomes = append(q.outcomes, func() { q.report(err) })
		}
		j.reported, q.failed, q.failedAt = true, append(q.failed, j), time.Now()
	}
}

// await returns once no job is waiting whose name begins with prefix.
func (q *queue) await(prefix string) {
	if q == nil {
		return
	}
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for slices.ContainsFunc(q.waiting, func(j *job) bool { return strings.HasPrefix(j.name, prefix) }) {
		q.progress.Wait()
	}
}

// unwritten returns what name is going to hold, if the last job for it says.
func (q *queue) unwritten(name string) []byte {
	if q == nil {
		return nil
	}
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for _, j := range slices.Backward(slices.Concat(q.failed, q.waiting)) {
		if j.name == name {
			return j.content
		}
	}
	return nil
}

// Deliver tells the outcomes of background work, and reports whether there were any.
func (s Store) Deliver() bool {
	q := s.queue
	if q == nil {
		return false
	}
	q.mutex.Lock()
	outcomes := q.outcomes
	q.outcomes = nil
	if len(q.failed) > 0 && time.Since(q.failedAt) >= retryInterval {
		q.start(q.failed...)
		q.failed = nil
	}
	q.mutex.Unlock()
	for _, tell := range outcomes {
		tell()
	}
	return len(outcomes) > 0
}

// Flush waits for all background work, and tells its outcomes.
func (s Store) Flush() {
	for again := true; again; again = s.Deliver() {
		s.queue.await("")
	}
}

// Close is [Store.Flush] with a last try for the writes that have failed. It returns their errors.
func (s Store) Close() (failures []error) {
	if s.queue == nil {
		return nil
	}
	s.Flush()
	s.queue.await("") // Flush may have begun another try
	s.queue.mutex.Lock()
	failed := s.queue.failed
	s.queue.failed = nil
	s.queue.mutex.Unlock()
	for _, j := range failed {
		err := j.work()
		if err != nil {
			failures = append(failures, err)
		}
	}
	return failures
}
