package play

import (
	"slices"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

// beat is a stretch of playback in which some things happen at once.
type beat struct {
	phase int
	// ticks is how long it lasts.
	ticks int
	// opens marks the beat in which the phase's registers turn over.
	opens bool
	// actor is the seat whose card is being played, or factory.Nobody.
	actor int
	// machine is the kind of machine at work, if any.
	machine factory.Cause
	events  []factory.Event
	// told counts the round's events up to the end of this beat.
	told          int
	before, after []factory.Robot
}

// cutter cuts a round into beats.
type cutter struct {
	round  factory.Round
	robots []factory.Robot
	beats  []beat
	told   int
}

func cutIntoBeats(course *board.Course, round factory.Round) []beat {
	c := cutter{round: round, robots: round.Start}
	c.cutPhase(course, 0)
	for phase := 1; phase <= board.PhaseCount; phase++ {
		if slices.ContainsFunc(c.robots, func(r factory.Robot) bool { return r.Status == factory.Racing }) {
			c.add(beat{phase: phase, ticks: 2, opens: true, actor: factory.Nobody}, 0)
		}
		c.cutPhase(course, phase)
	}
	c.add(beat{phase: board.PhaseCount, ticks: 1, actor: factory.Nobody}, 0)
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
		b := beat{phase: phase, ticks: ticksFor(rest[:count]), machine: machineOf(lead)}
		if lead.Cause != factory.ByCard && lead.Cause != factory.ByPit && lead.Cause != factory.ByEdge {
			actor = factory.Nobody
		}
		if !crushed && comesAfterCrushers(lead) {
			c.strikeAir(phase)
			crushed = true
		}
		b.actor, crushed = actor, crushed || b.machine == factory.ByCrusher
		c.add(b, count)
	}
	if !crushed {
		c.strikeAir(phase)
	}
}

// strikeAir lets crushers come down that have no robot under them.
func (c *cutter) strikeAir(phase int) {
	c.add(beat{phase: phase, ticks: 1, actor: factory.Nobody, machine: factory.ByCrusher}, 0)
}

// add appends a beat with the next count events.
func (c *cutter) add(b beat, count int) {
	b.events, b.before, b.after = c.round.Events[c.told:c.told+count], c.robots, slices.Clone(c.robots)
	for _, event := range b.events {
		event.Apply(b.after)
	}
	c.told += count
	b.told, c.robots = c.told, b.after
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
	return !slices.Contains([]factory.EventKind{factory.Played, factory.Moved, factory.Blocked, factory.Turned, factory.Destroyed}, e.Kind)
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
		}
	}
	return ticks
}
