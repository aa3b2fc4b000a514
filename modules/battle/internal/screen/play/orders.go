package play

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
)

// ordersPanel is the state of the orders drawer.
type ordersPanel struct {
	side battle.Side
	form forms.Form
}

func (s *Screen) drawOrders(u *ui.UI, r art.Rect) {
	if r.Empty() {
		return
	}
	inside, panel, state := u.Panel(r), &s.orders, s.standing()
	if sideHeader(u, &inside, u.T("tool.orders")) {
		s.drawer = noDrawer
	}
	tabs := inside.CutTop(28)
	for side := range battle.Sides {
		if u.Button(tabs.Column(int(side), 2, 4), ui.Button{Label: state.Ships[side].Name, Selected: side == panel.side, Color: stage.SideColor(side)}) {
			panel.side = side
		}
	}
	inside.CutTop(ui.Gap)
	if s.play.InLastPhase() {
		u.Flow(&inside, u.T("orders.over"), art.Body, 0)
		return
	}
	orders := s.ordersOf(panel.side)
	if panel.form.Draw(u, inside.CutTop(forms.Height), &orders, state.Ships[panel.side].Hull, state.Ships[panel.side.Other()].Hull) {
		s.giveOrders(panel.side, orders)
	}
	note, style := "orders.none", art.Small
	switch rewound, waiting := s.play.Begun() < s.play.Timeline.Len(), len(s.play.Orders) > 0; {
	case rewound && waiting:
		note, style = "orders.will-branch", art.Small.In(art.Amber)
	case waiting:
		note, style = "orders.waiting", art.Small.In(art.Amber)
	case rewound:
		note = "orders.rewound"
	case orders != crew.Orders{}:
		note = "orders.standing"
	}
	u.Paragraph(inside.Pad(0, 2), u.T(note), style)
}
