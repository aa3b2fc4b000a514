package campaign

import (
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship"
)

// Perk says what a kind of module does between battles. It is the zero Phrase for most.
func Perk(kind ship.Kind) lang.Phrase {
	if amount, _ := perkOf(kind); amount > 0 {
		return lang.P("voyage.perk."+kind.String(), "n", lang.N(amount))
	}
	return lang.Phrase{}
}

// perkOf returns the amount of a kind's perk, and how many working modules of the kind it takes.
func perkOf(kind ship.Kind) (amount, modules int) {
	switch perks := setting().Perks; kind {
	case ship.Workshop:
		return perks.Workshop, 1
	case ship.Teleporter:
		return perks.Teleporter, 1
	case ship.Hyperdrive:
		return perks.Hyperdrive, 2
	}
	return 0, 0
}

// perk returns the amount that the ship has of a kind's perk.
func (v *Voyage) perk(kind ship.Kind) int {
	if amount, modules := perkOf(kind); v.Ship.State().Working(kind) >= modules {
		return amount
	}
	return 0
}

func (v *Voyage) patchInWorkshop() {
	if percent, before := v.perk(ship.Workshop), v.Ship.HullLeft(); percent > 0 {
		v.Ship.patch(percent)
		v.noteNumber("patched", v.Ship.HullLeft()-before)
	}
}
