// Package beat cuts a round into the stretches in which it is shown. The screen plays
// them, and the server leaves time for them.
package beat

import (
	"slices"
	"time"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

// Tick is how long a robot takes for one square at speed 1.
const Tick = 230 * time.Millisecond

// Beat is a stretch of playback in which some things happen at once.
type Beat struct {
	Phase int
	// Ticks is how long it lasts.
	Ticks int
	// Opens marks the beat in which the phase's registers turn over.
	Opens bool
	// Actor is the seat whose card is being played, or factory.Nobody.
	Actor int
	// Machine is the kind of machine at work, if any.
	Machine factory.Cause
	Events  []factory.Event
	// Told counts the round's events up to the end of this beat.
	Told          int
	Before, After []factory.Robot
}

// cutter cuts a round into beats.
type cutter struct {
	round  factory.Round
	robots []factory.Robot
	beats  []Beat
	told   int
}

// Length is how long a round takes to show at speed 1.
func Length(course *board.Course, round factory.Round) (length time.Duration) {
	for _, b := range Cut(course, round) {
		length += time.Duration(b.Ticks) * Tick
	}
	return length
}

// Cut returns a round's beats, of which there is at least one.
func Cut(course *board.Course, round factory.Round) []Beat {
	c := cutter{round: round, robots: round.Start}
	c.cutPhase(course, 0)
	for phase := 1; phase <= board.PhaseCount; phase++ {
		if slices.ContainsFunc(c.robots, func(r factory.Robot) bool { return r.Status == factory.Racing }) {
			c.add(Beat{Phase: phase, Ticks: 2, Opens: true, Actor: factory.Nobody}, 0)
		}
		c.cutPhase(course, phase)
	}
	c.add(Beat{Phase: board.PhaseCount, Ticks: 1, Actor: factory.Nobody}, 0)
	return c.beats
}

func (c *cutter) cutPhase(course *board.Course, phase int) {
	actor, crushed := factory.Nobody, !hasCrusher(course.Board, phase)
	for c.told < len(c.round.Events) && c.round.Events[c.told].Phase == phase {
		rest := c.round.Events[c.told:]
		// A card shows at the same moment as its first move.
		count := 0
		if rest[0].Kind == factory.Played {
			actor, count = rest[0].Seat, min(1, len(rest)-1)
		}
		lead := rest[count]
		for count < len(rest) && rest[count].Phase == phase && rest[count].Beat == lead.Beat {
			count++
		}
		b := Beat{Phase: phase, Ticks: ticksFor(rest[:count]), Machine: machineOf(lead)}
		if lead.Cause != factory.ByCard && lead.Cause != factory.ByPit && lead.Cause != factory.ByEdge {
			actor = factory.Nobody
		}
		if !crushed && comesAfterCrushers(lead) {
			c.strikeAir(phase)
			crushed = true
		}
		b.Actor, crushed = actor, crushed || b.Machine == factory.ByCrusher
		c.add(b, count)
	}
	if !crushed {
		c.strikeAir(phase)
	}
}

// strikeAir lets crushers come down that have no robot under them.
func (c *cutter) strikeAir(phase int) {
	c.add(Beat{Phase: phase, Ticks: 1, Actor: factory.Nobody, Machine: factory.ByCrusher}, 0)
}

// add appends a beat with the next count events.
func (c *cutter) add(b Beat, count int) {
	b.Events, b.Before, b.After = c.round.Events[c.told:c.told+count], c.robots, slices.Clone(c.robots)
	for _, event := range b.Events {
		event.Apply(b.After)
	}
	c.told += count
	b.Told, c.robots = c.told, b.After
	c.beats = append(c.beats, b)
}

func hasCrusher(b *board.Board, phase int) bool {
	for _, square := range b.All() {
		if square.Crusher.Has(phase) {
			return true
		}
	}
	return false
}

func comesAfterCrushers(e factory.Event) bool {
	earlier := []factory.EventKind{factory.Played, factory.Moved, factory.Blocked, factory.Turned, factory.Destroyed}
	return !slices.Contains(earlier, e.Kind)
}

func machineOf(e factory.Event) factory.Cause {
	if e.Kind == factory.Destroyed && e.Cause != factory.ByCrusher {
		return ""
	}
	return e.Cause
}

// ticksFor gives a beat the time that its weightiest event needs.
func ticksFor(events []factory.Event) int {
	ticks := 1
	for _, event := range events {
		switch event.Kind {
		case factory.Hit, factory.Locked, factory.Repaired:
			ticks = max(ticks, 2)
		case factory.Destroyed, factory.Touched:
			ticks = max(ticks, 4)
		case factory.Placed:
			ticks = max(ticks, 6)
			if event.Number == 1 {
				ticks = 14 // the winner's moment
			}
		}
	}
	return ticks
}
