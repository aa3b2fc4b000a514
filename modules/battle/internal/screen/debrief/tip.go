package debrief

import (
	"context"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/analysis"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// tip is the card with one thing to try next time.
type tip struct {
	trial *background.Series[analysis.Tip]
	found *analysis.Tip
	// try is nil if the battle cannot be fought again.
	try func(scenario.Match)
}

const tipHeight = 2*rowHeight + 2*ui.Gap + 4

func startTip(played *timeline.Timeline, try func(scenario.Match)) tip {
	return tip{try: try, trial: background.Each(1, func(ctx context.Context, _ int) analysis.Tip {
		return analysis.TipFor(ctx, played, team.Left)
	})}
}

func (t *tip) update() {
	for _, found := range t.trial.Take() {
		t.found = &found
	}
}

func (t *tip) draw(u *ui.UI, app *game.App, r art.Rect, name string) {
	u.Box(r, 10, art.Mix(art.Panel, art.Amber, 0.07), art.Mix(art.Edge, art.Amber, 0.5))
	r = r.Pad(ui.Margin, ui.Gap+2)
	bots.Portrait(u.Canvas, r.CutLeft(52).At(0.4, 0.5), 34, ship.Science, bots.Calm)
	if t.found != nil && t.found.Gains() && t.try != nil {
		row := r.Pad(0, (r.H-ui.ControlHeight)/2)
		if u.ButtonRight(&row, ui.Button{Label: u.T("review.tip.try"), Tip: u.T("review.tip.try.tip"), Icon: ui.IconPlay}) {
			t.try(t.found.Match)
			app.Notify(lang.P("review.tip.trying").With("change", t.found.Change))
		}
		r.W = row.W
	}
	head := r.CutTop(rowHeight)
	head.CutLeft(u.Label(head, u.T("review.tip", "ship", name), art.Strong.In(art.Amber)) + ui.Margin)
	if t.found == nil {
		u.Label(r, u.T("review.tip.pending"), art.Small)
		return
	}
	if !t.found.Gains() {
		u.Label(head, u.T("review.tip.none"), art.Strong)
		u.Label(r, u.T("review.tip.none.why"), art.Small)
		return
	}
	key := "review.tip.unsure"
	if t.found.Helps() {
		key = "review.tip.helps"
	}
	u.Label(head, u.Say(t.found.Change), art.Strong)
	before, after := u.Percent(t.found.Before.Rate(team.Left)), u.Percent(t.found.After.Rate(team.Left))
	u.Label(r, u.T(key, "runs", lang.N(t.found.After.Runs), "before", before, "after", after), art.Small)
}
