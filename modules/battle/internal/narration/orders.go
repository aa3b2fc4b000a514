package narration

import (
	"iter"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
)

// List joins some phrases with semicolons.
func List(items []lang.Phrase) lang.Phrase {
	if len(items) == 0 {
		return lang.P("order.open")
	}
	return joined("order.list", items)
}

// joined folds one or more phrases into the text with a key, which has a list and the next item.
func joined(key string, items []lang.Phrase) lang.Phrase {
	list := items[0]
	for _, next := range items[1:] {
		list = lang.P(key).With("list", list).With("next", next)
	}
	return list
}

// Command names each thing that one of the player's commands changes, in the state before it.
func Command(s *battle.State, c battle.Command) (changes []lang.Phrase) {
	switch {
	case c.Wishes != nil: // the orders that they lead to tell of them
		return nil
	case c.Request != nil:
		return []lang.Phrase{order(crew.PowerOrder, System(*c.Request))}
	case c.Dispatch != nil && c.Dispatch.Errand.Given:
		sent := lang.P("order.sent", "bot", Name(s, c.Dispatch.Bot))
		return []lang.Phrase{sent.With("module", Module(s, c.Ship, c.Dispatch.Errand.Value.Module))}
	case c.Dispatch != nil:
		return []lang.Phrase{lang.P("order.freed", "bot", Name(s, c.Dispatch.Bot))}
	}
	for kind, value := range ChangedOrders(s, c.Ship, &s.Bridge(c.Ship).Orders, c.Orders) {
		changes = append(changes, order(kind, value))
	}
	return changes
}

// ChangedOrders yields each of a ship's standing orders that reads differently after a change, with its new value.
func ChangedOrders(s *battle.State, id ecs.ID, before, after *crew.Orders) iter.Seq2[crew.OrderKind, lang.Phrase] {
	return func(yield func(crew.OrderKind, lang.Phrase) bool) {
		for kind := range crew.ErrandOrder {
			was, is := OrderValue(s, id, before, kind), OrderValue(s, id, after, kind)
			if was.Error() != is.Error() && !yield(kind, is) {
				return
			}
		}
	}
}

func order(kind crew.OrderKind, value lang.Phrase) lang.Phrase {
	return lang.P("order.is").With("order", lang.P("order."+kind.String())).With("value", value)
}

// OrderValue says what one of a ship's standing orders is.
func OrderValue(s *battle.State, id ecs.ID, o *crew.Orders, kind crew.OrderKind) lang.Phrase {
	either := func(choice crew.Choice[bool], yes, no string) lang.Phrase {
		if choice.Value {
			return lang.P(yes)
		}
		return lang.P(no)
	}
	if !o.Has(kind) {
		return lang.P("order.open")
	}
	switch kind {
	case crew.RangeOrder:
		return lang.P("order.hexes", "count", lang.N(o.Range.Value))
	case crew.SparePowerOrder:
		return System(o.SparePower.Value)
	case crew.FireAtOrder:
		return lang.P("order.guns", "guns", lang.N(o.FireAt.Value))
	case crew.MissilesOrder:
		return either(o.MissilesFree, "order.free", "order.held")
	case crew.AimOrder:
		return Module(s, o.Target.Or(s.Ship(id).Target), o.Aim.Value)
	case crew.FleeOrder:
		return either(o.Flee, "order.flee", "order.fight")
	case crew.TargetOrder:
		return lang.Plain(Name(s, o.Target.Value))
	case crew.CourseOrder:
		return lang.P("order.hexes-off", "count", lang.N(s.Ship(id).Hex.Distance(o.Course.Value)))
	case crew.BoardOrder:
		return either(o.Board, "order.go", "order.stay")
	}
	return either(o.HoldFire, "order.hold", "order.loose")
}
