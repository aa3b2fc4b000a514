package voyage

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
)

const stripHeight = 74

func drawBot(u *ui.UI, at pixel.Vec, size float64, bot *campaign.Bot, mood bots.Mood) {
	bots.Figure{Role: bot.Role, Trim: bot.Look, Mood: mood}.Portrait(u.Canvas, at, size)
}

// everyone returns the living, and then the fallen.
func (s *screen) everyone() (all []*campaign.Bot) {
	for _, list := range [][]campaign.Bot{s.v.Crew, s.v.Fallen} {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	return all
}

// anyBot returns the bot with a name, living or not, or nil.
func (s *screen) anyBot(name string) *campaign.Bot {
	all := s.everyone()
	if i := slices.IndexFunc(all, func(b *campaign.Bot) bool { return b.Name == name }); i >= 0 {
		return all[i]
	}
	return nil
}

func (s *screen) mood(bot *campaign.Bot) bots.Mood {
	v, last := s.v, s.v.Last()
	switch {
	case v.Bot(bot.Name) == nil:
		return bots.Dead
	case v.Ending == campaign.Won:
		return bots.Glad
	case v.Stage == campaign.Briefing || v.Stage == campaign.Fighting:
		return bots.Intent
	case last.Mourned() != "" || v.Ending != campaign.UnderWay:
		return bots.Glum
	case v.Stage == campaign.Reporting && (last.Won || last.Swing > 0):
		return bots.Glad
	case v.Ship.HullLeft() < 50:
		return bots.Scared
	}
	return bots.Calm
}

// inSpotlight reports whether the event at hand is about a bot, or the player points at it.
func (s *screen) inSpotlight(bot *campaign.Bot) bool {
	return bot.Name == s.records.pointed || bot.Name == s.star
}

// tradeOf names a bot's role, and its skill if it has any.
func tradeOf(u *ui.UI, bot *campaign.Bot) string {
	if skill := bot.Skill(bot.Role); skill > 0 {
		return u.Say(bot.Role.Phrase()) + " +" + lang.N(skill)
	}
	return u.Say(bot.Role.Phrase())
}

// drawStrip lines the crew up along the bottom, with their empty berths. A click opens a bot's record.
func (s *screen) drawStrip(u *ui.UI, r art.Rect) {
	berths := s.v.Ship.Hull.Design.Berths()
	r = art.Around(r.Centre(), min(r.W-ui.Gap, float64(berths)*84), r.H)
	r.CutBottom(6)
	u.Glass(r)
	s.records.pointed = ""
	for i := range berths {
		cell := r.Column(i, berths, 0)
		if i >= len(s.v.Crew) {
			u.Ring(cell.At(0.5, 0.45), 13, 1, art.Edge)
			u.Tooltip(cell, u.T("voyage.berth"))
			continue
		}
		bot := &s.v.Crew[i]
		tip := tradeOf(u, bot)
		for _, trait := range bot.Traits {
			tip += "\n" + u.Say(trait.Reason(bot.Name))
		}
		touch := u.Tile(cell.Inset(2), ui.Button{Flat: true, Selected: bot.Name == s.star, Tip: tip})
		if touch.Hovered {
			s.records.pointed = bot.Name
		}
		if touch.Clicked {
			s.records.show(i)
		}
		u.Label(cell.CutBottom(22), bot.Name, art.Small.In(art.Ink).Centred())
		face := cell.At(0.5, 0.6)
		drawBot(u, face, 28, bot, s.mood(bot))
		for n := range bot.Skill(bot.Role) {
			u.Sprite(ui.IconUp, art.Around(face.Add(pixel.V(25, 6-6*float64(n))), 11, 11), art.Amber)
		}
		for n := range bot.Traits {
			u.Disc(face.Add(pixel.V(-25, 7-8*float64(n))), 2.5, art.Violet)
		}
	}
	if u.Pressed("C") && len(s.v.Crew) > 0 {
		s.records.show(0)
	}
}
