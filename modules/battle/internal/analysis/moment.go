package analysis

import (
	"cmp"
	"math"
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship/team"
)

const (
	// keyMoments is the number of moments that a debrief tells of.
	keyMoments = 3
	// leastSwing is the smallest change of a chance that says more about the
	// battle than about the dice of the play-outs.
	leastSwing = 0.025
)

// Moment is a phase that mattered.
type Moment struct {
	// Frame is the index of the phase.
	Frame int
	// Gainer is the side that it favoured, whose chance went from Before to After.
	Gainer        team.Side
	Before, After float64
	// Swing is how far the odds moved. At 0 they held, and Gainer is the side that was ahead.
	Swing float64
	// Ordered is set if the player's orders moved the odds more than the phase's dice did.
	Ordered bool
	// Event is what mattered most in the phase, or nil if nothing stood out.
	Event battle.Event
	// What tells of the event in a sentence, and Why gives its cause in another.
	What, Why lang.Phrase
}

// Moments returns the three phases that moved the odds most, in the order in which
// they happened. Where fewer moved them, those that did most for the side ahead make
// up the number. The odds are those of [odds.Live]; unrated phases are skipped.
func Moments(t *timeline.Timeline, curve []odds.Tally, ordered func(*battle.Frame) odds.Tally) []Moment {
	var moments []Moment
	weights, sureSwings := make([]int, t.Len()), make([]float64, t.Len())
	for i := range min(t.Len(), len(curve)-1) {
		if curve[i].Runs == 0 || curve[i+1].Runs == 0 {
			continue
		}
		m := between(i, curve[i], curve[i+1])
		if given := ordered(t.Frames()[i]); given.Runs > 0 {
			// The orders and the dice are two causes, and the stronger is the phase's.
			byOrders, byDice := between(i, curve[i], given), between(i, given, curve[i+1])
			m = byDice
			if byOrders.Swing > byDice.Swing {
				m = byOrders
				m.Ordered = true
			}
		}
		// While the odds are rough, the largest swings are the luck of the play-outs, and events are the better guide.
		doubt := max(curve[i].Margin(m.Gainer), curve[i+1].Margin(m.Gainer), odds.LiveMargin) - odds.LiveMargin
		weights[i], sureSwings[i] = m.weight(t), max(m.Swing-2*doubt, 0)
		if m.Swing > 0 || weights[i] > 0 {
			moments = append(moments, m)
		}
	}
	slices.SortStableFunc(moments, func(a, b Moment) int {
		return cmp.Or(cmp.Compare(sureSwings[b.Frame], sureSwings[a.Frame]), cmp.Compare(weights[b.Frame], weights[a.Frame]))
	})
	moments = moments[:min(keyMoments, len(moments))]
	slices.SortFunc(moments, func(a, b Moment) int { return cmp.Compare(a.Frame, b.Frame) })
	for i := range moments {
		moments[i].explain(t)
	}
	return moments
}

func between(frame int, before, after odds.Tally) Moment {
	leftward := (lead(after) - lead(before)) / 2
	m := Moment{Frame: frame, Gainer: team.Left, Swing: math.Abs(leftward)}
	if m.Swing < leastSwing {
		m.Swing, leftward = 0, lead(after)
	}
	if leftward < 0 {
		m.Gainer = team.Right
	}
	m.Before, m.After = before.Rate(m.Gainer), after.Rate(m.Gainer)
	return m
}

func lead(t odds.Tally) float64 { return t.Rate(team.Left) - t.Rate(team.Right) }

func (m *Moment) weight(t *timeline.Timeline) int {
	_, most := weightiest(t.Frames()[m.Frame], m.Gainer)
	return most
}

func (m *Moment) explain(t *timeline.Timeline) {
	s := story{timeline: t, played: m.Frame, Frame: t.Frames()[m.Frame]}
	if m.Ordered {
		m.What, m.Why = s.orders()
		return
	}
	s.index, _ = weightiest(s.Frame, m.Gainer)
	if s.index >= 0 {
		m.Event = s.Events[s.index]
	}
	m.What, m.Why = s.tell(m.Event, m.Gainer)
}
