package model

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// Display draws the ship inside r as a showroom would: with its roof off, and its crew at their posts.
// A square takes at most largest layout units.
func (m *Model) Display(u *ui.UI, r art.Rect, angle, largest float64, roster [ship.Roles]int) {
	m.Fit(u.Canvas, r, angle, largest)
	defer u.Restore()
	m.Draw(u, &Look{Open: 1, Thrust: 3})
	m.DrawCrew(u.Canvas, roster)
}

// DrawCrew draws so many bots of each role at their posts.
func (m *Model) DrawCrew(c *art.Canvas, roster [ship.Roles]int) {
	var aboard crew.Deck
	for role, count := range roster {
		for range count {
			bot := &crew.Bot{Role: ship.Role(role)}
			aboard.Berth(m.Hull, bot)
			bots.Figure{Role: bot.Role, Facing: m.Console(bot.At).Angle()}.Draw(c, m.Square(bot.At))
		}
	}
}

// Facing returns the angle at which a side's ships are shown, so that the two sides face each other.
func Facing(side team.Side) float64 { return BowRight * (1 - 2*float64(side)) }
