package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
)

// selection is a bot or a room.
type selection struct {
	side battle.Side
	bot  int
	room ship.ModuleID
	// sending is set while the next click on a room sends the bot there.
	sending bool
}

var nothing = selection{side: battle.Nobody, bot: crew.NoBot, room: ship.NoModule}

// pick returns what lies at a point of the world. A bot is easier to hit than it is large.
func (s *Screen) pick(m *stage.Moment, at pixel.Vec, bots bool) selection {
	found, reach := nothing, max(0.75, 11/s.view.ships.Zoom)
	for side := range battle.Sides {
		if m.Gone(side) {
			continue
		}
		if room := s.field.Ships[side].ModuleAt(at); room != ship.NoModule && found == nothing {
			found.side, found.room = side, room
		}
		for bot := range m.Before.Crews[side] {
			if distance := s.field.BotAt(m, side, bot).Sub(at).Len(); bots && distance < reach {
				found, reach = selection{side: side, bot: bot, room: ship.NoModule}, distance
			}
		}
	}
	return found
}

// point lets the pointer select and send, and returns what it is on.
func (s *Screen) point(u *ui.UI, m *stage.Moment, touch ui.Touch) (pointed selection) {
	if u.Typed('n') {
		s.selectNextBot(m)
	}
	if !touch.Hovered || touch.Dragging {
		return nothing
	}
	chosen := s.selection
	ordering := chosen.sending || touch.RightClicked && chosen.bot != crew.NoBot
	pointed = s.pick(m, s.view.ships.ToWorld(u.Pointer()), !ordering)
	if pointed != nothing {
		u.Cursor = ui.CursorHand
	}
	if pointed.bot != crew.NoBot && pointed != chosen {
		bot := &m.After.Crews[pointed.side][pointed.bot]
		at := s.view.ships.ToScreen(s.field.BotAt(m, pointed.side, pointed.bot))
		u.Tooltip(art.Around(at, 300, 300), bot.Name+" · "+u.Say(narration.Job(m.After, pointed.side, bot.Job)))
	}
	switch {
	case !touch.Clicked && !touch.RightClicked:
	case ordering:
		if pointed.side == chosen.side {
			s.send(chosen.side, chosen.bot, pointed.room)
		}
		s.selection.sending = false
	case touch.Clicked:
		s.selection = pointed
	}
	return pointed
}

// selectNextBot walks through both crews, for those who play by keyboard.
func (s *Screen) selectNextBot(m *stage.Moment) {
	next := selection{side: max(s.selection.side, battle.Left), bot: s.selection.bot + 1, room: ship.NoModule}
	if next.bot >= len(m.Before.Crews[next.side]) {
		next.side, next.bot = next.side.Other(), 0
	}
	s.selection = next
}

// drawSelection marks, in the world, what is selected, pointed at and aimed at.
func (s *Screen) drawSelection(u *ui.UI, m *stage.Moment, pointed selection) {
	if m.Time > 1 {
		return
	}
	hair := 1 / u.Zoom()
	for _, mark := range []struct {
		selection
		color pixel.RGBA
	}{{pointed, art.Ink.Scaled(0.5)}, {s.selection, art.Ink}} {
		if mark.bot != crew.NoBot {
			u.Ring(s.field.BotAt(m, mark.side, mark.bot), 0.7+3*hair, 2*hair, mark.color)
		} else if mark.room != ship.NoModule {
			p := &s.field.Ships[mark.side]
			u.Border(p.WorldRect(p.Room(mark.room)).Inset(-0.1), 0.2, 2*hair, mark.color)
		}
	}
	for side := range battle.Sides {
		if target := s.ordersOf(side).Aim; target.Given {
			u.Sprite(ui.IconTarget, art.Around(s.field.RoomCentre(side.Other(), target.Value), 3, 3), stage.SideColor(side).Scaled(0.8))
		}
		for bot := range m.Before.Crews[side] {
			if errand := s.errandOf(side, bot); errand.Given {
				u.Sprite(iconOrders, art.Around(s.field.RoomCentre(side, errand.Value.Module), 1.5, 1.5), art.Ink.Scaled(0.8))
			}
		}
	}
}
