package play

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

// trialMaps is how many maps a trial plays.
const trialMaps = 200

// trialDialog plays rules on many maps in the background, and keeps what came of them.
type trialDialog struct {
	showing bool
	set     *rules.Set
	seed    uint64
	pilot.Trial
	tally  *rules.Tally
	scroll ui.Scroll

	finished chan trialRun
	cancel   context.CancelFunc
	workers  *sync.WaitGroup
}

type trialRun struct {
	result pilot.Result
	tally  *rules.Tally
}

// open shows the trial of these rules, which starts at seed unless it has been played already.
func (t *trialDialog) open(set *rules.Set, seed uint64) {
	if !t.judged(set) {
		t.start(set, seed)
	}
	t.showing = true
}

// judged reports whether these rules have had a whole trial.
func (t *trialDialog) judged(set *rules.Set) bool { return t.set == set && len(t.Results) == trialMaps }

func (t *trialDialog) start(set *rules.Set, seed uint64) {
	t.stop()
	ctx, cancel := context.WithCancel(context.Background())
	finished := make(chan trialRun, trialMaps)
	*t = trialDialog{
		showing: true, set: set, seed: seed, tally: rules.NewTally(set, pilot.Schema()),
		finished: finished, cancel: cancel, workers: &sync.WaitGroup{},
	}
	var taken atomic.Uint64
	for range max(1, runtime.GOMAXPROCS(0)-1) { // one core is left to the window
		t.workers.Go(func() {
			for n := taken.Add(1); n <= trialMaps && ctx.Err() == nil; n = taken.Add(1) {
				run := pilot.NewRun(set, seed+n-1, rover.StandardTuning())
				for run.Watch(); !run.Over() && ctx.Err() == nil; {
					run.Apply(run.Decide())
				}
				finished <- trialRun{run.Result(), run.Tally}
			}
		})
	}
}

// collect takes in the runs that have finished.
func (t *trialDialog) collect() {
	for range len(t.finished) {
		run := <-t.finished
		t.Results = append(t.Results, run.result)
		t.tally.Add(run.tally)
	}
}

func (t *trialDialog) stop() {
	if t.showing = false; t.cancel != nil {
		t.cancel()
		t.workers.Wait()
		t.finished = nil // what is in it may have been cut short
	}
}
