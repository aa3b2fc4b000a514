package voyage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
)

func (s *screen) drawEvent(u *ui.UI, r *art.Rect) (then func()) {
	v, event := s.v, s.v.Event()
	drawHeading(u, r, v.Here().Name, u.Say(v.Tell(event.Key("title"), v.Meeting.Bot)), art.Violet)
	u.Flow(r, u.Say(v.Tell(event.Key("text"), v.Meeting.Bot)), prose, ui.Gap)
	for _, o := range s.offers {
		r.CutTop(5)
		chosen := s.drawChoice(u, r, o)
		if chosen || o.Open() && u.Pressed(ui.Key(lang.N(o.N+1))) {
			then = s.doing(o.Action)
		}
	}
	return then
}

// starOf returns the bot that a waiting event's text or choices name, or "".
func starOf(v *campaign.Voyage) string {
	if v.Stage != campaign.Choosing {
		return ""
	}
	bot, event := v.Meeting.Bot, v.Event()
	names := func(part string) bool { return strings.Contains(v.Tell(event.Key(part), bot).Error(), bot) }
	if names("text") || slices.ContainsFunc(event.Choices, func(c content.Choice) bool { return names(c.ID) }) {
		return bot
	}
	return ""
}

// chanceLine is one line below a choice.
type chanceLine struct {
	chance  string
	changes []campaign.Change
}

// oddsOf lists what can come of a choice, or else why it is closed.
func (s *screen) oddsOf(u *ui.UI, o campaign.Offer, bot *campaign.Bot) (lines []chanceLine) {
	choice := &s.v.Event().Choices[o.N]
	if !o.Open() {
		return []chanceLine{{changes: []campaign.Change{{What: o.Closed}}}}
	}
	for _, outcome := range choice.Outcomes {
		fitted := s.v.Fitted(outcome, bot)
		line := chanceLine{changes: campaign.Foretell(&fitted, bot.Name)}
		if s.v.Lead+fitted.Lead < 0 {
			caught := campaign.Change{Tone: campaign.Loss, What: lang.P("voyage.odds.caught")}
			line.changes = append(line.changes, caught)
		}
		if len(line.changes) == 0 {
			line.changes = []campaign.Change{{What: lang.P("voyage.odds.nothing")}}
		}
		if len(choice.Outcomes) > 1 {
			line.chance = u.Percent(float64(outcome.Chance) / 100)
		}
		lines = append(lines, line)
	}
	return lines
}

// drawChoice cuts a choice with its odds off the top of r, and reports whether it was clicked.
func (s *screen) drawChoice(u *ui.UI, r *art.Rect, o campaign.Offer) bool {
	const numberWidth, chanceWidth, priceWidth, padding = 22, 42, 50, 6
	event := s.v.Event()
	choice := &event.Choices[o.N]
	bot := cmp.Or(s.v.Actor(choice), s.v.Bot(s.v.Meeting.Bot))
	label, style := u.Say(s.v.Tell(event.Key(choice.ID), bot.Name)), art.Strong
	lines := s.oddsOf(u, o, bot)
	switch {
	case !o.Open():
		style = art.Body.In(art.Quiet)
	case choice.Further():
		label, style = "["+u.Say(campaign.Needed(choice.Needs))+"] "+label, style.In(art.Cyan)
	}

	text := art.R(r.X+ui.Gap+numberWidth, r.Y+padding, r.W-2*ui.Gap-numberWidth, 0)
	labelWidth, lineWidth := text.W-priceWidth*float64(min(o.Price, 1)), text.W
	if lines[0].chance != "" {
		lineWidth -= chanceWidth
	}
	height := style.Height(label, labelWidth)
	for _, line := range lines {
		height += flowChanges(nil, u.Translator, art.R(0, 0, lineWidth, 0), line.changes)
	}
	touch := u.Tile(r.CutTop(height+2*padding), ui.Button{Disabled: !o.Open()})

	first := art.R(text.X, text.Y, text.W, style.LineHeight())
	u.Label(art.R(text.X-numberWidth+2, text.Y, numberWidth, first.H), lang.N(o.N+1), art.Small)
	if o.Price > 0 {
		drawPrice(u, &first, o.Price, art.Amber)
	}
	y := text.Y + u.Paragraph(art.R(text.X, text.Y, labelWidth, height), label, style)
	for _, line := range lines {
		if line.chance != "" {
			u.Paragraph(art.R(text.X, y, chanceWidth, 18), line.chance, art.Small.In(art.Ink))
		}
		y += flowChanges(u, u.Translator, art.R(text.Right()-lineWidth, y, lineWidth, 0), line.changes)
	}
	return touch.Clicked
}
