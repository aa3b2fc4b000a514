package play

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/narration"
)

const chipHeight = 24

// chip is a standing order, and the way to take it back.
type chip struct {
	text   string
	cancel func()
}

func (s *Screen) chips(u *ui.UI) (chips []chip) {
	c, id := s.chair(), s.flagship()
	orders := c.Orders(id)
	if c.Station(id).Given {
		orders.Course.Given = false // which only leads back there
		chips = append(chips, chip{u.T("console.station"), func() { s.cancel(crew.CourseOrder) }})
	}
	for kind := range crew.ErrandOrder {
		if !orders.Has(kind) || kind == crew.HoldFireOrder { // which its buttons show
			continue
		}
		value := narration.OrderValue(c.State, id, &orders, kind)
		if kind != crew.BoardOrder && kind != crew.FleeOrder {
			value = lang.P("order.is").With("order", lang.P("order."+kind.String())).With("value", value)
		}
		chips = append(chips, chip{u.Say(value), func() { s.cancel(kind) }})
	}
	for _, bot := range c.State.Crew(id) {
		if errand := c.Errand(bot.ID); errand.Given && bot.State.Able() {
			room := narration.Module(c.State, id, errand.Value.Module)
			sent := lang.P("order.sent", "bot", bot.Name).With("module", room)
			chips = append(chips, chip{u.Say(sent), func() { s.release(bot.ID) }})
		}
	}
	return chips
}

// drawChips lists the standing orders of the ship in focus, and cuts their room off the bottom of r.
func (s *Screen) drawChips(u *ui.UI, r *art.Rect) {
	const gap, cross = 4, 22
	if slices.Contains(s.seat.Deaf, s.flagship()) || s.play.InLastPhase() {
		return
	}
	style := art.Small.In(art.Ink)
	widthOf := func(c chip) float64 { return min(style.Width(c.text)+ui.Gap+cross+1, r.W) }
	for chips := s.chips(u); len(chips) > 0; {
		count, width := 1, widthOf(chips[0])
		for count < len(chips) && width+gap+widthOf(chips[count]) <= r.W {
			count, width = count+1, width+gap+widthOf(chips[count])
		}
		r.CutBottom(gap)
		row := art.Around(r.CutBottom(chipHeight).Centre(), width, chipHeight)
		for _, c := range chips[:count] {
			box := row.CutLeft(widthOf(c))
			row.CutLeft(gap)
			u.Cover(box)
			if u.Tile(box, ui.Button{Selected: true, Tip: u.T("console.cancel")}).Clicked {
				c.cancel()
			}
			u.Sprite(ui.IconClose, art.Around(box.CutRight(cross).Centre(), 10, 10), art.Quiet)
			box.CutLeft(ui.Gap)
			u.Label(box, c.text, style)
		}
		chips = chips[count:]
	}
}
