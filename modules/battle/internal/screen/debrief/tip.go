package debrief

import (
	"context"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/analysis"
	"github.com/allhands/allhands/ship/team"
)

// tip is the card with one thing to try next time.
type tip struct {
	trial *background.Series[analysis.Tip]
	found *analysis.Tip
}

// update starts the trial once the odds leave it the processor.
func (t *tip) update(s *screen) {
	if t.trial == nil && s.settled {
		played := s.timeline
		t.trial = background.Each(1, func(ctx context.Context, _ int) analysis.Tip {
			return analysis.TipFor(ctx, played, team.Left)
		})
	}
	if t.trial != nil {
		for _, found := range t.trial.Take() {
			t.found = &found
		}
	}
}

func (t *tip) draw(u *ui.UI, content *art.Rect, s *screen) {
	title := u.T("review.tip", "ship", s.name(team.Left))
	inside := card(u, content.CutTop(cardChrome+2*rowHeight), title, art.Amber)
	content.CutTop(ui.Margin)
	if t.found == nil {
		u.Label(inside.CutTop(rowHeight), u.T("review.tip.pending"), art.Small)
		return
	}
	key := "review.tip.unsure"
	if t.found.Helps() {
		key = "review.tip.helps"
	}
	u.Label(inside.CutTop(rowHeight), u.Say(t.found.Change), art.Strong)
	u.Label(inside, u.T(key, "runs", lang.N(analysis.TipRuns),
		"before", u.Percent(t.found.Before.Rate(team.Left)), "after", u.Percent(t.found.After.Rate(team.Left))), art.Small)
}
