package play

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// roomMenu asks what a captain wants with an enemy's room. The battle waits while it is open.
type roomMenu struct {
	ship ecs.ID
	room ship.ModuleID
	at   pixel.Vec
}

// offer is one line of the menu, with what the crew expect of it.
type offer struct {
	icon           *art.Sprite
	label, outlook lang.Phrase
	give           func(c *captain.Chair, id ecs.ID) captain.Answer
}

func (s *Screen) offers() (offers []offer) {
	c, own, room := s.chair(), s.standing().Ship(s.flagship()), s.roomMenu.room
	enemy := s.standing().Ship(s.roomMenu.ship)
	module := enemy.Hull.Modules[room].Phrase()
	if s.mayOrder(captain.Target) {
		offers = append(offers, offer{
			iconLock, lang.P("room.target", "ship", enemy.Name),
			shotOutlook(c.Shot(own.ID, enemy.ID, crew.Choice[ship.ModuleID]{})),
			func(c *captain.Chair, id ecs.ID) captain.Answer { return c.Target(id, enemy.ID) },
		}, offer{
			ui.IconTarget, lang.P("room.aim").With("module", module),
			shotOutlook(c.Shot(own.ID, enemy.ID, crew.Choose(room))),
			func(c *captain.Chair, id ecs.ID) captain.Answer { return c.Aim(id, enemy.ID, room) },
		})
	}
	if s.mayOrder(captain.Board) && len(own.Hull.OfKind(ship.Teleporter)) > 0 {
		offers = append(offers, offer{
			iconBoard, lang.P("room.board").With("module", module), c.BoardingOutlook(own.ID, enemy.ID),
			func(c *captain.Chair, id ecs.ID) captain.Answer { return c.Board(id, enemy.ID, room) },
		})
	}
	return offers
}

func shotOutlook(shot captain.Shot) lang.Phrase {
	if shot.Hindrance != crew.NoCause {
		return lang.P("console.shot." + shot.Hindrance.String())
	}
	key := "console.shot"
	if shot.Stern {
		key += ".stern"
	}
	return lang.P(key, "count", lang.N(shot.Weapons), "chance", lang.N(shot.Chance.Percent()))
}

// drawRoomMenu keeps the menu above the bottom of free, below which a lesson may be telling what to choose.
func (s *Screen) drawRoomMenu(u *ui.UI, free art.Rect) {
	const rowHeight, padding, clearance = 46, 5, 34
	if s.roomMenu.ship == 0 {
		return
	}
	offers, at := s.offers(), s.roomMenu.at
	box := art.Around(at, 0, float64(len(offers))*rowHeight+2*padding)
	for _, o := range offers {
		box.W = max(box.W, art.Strong.Width(u.Say(o.label))+56, art.Small.Width(u.Say(o.outlook))+56)
	}
	box.X += clearance
	if at.X > u.Bounds().W/2 {
		box.X = at.X - clearance - box.W
	}
	box.Y = min(box.Y, free.Bottom()-ui.Gap-box.H)
	box = box.Within(u.Bounds().Inset(4))
	outside := u.Surface(u.Bounds().Inset(-1)) // a rectangle of its own, or it would be taken for the world
	closed := outside.Clicked || outside.RightClicked || len(offers) == 0
	u.Panel(box)
	u.Border(box, 10, 1.5, palette.Side(team.Left))
	for i, o := range offers {
		row := box.Inset(padding).Row(i, len(offers), 0)
		if u.Tile(row, ui.Button{Flat: true}).Clicked {
			s.orderShips(o.give)
			closed = true
		}
		u.Sprite(o.icon, art.Around(row.CutLeft(36).Centre(), 20, 20), palette.Side(team.Left))
		u.Label(row.Pad(0, 4).Row(0, 2, 0), u.Say(o.label), art.Strong)
		u.Label(row.Pad(0, 4).Row(1, 2, 0), u.Say(o.outlook), art.Small)
	}
	if closed {
		s.roomMenu = roomMenu{}
	}
}
