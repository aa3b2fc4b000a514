package voyage

import (
	"cmp"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/modules/battle/internal/narration"
)

var toneIcons = map[campaign.Tone]*art.Sprite{campaign.Gain: ui.IconUp, campaign.Loss: ui.IconDown}

// drawReport tells the last entry of the log. Its changes appear one after another.
func (s *screen) drawReport(u *ui.UI, r *art.Rect) func() {
	const beat = 0.16
	last := s.v.Last()
	above, color := captionOf(u, last)
	drawHeading(u, r, above, u.Say(last.Title), color)
	if last.Choice.Key != "" {
		u.Flow(r, u.Say(last.Choice), art.Body.In(art.Quiet), 4)
	}
	u.Flow(r, u.Say(last.Text), prose, ui.Gap)
	for i, change := range last.Changes {
		u.Save()
		if from := fadeSeconds + beat*float64(i); !u.ReducedMotion {
			u.Fade(art.Span(s.age, from, from+beat))
		}
		s.drawChange(u, r, change)
		u.Restore()
	}
	return nil
}

// captionOf says in a word or two what an entry is.
func captionOf(u *ui.UI, e *campaign.Entry) (string, pixel.RGBA) {
	switch {
	case e.Kind == campaign.SectorEntry:
		return u.T("voyage.sector", "n", lang.N(e.Sector+1), "all", lang.N(content.Sectors)), art.Cyan
	case e.Kind == campaign.BattleEntry && e.Won:
		return u.T("voyage.won", "place", e.Place), art.Green
	case e.Kind == campaign.BattleEntry:
		return u.T("voyage.not-won", "place", e.Place), art.Orange
	case e.Kind == campaign.EventEntry:
		return e.Place, art.Violet
	}
	return e.Place, art.Quiet
}

func (s *screen) drawChange(u *ui.UI, r *art.Rect, change campaign.Change) {
	const iconWidth = 38
	text, style := u.Say(change.What), art.Strong.In(cmp.Or(toneColors[change.Tone], art.Ink))
	bot, height := s.anyBot(change.Bot), style.Height(text, r.W-iconWidth)
	row := r.CutTop(height + 5)
	if bot != nil {
		row.H += r.CutTop(max(0, 38-row.H)).H
	}
	icon := row.CutLeft(iconWidth).At(0.4, 0.5)
	if bot != nil {
		drawBot(u, icon.Add(pixel.V(0, 2)), 24, bot, s.mood(bot))
	} else {
		u.Sprite(cmp.Or(toneIcons[change.Tone], ui.IconNext), art.Around(icon, 14, 14), style.Color)
	}
	row.CutTop((row.H - height) / 2)
	u.Paragraph(row, text, style)
}

func (s *screen) reportAnswers(u *ui.UI) (answers []answer) {
	if number := s.v.Last().Battle; number > 0 {
		answers = append(answers, answer{ui.Button{Label: u.T("voyage.watch")}, func() { s.watch(number, 0) }})
	}
	return append(answers, answer{ui.Button{Label: u.T("voyage.continue"), Primary: true}, s.doing(carryOn)})
}

func (s *screen) drawPrize(u *ui.UI, r *art.Rect) func() {
	prize := &s.v.Prizes[0]
	key := "voyage.prize"
	if s.v.Last().Kind == campaign.EventEntry {
		key = "voyage.volunteer"
	}
	drawHeading(u, r, u.T(key)+" · "+u.Say(narration.Class(prize.Hull)), prize.Name, art.Green)
	drawHull(u, r.CutTop(24), prize)
	r.CutTop(ui.Gap)
	u.Flow(r, u.T(key+".text"), prose, ui.Gap)
	setting := content.Builtin()
	terms := u.T("voyage.prize.terms", "n", lang.N(setting.Prices.Share), "notice", lang.N(setting.Notice))
	u.Flow(r, terms+" "+u.Say(s.offer(campaign.KeepPrize).Closed), art.Small, ui.Gap)
	return nil
}

func (s *screen) prizeAnswers(u *ui.UI) []answer {
	keep, sell := s.offer(campaign.KeepPrize), s.offer(campaign.SellPrize)
	return []answer{
		{ui.Button{Label: u.T("voyage.prize.sell", "n", lang.N(-sell.Price)), Icon: salvageIcon}, s.doing(sell.Action)},
		{ui.Button{Label: u.T("voyage.prize.keep"), Icon: ui.IconPlus, Disabled: !keep.Open()}, s.doing(keep.Action)},
	}
}
