package debrief

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/narration"
)

// drawMoments draws a card with a picture for each of the phases that mattered most.
func (s *screen) drawMoments(u *ui.UI, content *art.Rect) {
	const count = len(s.stills)
	title := u.T("review.moments")
	if !s.settled {
		title = u.T("review.moments.pending")
	}
	u.Flow(content, title, art.Heading, ui.Gap)
	width, height := content.Column(0, count, ui.Margin).W-2*ui.Margin, 40.0
	for _, moment := range s.moments {
		height = max(height, art.Body.Height(u.Say(moment.What), width)+art.Small.Height(u.Say(moment.Why), width))
	}
	pictureHeight := min(0.34*width, u.Bounds().H/6)
	row, final := content.CutTop(pictureHeight+height+74), s.timeline.Latest()
	content.CutTop(ui.Margin)
	for i, moment := range s.moments {
		box := row.Column(i, count, ui.Margin)
		if u.Tile(box, ui.Button{Tip: u.T("review.moment.tip")}).Clicked {
			s.app.Pop()
			s.show(moment.Frame)
		}
		inside, color := box.Inset(4), palette.Side(moment.Gainer)
		s.stills[i].DrawStill(u, inside.CutTop(pictureHeight), s.scripts.Script(moment.Frame+1), moment.Event)
		inside = inside.Pad(ui.Margin-4, ui.Gap)
		head := inside.CutTop(20)
		u.Sprite(ui.IconPlay, art.Around(head.CutRight(14).Centre(), 14, 14), ui.Accent)
		u.Label(head, lang.N(i+1)+" · "+u.Say(narration.When(final, moment.Frame)), art.Small)
		key := "review.swing"
		if moment.Swing == 0 {
			key = "review.steady"
		}
		before, after := u.Percent(moment.Before), u.Percent(moment.After)
		swing := u.T(key, "ship", s.name(moment.Gainer), "before", before, "after", after)
		u.Label(inside.CutTop(28), swing, art.Heading.Sized(16).In(color))
		u.Flow(&inside, u.Say(moment.What), art.Body, 4)
		u.Flow(&inside, u.Say(moment.Why), art.Small, 0)
	}
}
