package campaign

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
)

// Sight is how many columns ahead the ship sees what lies at a stop.
const Sight = 2

// courses offers the stops ahead, the detours to those beside, and lying up. The last two cost a jump of lead.
func (v *Voyage) courses() (offers []Offer) {
	for _, next := range v.Here().Next {
		offers = append(offers, offer(Jump, next, 0))
	}
	for _, beside := range v.Detours(v.At) {
		offers = append(offers, offer(Jump, beside, 0).closedIf(v.Lead < 1, "lead"))
	}
	hurt := v.Ship.Hurt() || slices.ContainsFunc(v.Escorts, func(e Vessel) bool { return e.Hurt() })
	return append(offers, offer(Rest, 0, 0).closedIf(!hurt, "whole").closedIf(v.Lead < 1, "lead"))
}

// Detours returns the neighbours of a stop in its own column that the ship has not been to.
func (v *Voyage) Detours(from int) (stops []int) {
	for _, i := range []int{from - 1, from + 1} {
		if i > 0 && i < len(v.Map) && v.Map[i].Column == v.Map[from].Column && !v.Map[i].Visited {
			stops = append(stops, i)
		}
	}
	return stops
}

func (v *Voyage) rest() {
	v.begin(RestEntry, lang.P("voyage.rest.title")).Text = lang.P("voyage.rest.text")
	v.changeLead(-1)
	v.patchUp()
	v.Stage = Reporting
}

// patchUp is what the crews can do for their ships without a dock.
func (v *Voyage) patchUp() {
	v.changeHull(setting().Rest)
	v.mendModules()
	for i := range v.Escorts {
		v.Escorts[i].patch(setting().Rest)
		v.Escorts[i].Slagged = nil
	}
}

// Visible returns the voyage as its captain knows it: with no seed to foretell rolls by, no sequels, and nothing at
// the stops that are out of sight. It shares the rest, and is only for reading.
func (v *Voyage) Visible() *Voyage {
	known := *v
	known.Seed, known.Due, known.Map = 0, nil, slices.Clone(v.Map)
	if v.Fight != nil {
		known.Fight = new(*v.Fight)
		known.Fight.Seed = 0
	}
	for i := range known.Map {
		if stop := known.Map[i]; v.hides(stop) {
			known.Map[i] = Stop{Name: stop.Name, Column: stop.Column, Next: stop.Next}
		}
	}
	return &known
}

// hides reports whether a stop is out of sight. Docks advertise, and the set battle is no secret.
func (v *Voyage) hides(stop Stop) bool {
	return !v.Charted && stop.Kind != GuardStop && stop.Kind != DockStop && stop.Column > v.Here().Column+Sight
}
