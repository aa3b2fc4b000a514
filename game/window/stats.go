package window

import (
	"fmt"
	"io"
	"slices"
	"time"
)

// launched is when the program began, to within the time that its packages take to initialise.
var launched = time.Now()

// frameStats measures frames for --frame-stats.
type frameStats struct {
	enabled bool
	// whole is the time from one frame to the next, and work the game's own part of it.
	whole, work []time.Duration
	// first is how long after the launch the first picture was on the screen.
	first time.Duration
}

// noteShown is told that a picture is on the screen.
func (s *frameStats) noteShown() {
	if s.first == 0 {
		s.first = time.Since(launched)
	}
}

func (s *frameStats) beginFrame(sinceLast time.Duration) {
	if s.enabled {
		s.whole, s.work = append(s.whole, sinceLast), append(s.work, 0)
	}
}

func (s *frameStats) addWork(since time.Time) {
	if len(s.work) > 0 {
		s.work[len(s.work)-1] += time.Since(since)
	}
}

func (s *frameStats) print(w io.Writer) {
	fmt.Fprintf(w, "frames: %d\n", len(s.whole))
	fmt.Fprintf(w, "first frame: %d ms\n", s.first.Milliseconds())
	printSpread(w, "update and draw", s.work)
	printSpread(w, "whole frame", s.whole)
}

func printSpread(w io.Writer, name string, times []time.Duration) {
	if len(times) == 0 {
		return
	}
	slices.Sort(times)
	at := func(percent int) float64 { return times[(len(times)-1)*percent/100].Seconds() * 1000 }
	fmt.Fprintf(w, "%s: median %.2f ms, p95 %.2f ms, p99 %.2f ms, longest %.2f ms\n",
		name, at(50), at(95), at(99), at(100))
}
