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
	// reviewRuns is how often each phase of the last battle is played out.
	reviewRuns = 160
	// mendedBelow is the hull, in percent, below which it is worth asking what a whole one would have done.
	mendedBelow = 90
)

// review works out, in the background, where the last battle of a voyage was decided.
type review struct {
	last *timeline.Timeline
	live *odds.Live
	// mended plays the battle with the ship made whole. It is nil if it nearly was.
	mended *odds.Survey
	waited time.Duration

	opening odds.Tally
	moment  *analysis.Moment
}

// newReview returns nil if the battle's recording cannot be read.
func newReview(app *game.App, book *logbook.Book) *review {
	last, err := book.Fought(book.Voyage.Battles())
	if app.Report(err) {
		return nil
	}
	r := &review{last: last, live: odds.NewLive(reviewRuns)}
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
	curve := r.live.Curve(r.last)
	if r.waited -= elapsed; r.waited > 0 {
		return
	}
	r.opening, r.moment, r.waited = curve[0], nil, time.Second/2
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
		r.mended.Stop()
	}
}

// tell says how the battle stood at its start, and where it turned.
func (r *review) tell(u *ui.UI) (start, turn string) {
	if r == nil || r.opening.Runs == 0 {
		return "", ""
	}
	first, chance := r.last.State(0), u.Percent(r.opening.Rate(team.Left))
	start = u.T("voyage.review.opening", "chance", chance)
	if r.mended != nil && r.mended.Tally().Runs > 0 {
		hull := u.Percent(float64(first.Ships[0].HullLeft()) / 100)
		start = u.T("voyage.review.mended", "chance", chance, "hull", hull, "whole", u.Percent(r.mended.Tally().Rate(team.Left)))
	}
	if m := r.moment; m != nil {
		turn = u.Say(narration.When(first, m.Frame)) + ": " + u.Say(m.What)
	}
	return start, turn
}
