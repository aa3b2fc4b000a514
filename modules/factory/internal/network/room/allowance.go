package room

import (
	"maps"
	"time"
)

// rate is so many at once, and after that one in each interval.
type rate struct {
	burst    time.Duration
	interval time.Duration
}

var (
	// requestRate leaves out accepted answers, which the race itself paces.
	requestRate = rate{burst: 40, interval: 50 * time.Millisecond}
	chatRate    = rate{burst: 5, interval: time.Second}
	// helloRate lets a full house come through one proxy at once.
	helloRate = rate{burst: 320, interval: 50 * time.Millisecond}
	guessRate = rate{burst: 5, interval: 10 * time.Second}
)

// allowance holds somebody to a rate. The zero value is unused.
type allowance struct {
	// refilled is when all that was spent will have come back.
	refilled time.Time
}

func (a *allowance) full(now time.Time) bool { return !a.refilled.After(now) }

func (a *allowance) left(r rate, now time.Time) bool {
	return a.full(now) || a.refilled.Sub(now) <= (r.burst-1)*r.interval
}

// spend takes one, and reports whether there was one to take.
func (a *allowance) spend(r rate, now time.Time) bool {
	if !a.left(r, now) {
		return false
	}
	if a.full(now) {
		a.refilled = now
	}
	a.refilled = a.refilled.Add(r.interval)
	return true
}

// allowances holds each origin to a rate.
type allowances map[string]allowance

func (all allowances) left(origin string, r rate, now time.Time) bool {
	a := all[origin]
	return a.left(r, now)
}

func (all allowances) spend(origin string, r rate, now time.Time) bool {
	a := all[origin]
	spent := a.spend(r, now)
	all[origin] = a
	return spent
}

// forget drops the origins that have kept quiet for long enough.
func (all allowances) forget(now time.Time) {
	maps.DeleteFunc(all, func(_ string, a allowance) bool { return a.full(now) })
}
