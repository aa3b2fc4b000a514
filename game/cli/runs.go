//go:build !js

package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/sync/errgroup"
)

// maxRuns bounds the memory that the results take.
const maxRuns = 10_000_000

// Runs calls play for run 0 to runs-1 on as many cores as jobs allows, and returns the
// results in order, so that they do not depend on jobs. It stops at the first error.
// On a terminal it shows a progress bar.
func Runs[T any](env *Env, jobs JobsFlag, runs int, play func(run int) (T, error)) ([]T, error) {
	if runs < 1 || runs > maxRuns {
		return nil, UsageError(fmt.Sprintf("--runs must be from 1 to %d, not %d", maxRuns, runs))
	}
	if jobs.Jobs < 0 {
		return nil, UsageError(fmt.Sprintf("--jobs must be 1 or more, not %d", jobs.Jobs))
	}
	bar := env.progressBar(runs)
	defer bar.Finish() //nolint:errcheck // a bar that cannot be drawn harms nothing

	results := make([]T, runs)
	var taken atomic.Int64
	group, ctx := errgroup.WithContext(context.Background())
	for range min(jobs.workers(), runs) {
		group.Go(func() (err error) {
			for err == nil && ctx.Err() == nil {
				run := int(taken.Add(1)) - 1
				if run >= runs {
					break
				}
				results[run], err = play(run)
				_ = bar.Add(1)
			}
			return err
		})
	}
	return results, group.Wait()
}

func (e *Env) progressBar(runs int) *progressbar.ProgressBar {
	return progressbar.NewOptions(runs,
		progressbar.OptionSetVisibility(runs > 1 && e.Progress != nil),
		progressbar.OptionSetWriter(cmp.Or(e.Progress, io.Discard)),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(),
	)
}
