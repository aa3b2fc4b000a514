package skipper

import (
	"slices"

	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
)

// Purchase names something that salvage can be spent on: a kind of module, "repair", "hire" or "escort".
// Keeping an escort counts, since that forgoes its price.
type Purchase string

// Purchases lists all that can be had.
func Purchases() []Purchase {
	all := []Purchase{"repair", "hire", "escort"}
	for _, module := range slices.Compact(slices.Sorted(slices.Values(content.Builtin().Stock))) {
		all = append(all, Purchase(module.String()))
	}
	return all
}

// PurchaseOf returns what an action buys, or "".
func PurchaseOf(v *campaign.Voyage, a campaign.Action) Purchase {
	switch a.Verb {
	case campaign.Repair:
		return "repair"
	case campaign.Hire:
		return "hire"
	case campaign.KeepPrize:
		return "escort"
	case campaign.Buy:
		return Purchase(v.Dock.Stock[a.N].String())
	}
	return ""
}

// worthOfTrade is the return on the salvage spent, in percent. On the last docks there is nothing left to save for.
func worthOfTrade(v *campaign.Voyage, o campaign.Offer) int {
	var worth int
	switch o.Verb {
	case campaign.Repair:
		worth = o.Price * (90 + 7*max(0, 95-v.Ship.HullLeft())) / 100 / o.N
	case campaign.Mend:
		worth = o.Price * 3 / 2
	case campaign.Hire:
		worth = worthOfRecruit(v, &v.Dock.Recruits[o.N])
	case campaign.Buy:
		worth = worthOfModule(v, v.Dock.Stock[o.N])
	case campaign.RepairEscort:
		worth = o.Price * (175 - v.Escorts[o.N].HullLeft()) / 100
	default:
		return -1
	}
	gain := 100 * worth / max(o.Price, 1)
	if v.Sector == content.Sectors-1 && v.Map[v.Here().Next[0]].Kind == campaign.GuardStop {
		return gain
	}
	return gain - 100
}

// posts returns how many bots of each role the ship has work for.
func posts(v *campaign.Voyage) [ship.Roles]int {
	count := func(kind ship.Kind) int { return len(v.Ship.Hull.OfKind(kind)) }
	return [ship.Roles]int{
		ship.Command: 1, ship.Engineering: count(ship.Engine) + 1, ship.Science: min(count(ship.ScienceBay), 2),
		ship.Security: 2 + (count(ship.Cannon)+count(ship.MissileBay)+count(ship.Lance))/4,
	}
}

func worthOfRecruit(v *campaign.Voyage, bot *campaign.Bot) int {
	has, wanted := v.Roster()[bot.Role], posts(v)[bot.Role]
	switch {
	case has == 0:
		return 4 * bot.Wage()
	case has < wanted:
		return bot.Wage() * (130 + 30*(wanted-has)) / 100
	}
	return bot.Wage() * 3 / 4
}

// worthOfNext is, for each kind, the worth of a ship's first module of it, of its second, and so on.
var worthOfNext = [ship.Kinds][ship.MaxOfAKind]int{
	ship.Engine:       {200, 150, 120, 100},
	ship.Cannon:       {200, 150, 110, 85},
	ship.MissileBay:   {120, 110, 80, 50},
	ship.ScienceBay:   {200, 90, 55, 35},
	ship.Hyperdrive:   {90, 10, 5, 5},
	ship.LifeSupport:  {200, 30, 30, 20},
	ship.Lance:        {100, 90, 50, 40},
	ship.IonCannon:    {70, 45, 30, 20},
	ship.PointDefence: {115, 65, 30, 20},
	ship.Armour:       {95, 75, 45, 30},
	ship.Workshop:     {125, 35, 20, 20},
	ship.Teleporter:   {45, 20, 20, 20},
}

func worthOfModule(v *campaign.Voyage, kind ship.Kind) int {
	const berths, size, perkPerSector = 75, 55, 25
	worth := worthOfNext[kind][len(v.Ship.Hull.OfKind(kind))]
	if kind == ship.LifeSupport && !v.HasBerth() {
		worth += berths
	}
	if kind == ship.Teleporter && len(v.Ship.Hull.OfKind(kind)) == 0 {
		worth += perkPerSector * (content.Sectors - v.Sector)
	}
	if (len(v.Ship.Hull.Modules)+1)%ship.ModulesPerSize == 0 {
		worth += size
	}
	return worth
}
