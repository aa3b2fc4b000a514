// Package stage shows a battle as continuous motion: the two cutaways, all that flies between
// them, the hex map, and the sound.
//
// The rules play a phase at once. A [Script] spreads its events over the time that the phase
// is shown, from 0 to 1. Every picture is a function of a script and a time alone, so any
// moment can be shown in any order, and drawing can change nothing.
package stage

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/modules/battle"
)

// The times within a phase.
const (
	missilesStrike = 0.3
	firstRoll      = 0.46
	lastRoll       = 0.66
	// flight is how long a shot or a point of power is under way.
	flight     = 0.2
	firesBurn  = 0.9
	roundEnds  = 0.96
	perSquare  = 0.085 // walking
	windUp     = 0.12
	slideTakes = 0.1
)

// Cue is an event and the time at which it is seen to take effect.
type Cue struct {
	At    float64
	Event battle.Event
	// Index is the event's place among those of its phase.
	Index int
	// Blow is what a shot or a missile that hits goes on to do.
	Blow *battle.Blow
}

// Script is one phase, ready to be shown.
type Script struct {
	Before, After *battle.State
	// Cues are in the order in which they are seen.
	Cues []Cue
}

// NewScript times the events that lead from one state to the next. With no events and one
// state for both, it shows that state at rest.
func NewScript(before *battle.State, events []battle.Event, after *battle.State) *Script {
	s := &Script{Before: before, After: after, Cues: make([]Cue, len(events))}
	timer := timer{rollGap: (lastRoll - firstRoll) / float64(max(countRolls(events)-1, 4))}
	for i, event := range events {
		s.Cues[i] = Cue{At: timer.time(event), Event: event, Index: i}
		if blow, ok := event.(battle.Blow); ok && i > 0 {
			s.Cues[i-1].Blow = &blow
		}
	}
	slices.SortStableFunc(s.Cues, func(a, b Cue) int { return cmp.Compare(a.At, b.At) })
	return s
}

func countRolls(events []battle.Event) (rolls int) {
	for _, event := range events {
		if _, ok := event.(battle.Checked); ok {
			rolls++
		}
	}
	return rolls
}

// timer hands out times to events in the order in which they happened.
type timer struct {
	rollGap float64
	rolls   int
	now     float64 // of the last cause; its effects follow at once
	// landed is when the last thing that flew to a side arrived. What builds on it must wait.
	landed [battle.Sides]float64
}

func (t *timer) time(event battle.Event) float64 {
	side := max(event.Whose(), battle.Left) // a draw is nobody's
	switch e := event.(type) {
	case battle.MissileAttacked:
		t.now = missilesStrike
	case battle.SetOut, battle.Walked, battle.Sailed, battle.MissileMoved:
		return 0
	case battle.MissileExpired:
		return missilesStrike
	case battle.Ended:
		return 1
	case battle.Checked:
		t.now = firstRoll + float64(t.rolls)*t.rollGap
		t.rolls++
	case battle.CannonFired:
		fired := t.now
		t.now += flight
		t.landed[side.Other()] = t.now
		return fired
	case battle.PowerMoved, battle.ScanGained:
		t.landed[side] = t.now + flight
		return t.landed[side]
	case battle.PowerRequested, battle.Repaired, battle.BotRevived, battle.PowerWithdrawn:
		return max(t.now, t.landed[side])
	case battle.FireOut:
		if e.Bot >= 0 {
			return max(t.now, t.landed[side])
		}
		t.now = firesBurn
	default:
		t.now = max(t.now, stageOf(event))
	}
	return t.now
}

// stageOf returns the earliest time for the events that close a phase, and else 0.
func stageOf(event battle.Event) float64 {
	switch e := event.(type) {
	case battle.FireSpread:
		return firesBurn
	case battle.Blow:
		if e.Source == battle.ByFire {
			return firesBurn
		}
	case battle.MarkersRemoved:
		return roundEnds
	case battle.PowerChanged:
		if e.Why == battle.Drained {
			return roundEnds
		}
	case battle.Steered:
		if e.Bot < 0 {
			return roundEnds
		}
	}
	return 0
}

// Between returns the cues that take effect after one time and up to another.
func (s *Script) Between(from, to float64) []Cue {
	after := func(time float64) int {
		i, _ := slices.BinarySearchFunc(s.Cues, time, func(c Cue, time float64) int {
			if c.At <= time {
				return -1
			}
			return 1
		})
		return i
	}
	return s.Cues[after(min(from, to)):after(to)]
}
