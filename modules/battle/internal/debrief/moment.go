package debrief

import (
	"cmp"
	"math"
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

// keyMoments is the number of moments that a debrief tells of.
const keyMoments = 3

// Moment is a phase that moved the odds.
type Moment struct {
	// Frame is the index of the phase.
	Frame int
	// Gainer is the side that it favoured, whose chance went from Before to After.
	Gainer        battle.Side
	Before, After float64
	// Event is what mattered most in the phase, or nil if nothing stood out.
	Event battle.Event
	// What tells of the event in a sentence, and Why gives its cause in another.
	What, Why lang.Phrase
}

// Moments returns the three phases that moved the odds most, in the order in which
// they happened. The curve is that of [odds.Live.Curve]; unrated phases are skipped.
func Moments(t *timeline.Timeline, curve []odds.Tally) []Moment {
	var moments []Moment
	for i := range min(t.Len(), len(curve)-1) {
		before, after := curve[i], curve[i+1]
		gainer := battle.Left
		if lead(after) < lead(before) {
			gainer = battle.Right
		}
		if before.Runs > 0 && after.Runs > 0 && lead(after) != lead(before) {
			moments = append(moments, Moment{Frame: i, Gainer: gainer, Before: before.Rate(gainer), After: after.Rate(gainer)})
		}
	}
	swing := func(m Moment) float64 { return math.Abs(lead(curve[m.Frame+1]) - lead(curve[m.Frame])) }
	slices.SortStableFunc(moments, func(a, b Moment) int { return cmp.Compare(swing(b), swing(a)) })
	moments = moments[:min(keyMoments, len(moments))]
	slices.SortFunc(moments, func(a, b Moment) int { return cmp.Compare(a.Frame, b.Frame) })
	for i := range moments {
		moments[i].explain(t)
	}
	return moments
}

func lead(t odds.Tally) float64 { return t.Rate(battle.Left) - t.Rate(battle.Right) }

func (m *Moment) explain(t *timeline.Timeline) {
	s := story{timeline: t, played: m.Frame, Frame: t.Frames()[m.Frame], index: -1}
	most := 0
	for i, event := range s.Events {
		if weight := favour(event, m.Gainer); weight > most {
			s.index, most = i, weight
		}
	}
	if s.index >= 0 {
		m.Event = s.Events[s.index]
	}
	m.What, m.Why = s.tell(m.Event, m.Gainer)
}

// favour guesses how much an event did for a side, in points of hull damage.
func favour(event battle.Event, side battle.Side) int {
	good, bad := 0, 0 // for the side that the event is on
	switch e := event.(type) {
	case battle.Blow:
		bad = e.HullDamage
		for _, hit := range e.Hits {
			if hit.Damaged {
				bad += 4
			}
		}
	case battle.HullChecked:
		if good = 30 * int(e.Risk) / int(ship.Certain); e.Exploded {
			good, bad = 0, 1000
		}
	case battle.JumpProgrammed:
		if bad = 5; e.Done == e.Needed {
			bad = 1000
		}
	case battle.Checked:
		if !e.Success {
			bad = 1 + 5*int(e.Check.Chance())/int(ship.Certain)
		}
	case battle.BotBroke:
		bad = 6
	case battle.MissileJammed:
		bad = 7
	case battle.Repaired, battle.BotRevived:
		good = 6
	case battle.MissileLaunched:
		good = 4
	case battle.PowerMoved, battle.Steered, battle.Jinked:
		good = 1
	}
	if event.Whose() == side {
		return good
	}
	return bad
}
