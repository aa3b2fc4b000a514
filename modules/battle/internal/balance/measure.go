package balance

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship/team"
)

// sureness is how many standard errors a figure may miss its target by. Of a hundred measures that
// are just met, about one is then failed by bad luck.
const sureness = 2.33

// Measure is one figure, and the bounds within which it must lie.
type Measure struct {
	Pairing string  `json:"pairing"`
	Name    string  `json:"measure"`
	Value   float64 `json:"value"`
	// Margin is what the size of the sample allows for.
	Margin float64 `json:"margin"`
	Target string  `json:"target"`
	Met    bool    `json:"met"`
	// Hull is the deck and crew of a hull that the study has bred.
	Hull string `json:"hull,omitempty"`
}

// Figure is a value with its standard error.
type Figure struct{ value, err float64 }

// Share returns a count as a percentage of some battles.
func Share(count, of int) Figure {
	n := float64(max(1, of))
	p := float64(count) / n
	return Figure{100 * p, 100 * math.Sqrt(p*(1-p)/n)}
}

// ratio returns the sum of one count over that of another, with the error that comes of battles differing.
func ratio[T any](samples []T, scale float64, count func(*T) (part, whole int)) Figure {
	var parts, wholes, squares float64
	for i := range samples {
		part, whole := count(&samples[i])
		parts, wholes = parts+float64(part), wholes+float64(whole)
	}
	wholes = max(1, wholes)
	for i := range samples {
		part, whole := count(&samples[i])
		off := float64(part) - float64(whole)*parts/wholes
		squares += off * off
	}
	return Figure{scale * parts / wholes, scale * math.Sqrt(squares) / wholes}
}

// median returns the middle one of some values. Its error is that of its rank.
func median(values []int) Figure {
	slices.Sort(values)
	middle, ranks := len(values)/2, int(math.Sqrt(float64(len(values)))/2)
	spread := values[min(middle+ranks, len(values)-1)] - values[max(middle-ranks, 0)]
	return Figure{float64(values[middle]), float64(spread) / 2}
}

// Target is the bounds of a measure.
type Target struct{ low, high float64 }

// AtLeast has no upper bound.
func AtLeast(low float64) Target { return Target{low, math.Inf(1)} }

// AtMost has no lower bound.
func AtMost(high float64) Target { return Target{math.Inf(-1), high} }

// String returns the target in words.
func (t Target) String() string {
	switch {
	case math.IsInf(t.high, 1):
		return fmt.Sprintf("at least %g", t.low)
	case math.IsInf(t.low, -1):
		return fmt.Sprintf("at most %g", t.high)
	}
	return fmt.Sprintf("%g to %g", t.low, t.high)
}

// Add judges a figure.
func (l *Lab) Add(pairing, name string, f Figure, t Target) {
	tenths := func(x float64) float64 { return math.Round(10*x) / 10 }
	margin := sureness * f.err
	met := f.value+margin >= t.low && f.value-margin <= t.high
	l.Measures = append(l.Measures, Measure{
		Pairing: pairing, Name: name, Value: tenths(f.value), Margin: tenths(margin), Target: t.String(), Met: met,
	})
}

// pairing names the ships of a match.
func pairing(m scenario.Match) string {
	return strings.Join(m.HullNames(team.Left), "+") + " v " + strings.Join(m.HullNames(team.Right), "+")
}
