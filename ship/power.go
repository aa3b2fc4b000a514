package ship

import (
	"slices"

	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
)

// System is something that holds power.
type System int

// The systems. HelmPower is so named because Helm is a kind of module.
const (
	HelmPower System = iota
	Guns
	Shields
	// Systems counts the values above.
	Systems
	// NoSystem stands where no system is meant.
	NoSystem System = -1
)

var systemNames = enum.From(NoSystem, "none", "helm", "guns", "shields")

// String returns the system's name in files and text keys, such as "helm".
func (s System) String() string { return systemNames.Of(s) }

// MarshalText writes the name.
func (s System) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the name.
func (s *System) UnmarshalText(text []byte) error { return systemNames.Parse(text, s) }

// Request is a bot's wish for a point of power.
type Request struct {
	System System `json:"system"`
	// Bot is the bot that asked, or 0 for the captain.
	Bot ecs.ID `json:"asker,omitzero"`
	// Since is the number of phases that had been played when it asked.
	Since int `json:"since,omitzero"`
}

// PowerQueue holds the open requests, at most one for each system.
type PowerQueue struct {
	Slots [Systems]Request `json:"slots"`
	Len   int              `json:"len"`
}

// Requests returns the open requests, oldest first.
func (q *PowerQueue) Requests() []Request { return q.Slots[:q.Len] }

// Has reports whether a system has an open request.
func (q *PowerQueue) Has(system System) bool { return q.index(system) >= 0 }

// Add puts a request at the back of the queue, unless its system has one open.
func (q *PowerQueue) Add(r Request) (added bool) {
	if q.Has(r.System) {
		return false
	}
	q.Slots[q.Len] = r
	q.Len++
	return true
}

// Remove takes a system's request out of the queue, if it has one.
func (q *PowerQueue) Remove(system System) (r Request, removed bool) {
	i := q.index(system)
	if i < 0 {
		return Request{}, false
	}
	r = q.Slots[i]
	q.Len = len(slices.Delete(q.Requests(), i, i+1))
	return r, true
}

func (q *PowerQueue) index(system System) int {
	for i := range q.Len {
		if q.Slots[i].System == system {
			return i
		}
	}
	return -1
}

// Full reports whether a system can hold no more power.
func (s *Ship) Full(system System) bool { return s.Power[system] >= s.Hull.Size }

// Receiver returns the system that gets the next point of power: that of the
// oldest request, else the preferred one, else the emptiest. It returns NoSystem
// if all are full.
func (s *Ship) Receiver(preferred System) System {
	if s.Queue.Len > 0 {
		return s.Queue.Slots[0].System
	}
	if preferred != NoSystem && !s.Full(preferred) {
		return preferred
	}
	emptiest := NoSystem
	for _, system := range [...]System{Guns, Shields, HelmPower} {
		if !s.Full(system) && (emptiest == NoSystem || s.Power[system] < s.Power[emptiest]) {
			emptiest = system
		}
	}
	return emptiest
}

// Donor returns the system from which a transfer to another takes its point: the
// fullest that has no open request. It returns NoSystem if none has power.
func (s *Ship) Donor(to System) System {
	fullest := NoSystem
	for _, system := range [...]System{HelmPower, Shields, Guns} {
		spare := system != to && s.Power[system] > 0 && !s.Queue.Has(system)
		if spare && (fullest == NoSystem || s.Power[system] > s.Power[fullest]) {
			fullest = system
		}
	}
	return fullest
}

// Restart raises a system that is at 0 to 1 if an Engine works, as happens at
// the start of every round, and reports whether it did.
func (s *Ship) Restart(system System) bool {
	if s.Power[system] > 0 || s.Lacks(Engine) {
		return false
	}
	s.Power[system] = 1
	return true
}
