package voyage

import (
	"slices"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/analysis"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/logbook"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship/team"
)

const (
	// reviewRuns is how often the last battle is played again, and momentRuns how often from each of its phases.
	reviewRuns = 200
	momentRuns = 64
	// mendedBelow is the hull, in percent, below which it is worth asking what a whole one would have done.
	mendedBelow = 90
)

// review works out, in the background, where the last battle of a voyage was decided.
type review struct {
	last *timeline.Timeline
	live *odds.Live
	// asFought plays the battle again, and mended does so with the ship made whole, unless it nearly was.
	asFought, mended *odds.Survey
	waited           time.Duration

	moment *analysis.Moment
}

// newReview returns nil if the battle's recording cannot be read.
func newReview(app *game.App, book *logbook.Book) *review {
	last, err := book.Fought(book.Voyage.Battles())
	if app.Report(err) {
		return nil
	}
	r := &review{last: last, live: odds.NewLive(momentRuns)}
	r.asFought, err = odds.Start(last.Match, reviewRuns)
	app.Report(err)
	if last.State(0).Ships[0].HullLeft() < mendedBelow && book.Voyage.Ending != campaign.Won {
		whole := last.Match
		whole.Ships = slices.Clone(whole.Ships)
		whole.Ships[0].HullDamage, whole.Ships[0].Damage = 0, nil
		r.mended, err = odds.Start(whole, reviewRuns)
		app.Report(err)
	}
	return r
}

func (r *review) update(elapsed time.Duration) {
	if r == nil {
		return
	}
	// The chances at the start are told first, so they get the cores first.
	if r.asFought != nil && !r.asFought.Done() {
		return
	}
	curve := r.live.Curve(r.last)
	r.waited -= elapsed
	if r.waited > 0 {
		return
	}
	r.moment, r.waited = nil, time.Second/2
	won := r.last.Latest().Result.Winner == team.Left
	for _, m := range analysis.Moments(r.last, curve, r.live.Ordered) {
		if (m.Gainer == team.Left) == won && (r.moment == nil || m.Swing > r.moment.Swing) {
			r.moment = &m
		}
	}
}

func (r *review) stop() {
	if r != nil {
		r.live.Close()
		r.asFought.Stop()
		r.mended.Stop()
	}
}

// tell says how the battle stood at its start, and where it turned.
func (r *review) tell(u *ui.UI) (start, turn string) {
	if r == nil || r.asFought == nil || r.asFought.Tally().Runs == 0 {
		return "", ""
	}
	first, chance := r.last.State(0), u.Percent(r.asFought.Tally().Rate(team.Left))
	start = u.T("voyage.review.opening", "chance", chance)
	if r.mended != nil && r.mended.Tally().Runs > 0 {
		hull := u.Percent(float64(first.Ships[0].HullLeft()) / 100)
		whole := u.Percent(r.mended.Tally().Rate(team.Left))
		start = u.T("voyage.review.mended", "chance", chance, "hull", hull, "whole", whole)
	}
	if m := r.moment; m != nil {
		turn = u.Say(narration.When(first, m.Frame)) + ": " + u.Say(m.What)
		if m.Swing > 0 {
			key := "voyage.review.swing." + m.Gainer.String()
			turn += " " + u.T(key, "before", u.Percent(m.Before), "after", u.Percent(m.After))
		}
	}
	return start, turn
}
