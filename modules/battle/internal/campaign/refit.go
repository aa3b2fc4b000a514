package campaign

import (
	"cmp"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship"
)

// Design returns that of the ship, under its own name and with its present crew.
func (v *Voyage) Design() ship.Design {
	design := v.Ship.Hull.Design
	design.Name, design.Crew = v.Ship.Name, v.Roster()
	return design
}

// InStock returns how many modules of a kind a refit can use: the ship's own, and the dock's.
func (v *Voyage) InStock(kind ship.Kind) int {
	count := len(v.Ship.Hull.OfKind(kind))
	for _, stocked := range v.Dock.Stock {
		if stocked == kind {
			count++
		}
	}
	return count
}

// framePrice is what it costs to make the frame carry so many modules.
func (v *Voyage) framePrice(modules int) (price int) {
	for n := v.Frame + 1; n <= modules; n++ {
		price += n * setting().Prices.Frame
	}
	return price
}

func (s *Vessel) slaggedOf(kind ship.Kind) (count int) {
	for _, id := range s.Slagged {
		if s.Hull.Modules[id].Kind == kind {
			count++
		}
	}
	return count
}

// Quote returns what the dock takes for rebuilding the ship to a design, and what stands against it.
// Moving modules is free. Slagged ones are the first to go, and fetch nothing.
func (v *Voyage) Quote(design *ship.Design) (price int, problems ship.Problems) {
	crewed := *design
	crewed.Crew = v.Roster()
	problems, price = crewed.Problems(), v.framePrice(len(design.Cells()))
	for kind := ship.Helm; kind < ship.Kinds; kind++ {
		count := design.Count(kind)
		more := count - len(v.Ship.Hull.OfKind(kind))
		price += max(more, 0) * kind.Price()
		price -= max(-more-v.Ship.slaggedOf(kind), 0) * kind.Price() * setting().Prices.Resale / 100
		if count > v.InStock(kind) {
			what := lang.P("voyage.closed.stock", "count", lang.N(v.InStock(kind))).With("kind", kind.Phrase())
			problems = append(problems, ship.Problem{What: what})
		}
	}
	if price > v.Salvage {
		what := lang.P("voyage.closed.salvage", "count", lang.N(price-v.Salvage))
		problems = append(problems, ship.Problem{What: what})
	}
	return price, problems
}

// Refit rebuilds the docked ship to a design, at the price that is quoted. With an error it changes nothing.
func (v *Voyage) Refit(design *ship.Design) error {
	if v.Stage != Docked {
		return lang.P("voyage.closed.not-now")
	}
	price, problems := v.Quote(design)
	if len(problems) > 0 {
		return problems[0].What
	}
	for kind := ship.Helm; kind < ship.Kinds; kind++ {
		for range design.Count(kind) - len(v.Ship.Hull.OfKind(kind)) {
			i := slices.Index(v.Dock.Stock, kind)
			v.Dock.Stock = slices.Delete(v.Dock.Stock, i, i+1)
		}
	}
	v.Salvage -= price
	v.Ship.Name = cmp.Or(strings.TrimSpace(design.Name), v.Ship.Name)
	v.rebuild(design)
	v.note(Quirk, lang.P("voyage.change.refit"))
	return nil
}

// rebuild gives the ship a valid design, and notes the modules that come and go.
func (v *Voyage) rebuild(design *ship.Design) {
	was, plan := v.Ship, ship.Design{Name: v.Ship.Name, Grid: design.Grid}
	v.Ship.Hull, v.Ship.Slagged = plan.Sketch(), nil
	v.Frame = max(v.Frame, len(v.Ship.Hull.Modules))
	for kind := ship.Helm; kind < ship.Kinds; kind++ {
		ids := v.Ship.Hull.OfKind(kind)
		more := len(ids) - len(was.Hull.OfKind(kind))
		v.Ship.Slagged = append(v.Ship.Slagged, ids[:max(0, was.slaggedOf(kind)+min(more, 0))]...)
		for range more {
			v.note(Gain, lang.P("voyage.change.fitted").With("kind", kind.Phrase()))
		}
		for range -more {
			v.note(Quirk, lang.P("voyage.change.sold").With("kind", kind.Phrase()))
		}
	}
}
