package autobot

import (
	"context"

	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/modules/factory/board"
)

// Study is a [Survey] that is made in the background.
type Study struct{ task *background.Task[*Chart] }

// StartStudy begins to survey a course, which must not change afterwards.
func StartStudy(course board.Course) *Study {
	return &Study{background.Start(func(ctx context.Context) *Chart { return survey(ctx, &course) })}
}

// Chart is the result, or nil while the study goes on.
func (s *Study) Chart() *Chart {
	chart, _ := s.task.Result()
	return chart
}

// Stop gives up a study whose chart is no longer wanted. It does nothing to a nil one.
func (s *Study) Stop() {
	if s != nil {
		s.task.Stop()
	}
}
