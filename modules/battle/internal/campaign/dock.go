package campaign

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

const (
	stockSize = 5
	recruited = 2
	// WholeHull is the N of the repair that leaves no damage.
	WholeHull = 10
)

// Dock is what one dock has for sale.
type Dock struct {
	Stock    []ship.Kind `json:"stock"`
	Recruits []Bot       `json:"recruits"`
}

func (v *Voyage) openDock() *Dock {
	rolls := v.rolls(forDock, 0)
	dock := &Dock{Stock: shuffled(rolls, setting().Stock)[:stockSize]}
	slices.Sort(dock.Stock)
	// A role that nobody has is always on offer, or one bad battle could not be made good.
	roster := v.Roster()
	roles := shuffled(rolls, []ship.Role{ship.Command, ship.Engineering, ship.Science, ship.Security})
	slices.SortStableFunc(roles, func(a, b ship.Role) int { return min(roster[a], 1) - min(roster[b], 1) })
	for _, role := range roles[:recruited] {
		bot := v.newBot(role)
		if rolls.IntN(content.Sectors) <= v.Sector {
			bot.Practice[role] = setting().Practice[0]
			if trait := pick(rolls, setting().Traits); bot.CanGain(trait) {
				bot.Traits = []Trait{{trait.Name, v.freeName(rolls)}}
			}
		}
		dock.Recruits = append(dock.Recruits, bot)
	}
	return dock
}

// Wage returns what a bot like this one costs to hire.
func (b *Bot) Wage() int {
	return setting().Prices.Bot + b.Role.Price() + setting().Prices.Skill*b.Skill(b.Role)
}

// repairs returns the points of damage that so many tenths of the hull are, as far as there is any.
func (v *Voyage) repairs(tenths int) int {
	if tenths == WholeHull {
		return v.Ship.HullDamage
	}
	return min(v.Ship.HullDamage, v.Ship.State().HullLimit()*tenths/10)
}

func (v *Voyage) wares() (offers []Offer) {
	for _, tenths := range []int{1, WholeHull} {
		price := hullPrice(v.repairs(tenths))
		offers = append(offers, offer(Repair, tenths, price).closedIf(v.Ship.HullDamage == 0, "whole"))
	}
	offers = append(offers, offer(Mend, 0, v.Ship.mendPrice()).closedIf(len(v.Ship.Slagged) == 0, "whole"))
	for i := range v.Dock.Recruits {
		offers = append(offers, offer(Hire, i, v.Dock.Recruits[i].Wage()).closedIf(!v.HasBerth(), "berth"))
	}
	for i, module := range v.Dock.Stock {
		_, fits := WithModule(&v.Ship.Hull.Design, module)
		price := module.Price() + v.framePrice(len(v.Ship.Hull.Modules)+1)
		offers = append(offers, offer(Buy, i, price).closedIf(!fits, "no-room"))
	}
	for kind := range ship.Kinds {
		if ids := v.Ship.Hull.OfKind(kind); len(ids) > 0 {
			offers = append(offers, v.sale(ids))
		}
	}
	for i := range v.Escorts {
		price := v.Escorts[i].repairPrice()
		offers = append(offers, offer(RepairEscort, i, price).closedIf(price == 0, "whole"))
		offers = append(offers, offer(SellEscort, i, -v.Escorts[i].Resale()))
	}
	return offers
}

// sale offers the last of some like modules that the ship can do without.
func (v *Voyage) sale(ids []ship.ModuleID) (o Offer) {
	for _, id := range slices.Backward(ids) {
		design := v.without(id)
		price, problems := v.Quote(&design)
		o = offer(Sell, int(id), price)
		if len(problems) == 0 {
			break
		}
		o.Closed = lang.P("voyage.closed.needed")
	}
	return o
}

func (v *Voyage) without(id ship.ModuleID) ship.Design {
	design, cell := v.Design(), v.Ship.Hull.Modules[id].Cell
	design.Grid[cell.Row][cell.Col] = ship.Empty
	return design
}

func (v *Voyage) trade(o Offer) {
	v.Salvage -= o.Price
	switch o.Verb {
	case Repair:
		v.Ship.HullDamage -= v.repairs(o.N)
		// One line tells of all the repairs at a dock.
		repaired := lang.P("voyage.change.repaired", "n", lang.N(v.Ship.HullLeft()))
		v.Last().Changes = slices.DeleteFunc(v.Last().Changes, func(c Change) bool { return c.What.Key == repaired.Key })
		v.note(Gain, repaired)
	case Mend:
		v.mendModules()
	case Hire:
		v.enlist(v.Dock.Recruits[o.N])
		v.noteJoined(&v.Dock.Recruits[o.N])
		v.Dock.Recruits = slices.Delete(v.Dock.Recruits, o.N, o.N+1)
	case Buy:
		design, _ := WithModule(&v.Ship.Hull.Design, v.Dock.Stock[o.N])
		v.Dock.Stock = slices.Delete(v.Dock.Stock, o.N, o.N+1)
		v.rebuild(&design)
	case Sell:
		v.rebuild(new(v.without(ship.ModuleID(o.N))))
	case RepairEscort:
		v.Escorts[o.N] = Vessel{Name: v.Escorts[o.N].Name, Hull: v.Escorts[o.N].Hull}
		v.note(Gain, lang.P("voyage.change.escort-repaired", "ship", v.Escorts[o.N].Name))
	case SellEscort:
		v.note(Quirk, lang.P("voyage.change.sold-ship", "ship", v.Escorts[o.N].Name, "count", lang.N(-o.Price)))
		v.Escorts = slices.Delete(v.Escorts, o.N, o.N+1)
	}
}
