package room

import (
	"maps"
	"time"

	"golang.org/x/time/rate"
)

// newRequestLimit leaves out accepted answers, which the race itself paces.
func newRequestLimit() *rate.Limiter { return rate.NewLimiter(20, 40) }

func newChatLimit() *rate.Limiter { return rate.NewLimiter(1, 5) }

// originLimits is how often one computer may knock, and with a wrong password.
type originLimits struct{ hellos, guesses *rate.Limiter }

func (r *Room) limitsOf(origin string) originLimits {
	if _, known := r.origins[origin]; !known {
		// Enough hellos for a full house that comes through one proxy at once.
		r.origins[origin] = originLimits{rate.NewLimiter(20, 320), rate.NewLimiter(rate.Every(10*time.Second), 5)}
	}
	return r.origins[origin]
}

// forgetQuietOrigins drops the limits that are as good as new.
func (r *Room) forgetQuietOrigins() {
	rested := func(l *rate.Limiter) bool { return l.TokensAt(r.now) >= float64(l.Burst()) }
	maps.DeleteFunc(r.origins, func(_ string, l originLimits) bool { return rested(l.hellos) && rested(l.guesses) })
}
