package autobot

import (
	"sync/atomic"

	"github.com/allhands/allhands/modules/factory/board"
)

// Study is a [Survey] that is made in the background.
type Study struct {
	chart atomic.Pointer[Chart]
}

// StartStudy begins to survey a course, which must not change afterwards.
func StartStudy(course board.Course) *Study {
	s := &Study{}
	go func() { s.chart.Store(Survey(&course)) }()
	return s
}

// Chart is the result, or nil while the study goes on.
func (s *Study) Chart() *Chart { return s.chart.Load() }
