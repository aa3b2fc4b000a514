package debrief

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// drawWhatIf sets the two futures side by side, if there are two.
func (s *screen) drawWhatIf(u *ui.UI, content *art.Rect) {
	first := s.timeline.Parent
	if first == nil {
		return
	}
	row := content.CutTop(cardChrome + 4*rowHeight)
	content.CutTop(ui.Margin)
	fork := narration.When(first.Latest(), s.timeline.Fork)
	for column, future := range []struct {
		key   string
		color pixel.RGBA
		final *battle.State
	}{{"review.first-future", art.Amber, first.Latest()}, {"review.this-future", art.Ink, s.timeline.Latest()}} {
		title, final := u.Say(lang.P(future.key).With("when", fork)), future.final
		inside := card(u, row.Column(column, 2, ui.Margin), title, future.color)
		verdict := u.Say(narration.Verdict(final)) + " · " + u.Say(narration.When(final, final.Played-1))
		u.Label(inside.CutTop(rowHeight), verdict, art.Strong.In(palette.Side(final.Result.Winner)))
		u.Label(inside.CutTop(rowHeight), u.T("ending.name."+final.Result.Ending.String()), art.Small)
		for side := range team.Sides {
			drawLeftOver(u, inside.CutTop(rowHeight), final, side)
		}
	}
}

// drawLeftOver shows what a side has at the end: its ship's hull and bots, or the ships of its fleet.
func drawLeftOver(u *ui.UI, r art.Rect, final *battle.State, side team.Side) {
	fleet, fighting, hull := final.Fleet(side), 0, 0
	for _, own := range fleet {
		if own.Present() {
			fighting++
		}
		if own.Present() || len(fleet) == 1 && own.Fate != ship.Destroyed {
			hull += own.HullLeft()
		}
	}
	left := u.T("review.left-over", "hull", lang.N(hull), "bots", lang.N(final.Able(fleet[0].ID)))
	if len(fleet) > 1 {
		left = u.T("review.ships-left", "n", lang.N(fighting), "ships", lang.N(len(fleet)))
	} else if fleet[0].Fate == ship.Destroyed {
		left = u.T("panel.fate.destroyed")
	}
	barRow(u, r, u.Say(narration.Side(final, side)), float64(hull)/float64(100*len(fleet)), palette.Side(side), left)
}
