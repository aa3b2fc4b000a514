package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
	"github.com/allhands/allhands/ship"
)

// markSpace shows the hexes round a ship that the pointer is on, and where it can fire.
func (s *Screen) markSpace(u *ui.UI, m *stage.Moment) {
	const gridSteps = 6
	if s.commanding && !s.play.InLastPhase() {
		s.markOrders(u, m)
	}
	pick := s.pointed
	if pick.Ship != 0 && pick.InSpace && pick.Room == ship.NoModule && m.Ship(pick.Ship).Present() {
		world.DrawArcs(u.Canvas, m, pick.Ship)
		world.DrawGrid(u.Canvas, stage.HexAt(m.Placement(pick.Ship).At), gridSteps)
	}
}

// markDeck marks, on one deck, what is selected, pointed at, aimed at and ordered.
func (s *Screen) markDeck(u *ui.UI, m *stage.Moment, id ecs.ID) {
	if m.Time > 1 {
		return
	}
	hull, hair, upright := m.Model(id), 1/u.Zoom(), -u.Angle()
	outline := func(mark selection, color pixel.RGBA) {
		switch {
		case mark.ship != id:
		case mark.bot != 0:
			u.Ring(m.Pose(mark.bot).At, 0.95+2*hair, 2*hair, color)
		case mark.room != ship.NoModule:
			u.Border(hull.Room(mark.room).Inset(-0.1), 0.2, 2*hair, color)
		}
	}
	outline(selection{ship: s.pointed.Ship, bot: s.pointed.Bot, room: s.pointed.Room}, art.Ink.Scaled(0.5))
	outline(s.selection, art.Ink)
	outline(selection{ship: s.roomMenu.ship, room: s.roomMenu.room}, art.Ink)
	for _, other := range s.standing().Ships {
		orders := s.chair().Orders(other.ID)
		if orders.Aim.Given && other.Present() && !s.secret(other.ID) && orders.Target.Or(other.Target) == id {
			u.Sprite(ui.IconTarget, art.Around(hull.Room(orders.Aim.Value).Centre(), 3, 3), palette.Side(other.Team))
		}
	}
	for _, bot := range s.standing().Crew(id) {
		if errand := s.chair().Errand(bot.ID); errand.Given && !s.secret(id) {
			flag := art.Around(hull.Room(errand.Value.Module).Centre(), 1.6, 1.6)
			u.SpriteTurned(iconOrders, flag, upright, art.Ink)
		}
	}
}

// drawNameTag writes the selected bot's name under it.
func (s *Screen) drawNameTag(u *ui.UI, m *stage.Moment) {
	if s.selection.bot == 0 {
		return
	}
	at, zoom := s.view.BotSpot(m, s.selection.bot)
	if zoom == 0 {
		return
	}
	bot := m.After.Bot(s.selection.bot)
	style := art.Strong.Sized(13).Centred().In(art.Mix(palette.Role(bot.Role), art.White, 0.5))
	tag := art.Around(at.Add(pixel.V(0, zoom+13)), style.Width(bot.Name)+10, 18).Within(u.Bounds())
	u.Cover(tag)
	u.Rounded(tag, 4, art.Space.Scaled(0.8))
	u.Text(tag.Centre(), bot.Name, style)
}
