// Package stage turns a battle's frames into continuous motion. It says where everything is and what it is
// doing; package world draws that.
//
// The rules play a phase at once. A [Script] spreads its events over the time that the phase is shown, from 0
// to 1. Every picture is a function of a script and a time alone, so any moment can be shown in any order,
// and drawing can change nothing.
package stage

import (
	"cmp"
	"slices"
	"sort"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
)

// PhaseSeconds is how long a phase is shown at normal speed.
const PhaseSeconds = 2

// The times within a phase. Rolls come late, when the ships have nearly reached the hexes that they fire from.
const (
	missilesStrike = 0.55
	firstRoll      = 0.6
	lastRoll       = 0.76
	firesBurn      = 0.94
	roundEnds      = 0.97
	// Flight is how long a shot or a point of power is under way.
	Flight = 0.17
	// WindUp is how long a bot strains before its roll.
	WindUp = 0.16
)

// Cue is an event and the time at which it is seen to take effect.
type Cue struct {
	At    float64
	Event battle.Event
	// Seed makes its sparks the same in every showing.
	Seed int
	// Outcome is the Blow or Ionised that a shot or a missile goes on to cause, or nil.
	Outcome battle.Event
}

// Script is one phase, ready to be shown. It never changes.
type Script struct {
	*battle.Frame
	// Earlier is the script of the phase before, or nil at the start.
	Earlier *Script
	// Cues are in the order in which they are seen.
	Cues []Cue

	tracks   []track // by the index of the ship
	missiles []Missile
}

// Opening returns the script that shows a battle before its first phase.
func Opening(start *battle.State) *Script {
	s := &Script{Frame: &battle.Frame{Before: start, After: start}}
	s.layTracks()
	return s
}

// Next returns the script of the phase that follows.
func (s *Script) Next(frame *battle.Frame) *Script {
	next := &Script{Frame: frame, Earlier: s, Cues: timeCues(frame)}
	next.layTracks()
	next.flyMissiles()
	return next
}

func timeCues(frame *battle.Frame) []Cue {
	rolls := 0
	for _, event := range frame.Events {
		if is[battle.Checked](event) {
			rolls++
		}
	}
	cues, timer := make([]Cue, len(frame.Events)), timer{rollGap: (lastRoll - firstRoll) / float64(max(rolls-1, 4))}
	cause := -1
	for i, event := range frame.Events {
		cues[i] = Cue{At: timer.time(event), Event: event, Seed: frame.After.Played*1000 + i}
		switch event.(type) {
		case battle.Fired, battle.MissileAttacked:
			cause = i
		case battle.Blow, battle.Ionised:
			if cause >= 0 && hits(cues[cause].Event) {
				cues[cause].Outcome = event
			}
			cause = -1
		}
	}
	slices.SortStableFunc(cues, func(a, b Cue) int { return cmp.Compare(a.At, b.At) })
	return cues
}

func is[E battle.Event](event battle.Event) bool {
	_, ok := event.(E)
	return ok
}

func hits(attack battle.Event) bool {
	shot, _ := attack.(battle.Fired)
	missile, _ := attack.(battle.MissileAttacked)
	return shot.Hit || missile.Hit
}

// timer hands out times to events in the order in which they happened.
type timer struct {
	rollGap float64
	rolls   int
	now     float64 // of the last cause; its effects follow at once
	// landed is when the last thing that flew to each ship arrived. What builds on it must wait.
	landed [battle.MaxShips]float64
}

func (t *timer) landedOn(id ecs.ID) *float64 {
	return &t.landed[min(max(crew.ShipIndex(id), 0), len(t.landed)-1)]
}

func (t *timer) time(event battle.Event) float64 {
	switch e := event.(type) {
	case battle.SetOut, battle.Walked, battle.Sailed, battle.MissileMoved:
		return 0
	case battle.MissileAttacked, battle.Crashed:
		t.now = missilesStrike
	case battle.FlakFired:
		return missilesStrike - 0.12
	case battle.MissileExpired:
		return max(t.now, missilesStrike)
	case battle.Ended:
		return 1
	case battle.Checked:
		t.now = firstRoll + float64(t.rolls)*t.rollGap
		t.rolls++
	case battle.Fired:
		fired := t.now
		t.now += Flight
		*t.landedOn(e.Target) = t.now
		return fired
	case battle.PowerMoved, battle.ScanGained:
		*t.landedOn(e.Where()) = t.now + Flight
		return t.now + Flight
	case battle.PowerRequested, battle.Repaired, battle.Sealed, battle.BotRevived, battle.PowerWithdrawn:
		return max(t.now, *t.landedOn(e.Where()))
	case battle.FireOut:
		if e.Bot != 0 {
			return max(t.now, *t.landedOn(e.Ship))
		}
		t.now = firesBurn
	default:
		t.now = max(t.now, earliest(event))
	}
	return t.now
}

// earliest returns the earliest time for the events that close a phase, and else 0.
func earliest(event battle.Event) float64 {
	switch e := event.(type) {
	case battle.FireSpread:
		return firesBurn
	case battle.Blow:
		if e.Source == battle.ByFire || e.Source == battle.ByLeak {
			return firesBurn
		}
	case battle.MarkersRemoved, battle.Arrived:
		return roundEnds
	case battle.PowerChanged:
		if e.Why == battle.Drained {
			return roundEnds
		}
	case battle.Steered:
		if e.Bot == 0 {
			return roundEnds
		}
	}
	return 0
}

// Between returns the cues that take effect after one time and up to another.
func (s *Script) Between(from, to float64) []Cue {
	after := func(time float64) int {
		return sort.Search(len(s.Cues), func(i int) bool { return s.Cues[i].At > time })
	}
	return s.Cues[after(min(from, to)):after(to)]
}
