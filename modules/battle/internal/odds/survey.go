package odds

import (
	"context"

	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
)

// TrialRuns is the number of battles in a trial of two doctrines.
const TrialRuns = 1000

// Survey plays one match with many seeds, in the background. It serves one goroutine.
type Survey struct {
	runs    int
	battles *background.Series[Outcome]
	tally   Tally
}

// Start begins a survey with the match's seed and those that follow it. It ends
// by itself after that many runs; Stop it when its result is no longer wanted.
func Start(m scenario.Match, runs int) (*Survey, error) {
	if _, err := battle.New(m.Scenario); err != nil {
		return nil, err
	}
	return &Survey{runs: runs, battles: background.Each(runs, func(_ context.Context, run int) Outcome {
		final, _ := m.Run(run).Play() // no seed makes a scenario invalid
		return OutcomeOf(final)
	})}, nil
}

// Runs returns the number of battles that the survey is to play.
func (s *Survey) Runs() int { return s.runs }

// Tally returns the battles finished so far.
func (s *Survey) Tally() Tally { return s.count(s.battles.Take()) }

// Done reports whether all runs have been played.
func (s *Survey) Done() bool { return s.Tally().Runs >= s.runs }

// Stop starts no more battles. It returns at once, and does nothing to a nil survey.
func (s *Survey) Stop() {
	if s != nil {
		s.battles.Stop()
	}
}

// Wait blocks until the survey is done or has stopped, and returns its tally.
func (s *Survey) Wait() Tally { return s.count(s.battles.Wait()) }

func (s *Survey) count(outcomes []Outcome) Tally {
	for _, outcome := range outcomes {
		s.tally.Count(outcome)
	}
	return s.tally
}
