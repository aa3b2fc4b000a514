package play

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

var (
	iconLock = ui.NewIcon(func(p art.Pen) {
		p.Lines(2, 6, 2, 2, 6, 2).Lines(10, 2, 14, 2, 14, 6)
		p.Lines(14, 10, 14, 14, 10, 14).Lines(6, 14, 2, 14, 2, 10).Circle(8, 8, 1)
	})
	iconBoard = ui.NewIcon(func(p art.Pen) {
		p.Lines(8, 2, 14, 2, 14, 14, 8, 14).Lines(1.5, 8, 10, 8).Lines(7, 5, 10, 8, 7, 11)
	})
	iconWarp = ui.NewIcon(func(p art.Pen) { p.Lines(2, 3, 7, 8, 2, 13).Lines(9, 3, 14, 8, 9, 13) })
)

// console is where the buttons of the captain's console were last drawn.
type console struct{ hold, fire, board art.Rect }

// drawConsole draws what the gunners expect, and the orders that have no place in the world to point at.
func (s *Screen) drawConsole(u *ui.UI, r art.Rect) {
	u.Glass(r)
	inside, own := r.Pad(ui.Gap, 7), s.standing().Ship(s.flagship())
	if r.H > panelHeight {
		s.drawAddress(u, inside.CutTop(fleetHeight+2))
	}
	row := inside.CutBottom(40)
	if s.play.InLastPhase() {
		return
	}
	if slices.Contains(s.seat.Deaf, own.ID) || !own.Present() {
		u.Label(inside.Union(row), u.T("console.deaf", "ship", own.Name), art.Small.Centred())
		return
	}
	c := s.chair()
	shot, style := c.Shot(own.ID, c.Enemy(own.ID).ID, c.Orders(own.ID).Aim), art.Small.Centred()
	if 2*shot.Chance >= ship.Certain {
		style.Color = art.Ink
	}
	u.Label(inside, u.Say(shotOutlook(shot)), style)
	u.Tooltip(inside, u.T("console.shot.tip", "ship", c.Enemy(own.ID).Name))
	if s.options.Mission == nil && len(own.Hull.OfKind(ship.Hyperdrive)) > 0 {
		s.drawWarpButton(u, row.CutRight(44), own)
		row.CutRight(6)
	}
	if len(own.Hull.OfKind(ship.Teleporter)) > 0 {
		s.console.board = row.CutRight(44)
		s.drawBoardButton(u, own)
		row.CutRight(6)
	}
	s.console.hold = row.CutLeft(row.W * 0.38)
	row.CutLeft(6)
	s.console.fire = row
	s.drawVolleyButtons(u, own)
}

// drawAddress lets the captain of a fleet speak to one ship or to all.
func (s *Screen) drawAddress(u *ui.UI, r art.Rect) {
	if len(s.standing().Ships)-len(s.seat.Deaf) < 2 {
		return
	}
	all := ui.Button{Label: u.T("console.all"), Tip: u.T("console.all.tip"), Selected: s.toAll}
	if u.Button(r.CutRight(all.Width()), all) || u.Typed('0') {
		s.toAll = !s.toAll
	}
	to := u.T("console.to", "ship", s.standing().Ship(s.flagship()).Name)
	if s.toAll {
		to = u.T("console.to-all")
	}
	u.Label(r, to, art.Strong.Sized(13).In(palette.Side(team.Left)))
	for i, own := range s.standing().Fleet(team.Left) {
		if u.Typed('1'+rune(i)) && own.Present() {
			s.focus(own.ID)
			s.toAll, s.selection = false, nothing
		}
	}
}

func (s *Screen) drawVolleyButtons(u *ui.UI, own *ship.Ship) {
	order, barred := s.chair().Orders(own.ID).HoldFire, !s.mayOrder(captain.Volley)
	tip := func(key string) string {
		if barred {
			return u.T("console.barred")
		}
		return u.T(key)
	}
	hold := ui.Button{Label: u.T("console.hold"), Tip: tip("console.hold.tip"), Color: art.Amber, Disabled: barred}
	hold.Selected = order == crew.Choose(true)
	if pressed := u.Button(s.console.hold, hold) || u.Typed('h'); pressed && hold.Selected {
		s.cancel(crew.HoldFireOrder)
	} else if pressed {
		s.orderShips((*captain.Chair).Hold)
	}
	fire := ui.Button{Label: u.T("console.fire"), Tip: tip("console.fire.tip"), Color: art.Red, Disabled: barred}
	fire.Primary, fire.Selected = hold.Selected, order == crew.Choose(false)
	if s.chair().VolleyReady(own.ID) {
		u.Border(s.console.fire.Inset(-3), 9, 2, art.White.Scaled(s.beckon(u)))
	}
	if u.Button(s.console.fire, fire) || u.Typed('v') {
		s.orderShips((*captain.Chair).Fire)
	}
}

func (s *Screen) drawBoardButton(u *ui.UI, own *ship.Ship) {
	away := slices.ContainsFunc(s.standing().Crew(own.ID), func(b crew.Bot) bool { return b.Away() && b.State.Able() })
	board := ui.Button{Icon: iconBoard, Tip: u.T("console.board"), Color: art.Violet}
	board.Disabled = !s.mayOrder(captain.Board)
	board.Selected = s.chair().Orders(own.ID).Board.Or(away)
	if board.Selected {
		board.Tip = u.T("console.recall")
	}
	if pressed := u.Button(s.console.board, board) || u.Typed('b'); pressed && board.Selected {
		s.orderShips((*captain.Chair).Recall)
	} else if pressed {
		enemy := s.chair().Enemy(own.ID).ID
		s.orderShips(func(c *captain.Chair, id ecs.ID) captain.Answer { return c.Board(id, enemy, ship.NoModule) })
	}
}

func (s *Screen) drawWarpButton(u *ui.UI, r art.Rect, own *ship.Ship) {
	warp := ui.Button{Icon: iconWarp, Tip: u.T("console.warp"), Color: art.Violet}
	warp.Selected = s.chair().Orders(own.ID).Flee.Or(own.Jump > 0)
	if warp.Selected {
		warp.Tip = u.T("console.stay")
	}
	if u.Button(r, warp) {
		s.orderShips(func(c *captain.Chair, id ecs.ID) captain.Answer { return c.Flee(id, !warp.Selected) })
	}
}
