// Package forms holds the forms on which a player gives a crew standing orders, and chooses its roles.
package forms

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
)

const (
	rows = 6
	// RowHeight is the room for one order or one role.
	RowHeight = 33
	// Height is the room that a form takes.
	Height = rows * RowHeight
)

// Form is the state of the form's menus. The zero value is ready.
type Form struct {
	// Only, if set, limits the form to these orders, each of which takes RowHeight.
	Only []crew.OrderKind

	menus [rows]ui.Menu
}

// Draw shows the orders for a ship that fights enemy, and reports whether the player changed them.
func (f *Form) Draw(u *ui.UI, r art.Rect, orders *crew.Orders, own, enemy *ship.Hull) (changed bool) {
	before := *orders
	row := func(kind crew.OrderKind) *line {
		if f.Only != nil && !slices.Contains(f.Only, kind) {
			return nil
		}
		box := r.CutTop(RowHeight).Pad(0, 2)
		label := box.CutLeft(box.W * 0.43)
		u.Label(label, u.T("order."+kind.String()), art.Body)
		u.Tooltip(label, u.T("order."+kind.String()+".tip"))
		return &line{u, &f.menus[kind], box}
	}
	either := func(yes, no string) func(bool) lang.Phrase {
		return func(chosen bool) lang.Phrase {
			if chosen {
				return lang.P(yes)
			}
			return lang.P(no)
		}
	}
	hexes := func(count int) lang.Phrase { return lang.P("order.hexes", "count", lang.N(count)) }
	guns := func(level int) lang.Phrase { return lang.P("order.guns", "guns", lang.N(level)) }
	room := func(id ship.ModuleID) lang.Phrase { return enemy.Modules[id].Phrase() }
	choose(row(crew.RangeOrder), &orders.Range, []int{0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, crew.MaxKeepRange}, hexes)
	choose(row(crew.SparePowerOrder), &orders.SparePower, upTo(ship.HelmPower, ship.Systems), narration.System)
	choose(row(crew.FireAtOrder), &orders.FireAt, upTo(1, own.Size+1), guns)
	choose(row(crew.MissilesOrder), &orders.MissilesFree, []bool{true, false}, either("order.free", "order.held"))
	choose(row(crew.AimOrder), &orders.Aim, upTo(0, ship.ModuleID(len(enemy.Modules))), room)
	choose(row(crew.FleeOrder), &orders.Flee, []bool{false, true}, either("order.flee", "order.fight"))
	return *orders != before
}

// line is the place of one order's menu.
type line struct {
	u    *ui.UI
	menu *ui.Menu
	box  art.Rect
}

// choose lets the player pick one of some values, or leave the matter to the crew.
func choose[T comparable](l *line, order *crew.Choice[T], values []T, name func(T) lang.Phrase) {
	if l == nil {
		return
	}
	if order.Given && !slices.Contains(values, order.Value) {
		values = append(values, order.Value)
	}
	items, current := []string{l.u.T("order.open")}, 0
	for i, value := range values {
		items = append(items, l.u.Say(name(value)))
		if *order == crew.Choose(value) {
			current = i + 1
		}
	}
	button := ui.Button{Label: items[current], Selected: order.Given, Color: art.Amber}
	item, picked := l.menu.Draw(l.u, l.box, button, current, items...)
	if picked && item == 0 {
		*order = crew.Choice[T]{}
	} else if picked {
		*order = crew.Choose(values[item-1])
	}
}

func upTo[T ~int](first, end T) (values []T) {
	for value := first; value < end; value++ {
		values = append(values, value)
	}
	return values
}
