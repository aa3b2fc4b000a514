package odds

import (
	"runtime"
	"sync"

	"github.com/allhands/allhands/modules/battle/internal/scenario"
)

// TrialRuns is the number of battles in a trial of two doctrines.
const TrialRuns = 1000

// spareCores returns how many goroutines may play in the background and still
// leave the window a core of its own.
func spareCores() int { return max(1, runtime.GOMAXPROCS(0)-1) }

// Survey plays one match with many seeds, in the background.
type Survey struct {
	match scenario.Match
	runs  int

	mutex   sync.Mutex
	started int
	stopped bool
	tally   Tally
	workers sync.WaitGroup
}

// Start begins a survey with the match's seed and those that follow it. It ends
// by itself after that many runs; Stop it when its result is no longer wanted.
func Start(m scenario.Match, runs int) (*Survey, error) {
	if err := m.Validate(); err != nil {
		return nil, err
	}
	s := &Survey{match: m, runs: runs}
	for range spareCores() {
		s.workers.Go(s.work)
	}
	return s, nil
}

// Runs returns the number of battles that the survey is to play.
func (s *Survey) Runs() int { return s.runs }

// Tally returns the battles finished so far.
func (s *Survey) Tally() Tally {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.tally
}

// Done reports whether all runs have been played.
func (s *Survey) Done() bool { return s.Tally().Runs >= s.runs }

// Stop starts no more battles. It returns at once, and does nothing to a nil survey.
func (s *Survey) Stop() {
	if s == nil {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.stopped = true
}

// Wait blocks until the survey is done or has stopped, and returns its tally.
func (s *Survey) Wait() Tally {
	s.workers.Wait()
	return s.Tally()
}

func (s *Survey) work() {
	for run, more := s.next(); more; run, more = s.next() {
		final, _ := s.match.Run(run).Play() // Start has validated the set-up
		s.mutex.Lock()
		s.tally.Count(OutcomeOf(final))
		s.mutex.Unlock()
		// Where there is only one thread, this is what lets frames through.
		runtime.Gosched()
	}
}

func (s *Survey) next() (run int, more bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.started++
	return s.started - 1, !s.stopped && s.started <= s.runs
}
