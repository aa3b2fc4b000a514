//go:build !js

package cli_test

import (
	"errors"
	"io"
	"slices"
	"testing"

	"github.com/allhands/allhands/game/cli"
)

var env = &cli.Env{Out: io.Discard, Err: io.Discard}

func TestResultsAreInOrderAtAnyJobs(t *testing.T) {
	for _, jobs := range []int{0, 1, 3, 50} {
		got, err := cli.Runs(env, cli.JobsFlag{Jobs: jobs}, 5, func(run int) (int, error) { return run * run, nil })
		if err != nil || !slices.Equal(got, []int{0, 1, 4, 9, 16}) {
			t.Errorf("%d jobs: got %v, %v", jobs, got, err)
		}
	}
}

func TestAFailedRunStopsTheRest(t *testing.T) {
	played := 0
	_, err := cli.Runs(env, cli.JobsFlag{Jobs: 1}, 100, func(int) (int, error) {
		played++
		return 0, io.ErrUnexpectedEOF
	})
	if !errors.Is(err, io.ErrUnexpectedEOF) || played != 1 {
		t.Errorf("got %v after %d runs", err, played)
	}
}

func TestNoRunsIsWrongUsage(t *testing.T) {
	_, err := cli.Runs(env, cli.JobsFlag{}, 0, func(int) (int, error) { return 0, nil })
	if _, ok := errors.AsType[cli.UsageError](err); !ok {
		t.Errorf("got %v", err)
	}
}
