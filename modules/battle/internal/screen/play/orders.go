package play

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/ship/team"
)

// ordersPanel is the state of the orders drawer.
type ordersPanel struct {
	side team.Side
	form forms.Form
}

func (s *Screen) drawOrders(u *ui.UI, r art.Rect) {
	if r.Empty() {
		return
	}
	r.H = min(r.H, 2*ui.Margin+128+forms.Height)
	inside, panel, state := u.Panel(r), &s.orders, s.standing()
	if sideHeader(u, &inside, u.T("tool.orders")) {
		s.drawer = noDrawer
	}
	tabs := inside.CutTop(28)
	for side := range team.Sides {
		name := state.Ship(s.view.Focus[side]).Name
		tab := ui.Button{Label: name, Selected: side == panel.side, Color: palette.Side(side)}
		tab.Disabled = s.options.Captain && side != team.Left
		if u.Button(tabs.Column(int(side), 2, 4), tab) {
			panel.side = side
		}
	}
	inside.CutTop(ui.Gap)
	own := state.Ship(s.view.Focus[panel.side])
	if !s.chair().May(own.ID, captain.Standing) {
		note := u.T("console.deaf", "ship", own.Name)
		if s.play.InLastPhase() && !s.commanding {
			note = u.T("orders.over")
		}
		u.Flow(&inside, note, art.Body, 0)
		return
	}
	orders := s.chair().Orders(own.ID)
	enemy := state.Ship(orders.Target.Or(own.Target))
	if panel.form.Draw(u, inside.CutTop(forms.Height), &orders, own.Hull, enemy.Hull) {
		s.giveOrders(own.ID, orders)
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
