package ship

import "slices"

// Request is a bot's wish for a point of power.
type Request struct {
	System System
	// Bot is the index in the crew of the bot that asked.
	Bot int
	// Since is the number of phases that had been played when it asked.
	Since int
}

// PowerQueue holds the open requests, at most one for each system.
type PowerQueue struct {
	Slots [Systems]Request
	Len   int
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
	if s.Power[system] > 0 || s.Working(Engine) == 0 {
		return false
	}
	s.Power[system] = 1
	return true
}
