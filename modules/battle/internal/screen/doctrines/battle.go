package doctrines

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// drawBattle shows both ships, with the figures that rules most often ask about.
func (s *screen) drawBattle(u *ui.UI, r art.Rect) {
	m, v := s.play.Moment(), s.view
	u.Rounded(r, 10, art.Space)
	inside := r.Inset(ui.Gap)
	head, gauges := inside.CutTop(20), inside.CutBottom(48)

	// The player's deck docks on the left, and the flying is seen beside it.
	v.Layout = world.Layout{Screen: inside, Open: inside, Docks: inside, OneDock: true}
	v.Hurried = s.play.Clock.Speed > 2 && !s.play.Clock.Paused
	touch := u.Surface(inside)
	v.Steer(u, m, touch)
	if touch.Clicked {
		picked := v.Pick(m, u.Pointer()).Bot
		if i := slices.IndexFunc(s.crew(m.After), func(b crew.Bot) bool { return b.ID == picked }); i >= 0 {
			s.insight.bot = i
		}
	}
	v.Draw(u, m)
	u.Border(r, 10, 1, art.Edge)

	own := m.Ship(v.Focus[team.Left])
	apart := lang.N(own.Hex.Distance(m.Ship(own.Target).Hex))
	u.Label(head.CutRight(130).Pad(4, 0), u.T("inset.range", "range", apart), art.Small.Righted())
	if s.play.Finale() > 0 {
		u.Label(head.Pad(4, 0), u.Say(narration.Verdict(m.After)), art.Strong.In(palette.Side(m.After.Result.Winner)))
	} else {
		u.Label(head.Pad(4, 0), u.Say(narration.When(m.Before, m.Before.Played)), art.Small.In(art.Ink))
	}
	for side, id := range v.Focus {
		drawGauges(u, gauges.Pad(4, 0).Column(side, 2, 3*ui.Margin), m.Ship(id))
	}
}

// markBot rings the bot that the debugger follows.
func (s *screen) markBot(u *ui.UI, m *stage.Moment, aboard ecs.ID) {
	if pose := m.Pose(s.crew(m.After)[s.insight.bot].ID); pose.Ship == aboard && !m.After.Result.Over() {
		u.Ring(pose.At, 1.1, 2/u.Zoom(), art.Ink)
	}
}

func drawGauges(u *ui.UI, r art.Rect, s *ship.Ship) {
	hull := r.CutTop(16)
	u.Meter(hull.Pad(0, 5), float64(s.HullLeft())/100, palette.Side(s.Team))
	u.Tooltip(hull, u.T("warroom.hull", "name", s.Name, "percent", lang.N(s.HullLeft())))
	for system := range ship.Systems {
		box := r.Column(int(system), int(ship.Systems), ui.Margin)
		u.Label(box.CutTop(17), u.Say(narration.System(system)), art.Small)
		u.Pips(box.Pad(0, 2), s.Power[system], s.Hull.Size, palette.System(system))
	}
}
