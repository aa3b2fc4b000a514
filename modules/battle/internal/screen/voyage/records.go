package voyage

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// records is the dialog with the service records of the crew, and the state of the escorts.
type records struct {
	open       bool
	chosen     int
	list, text ui.Scroll
	// pointed is the name of the bot under the pointer.
	pointed string
}

func (r *records) show(bot int) { r.open, r.chosen, r.text = true, bot, ui.Scroll{} }

// boasts are the deeds that a record counts.
var boasts = []content.Deed{
	content.Worked, content.Hit, content.Launched, content.Steered, content.Scanned, content.Repaired, content.Doused,
	content.Revived, content.Fought, content.Broke,
}

func boast(bot *campaign.Bot, deed content.Deed) lang.Phrase {
	return lang.P("voyage.deed."+deed.String(), "count", lang.N(bot.Deeds[deed]))
}

func (s *screen) drawRecords(u *ui.UI) {
	if !s.records.open {
		return
	}
	closed := u.Dialog(u.T("voyage.records", "ship", s.v.Ship.Name), 860, 560, func(r art.Rect) {
		s.records.list.Draw(u, r.CutLeft(270), s.drawRoll(u))
		r.CutLeft(2 * ui.Margin)
		s.records.text.Draw(u, r, func(page art.Rect) float64 {
			s.drawRecord(u, &page, s.everyone()[s.records.chosen])
			return page.Y
		})
	})
	s.records.open = !closed
}

func (s *screen) drawRoll(u *ui.UI) func(art.Rect) float64 {
	return func(r art.Rect) float64 {
		for i, bot := range s.everyone() {
			if i == len(s.v.Crew) {
				u.Label(r.CutTop(28), u.T("voyage.fallen"), art.Strong.In(art.Quiet))
			}
			row := r.CutTop(42)
			if u.Tile(row, ui.Button{Flat: true, Selected: i == s.records.chosen}).Clicked {
				s.records.show(i)
			}
			drawBot(u, row.CutLeft(48).At(0.5, 0.56), 25, bot, s.mood(bot))
			row.CutRight(ui.Gap)
			row.CutLeft(u.Label(row, bot.Name, art.Strong))
			u.Label(row, tradeOf(u, bot), art.Small.Righted())
		}
		for i := range s.v.Escorts {
			if i == 0 {
				u.Label(r.CutTop(28), u.T("voyage.escorts"), art.Strong.In(art.Quiet))
			}
			escort, row := &s.v.Escorts[i], r.CutTop(46).Pad(4, 2)
			model.Of(escort.Hull, team.Left).Portrait(u, row.CutLeft(40), model.BowRight, &model.Look{})
			row.CutLeft(4)
			u.Label(row.CutTop(22), escort.Name+" · "+u.Say(narration.Class(escort.Hull)), art.Body)
			drawHull(u, row, escort)
		}
		return r.Y
	}
}

func (s *screen) drawRecord(u *ui.UI, r *art.Rect, bot *campaign.Bot) {
	head := r.CutTop(116)
	drawBot(u, head.CutLeft(130).At(0.46, 0.56), 72, bot, s.mood(bot))
	head.CutTop(ui.Gap)
	u.Label(head.CutTop(34), bot.Name, art.Title)
	served := u.T("voyage.served", "count", lang.N(bot.Battles))
	u.Label(head.CutTop(22), u.Say(bot.Role.Phrase())+" · "+served, art.Body.In(palette.Role(bot.Role)))
	var deeds []campaign.Change
	for _, deed := range boasts {
		if bot.Deeds[deed] > 0 {
			deeds = append(deeds, campaign.Change{What: boast(bot, deed)})
		}
	}
	r.CutTop(max(0, flowChanges(u, u.Translator, head, deeds)-head.H) + ui.Gap)

	for role := range ship.Roles {
		if role == bot.Role || bot.Practice[role] > 0 {
			drawPractice(u, r.CutTop(24), bot, role)
		}
	}
	r.CutTop(ui.Gap)
	for _, trait := range bot.Traits {
		u.Label(r.CutTop(22), u.Say(trait.Phrase()), art.Strong.In(art.Violet))
		u.Flow(r, u.Say(trait.Reason(bot.Name)), art.Body, ui.Gap)
	}
	u.Label(r.CutTop(28), u.T("voyage.service"), art.Strong)
	for _, line := range bot.Record {
		u.Flow(r, u.Say(line), art.Body.In(art.Quiet), 3)
	}
}

// drawPractice shows a bot's skill at a role's work, and how near it is to the next point.
func drawPractice(u *ui.UI, r art.Rect, bot *campaign.Bot, role ship.Role) {
	steps := content.Builtin().Practice
	most := float64(steps[len(steps)-1])
	u.Tooltip(r, u.T("voyage.practice.tip"))
	u.Label(r.CutLeft(130), u.Say(role.Phrase()), art.Body)
	u.Label(r.CutLeft(34), "+"+lang.N(bot.Skill(role)), art.Strong.In(art.Amber))
	meter := art.Around(r.Centre(), r.W-ui.Gap, 8)
	u.Meter(meter, min(float64(bot.Practice[role])/most, 1), palette.Role(role))
	for _, step := range steps {
		u.Fill(art.Around(meter.At(float64(step)/most, 0.5), 2, 14), art.Ink)
	}
}
