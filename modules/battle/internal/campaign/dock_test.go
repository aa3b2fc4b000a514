package campaign

import (
	"slices"
	"strings"
	"testing"

	"github.com/allhands/allhands/ship"
)

func docked(stock ...ship.Kind) *Voyage {
	v := frigate(3)
	v.goTo(DockStop)
	v.Salvage, v.Dock.Stock = 1000, nil
	v.Dock.Stock = append(v.Dock.Stock, stock...)
	return v
}

func TestEachWareCostsWhatItShows(t *testing.T) {
	fresh := func() *Voyage {
		v := docked(ship.Armour)
		v.Ship.HullDamage, v.Ship.Slagged = 80, []ship.ModuleID{0}
		v.Escorts = []Vessel{{Name: "Sic", Hull: ship.Class("skiff"), HullDamage: 30}}
		return v
	}
	done := map[Verb]func(v *Voyage) bool{
		Continue:     func(v *Voyage) bool { return v.Stage == Charting },
		Repair:       func(v *Voyage) bool { return v.Ship.HullDamage < 80 },
		Mend:         func(v *Voyage) bool { return len(v.Ship.Slagged) == 0 },
		Hire:         func(v *Voyage) bool { return len(v.Crew) == 7 && len(v.Dock.Recruits) == 1 },
		Buy:          func(v *Voyage) bool { return len(v.Ship.Hull.Modules) == 15 && len(v.Dock.Stock) == 0 },
		Sell:         func(v *Voyage) bool { return len(v.Ship.Hull.Modules) == v.Frame-1 },
		RepairEscort: func(v *Voyage) bool { return !v.Escorts[0].Hurt() },
		SellEscort:   func(v *Voyage) bool { return len(v.Escorts) == 0 },
	}
	tried := map[Verb]bool{}
	for _, o := range fresh().Offers() {
		v := fresh()
		err := v.Do(o.Action)
		if (err == nil) != o.Open() || o.Open() && (v.Salvage != 1000-o.Price || !done[o.Verb](v) || v.Check() != nil) {
			t.Errorf("%+v: %v, and %d salvage is left", o, err, v.Salvage)
		}
		tried[o.Verb] = tried[o.Verb] || o.Open()
	}
	for verb := range done {
		if !tried[verb] {
			t.Errorf("verb %d was not open", verb)
		}
	}
}

func TestNothingIsHadOnCredit(t *testing.T) {
	v := docked(ship.Armour)
	v.Salvage = 5
	design, _ := WithModule(&v.Ship.Hull.Design, ship.Armour)
	if v.Do(Action{Buy, 0}) == nil || v.Do(Action{Hire, 0}) == nil || v.Refit(&design) == nil || v.Salvage != 5 {
		t.Errorf("something was sold, and %d salvage is left", v.Salvage)
	}
}

func TestARefitUsesTheStockAndKeepsTheCrewAndTheDamage(t *testing.T) {
	v := docked(ship.Armour)
	v.Ship.Slagged = []ship.ModuleID{v.Ship.Hull.OfKind(ship.Engine)[0]}
	armed, _ := WithModule(&v.Ship.Hull.Design, ship.Lance)
	cramped := v.without(v.Ship.Hull.OfKind(ship.LifeSupport)[0])
	for what, design := range map[string]ship.Design{"a module not in stock": armed, "too few berths": cramped} {
		if v.Refit(&design) == nil {
			t.Fatalf("it took %s", what)
		}
	}
	armoured, _ := WithModule(&v.Ship.Hull.Design, ship.Armour)
	price := v.Offers()[slices.IndexFunc(v.Offers(), func(o Offer) bool { return o.Verb == Buy })].Price
	if err := v.Refit(&armoured); err != nil || v.Salvage != 1000-price || len(v.Dock.Stock) != 0 {
		t.Fatalf("%v, with %d salvage and the stock %v", err, v.Salvage, v.Dock.Stock)
	}
	if v.Ship.slaggedOf(ship.Engine) != 1 || len(v.Ship.Slagged) != 1 {
		t.Errorf("the slagged modules are now %v", v.Ship.Slagged)
	}
}

func TestFittersFindAValidPlaceForEachKindAndSpareTheGuns(t *testing.T) {
	ahead := func(d *ship.Design) (guns int) {
		for _, cell := range d.Cells() {
			if d.At(cell).Shoots() && d.Arc(cell)&(1<<ship.Fore) != 0 {
				guns++
			}
		}
		return guns
	}
	for _, start := range setting().Starts {
		for kind := ship.Helm; kind < ship.Kinds; kind++ {
			before := &start.Ship().Design
			after, fits := WithModule(before, kind)
			room := before.Count(kind) < ship.MaxOfAKind
			if fits != room || len(after.Problems()) > 0 || ahead(&after) < ahead(before) {
				t.Errorf("%s in a %s: %v\n%s", kind, start.Hull, fits, strings.Join(after.Rows(), "\n"))
			}
		}
	}
}
