package balance

import (
	"fmt"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// hulls searches for the best hull at a Frigate's price, and then for one that beats that.
func (l *Lab) hulls() {
	best := l.breed(frigate(), 1)
	l.Wins("Best v Frigate", "the best hull found", l.duel(best, frigate()), AtMost(75))
	l.noteHull(best)
	counter := l.breed(best, 2)
	tally := l.Tally(l.duel(counter, best), l.Runs)
	l.Add("Counter v Best", "its counter wins, % of decided",
		Share(tally.Wins[team.Left], tally.Runs-tally.Draws()), AtLeast(50))
	l.noteHull(counter)
}

// breed returns the hull that does best against an enemy. It starts from the built-in hulls, random ones
// and changes to the Frigate and the enemy, and goes on from the best few of each generation.
func (l *Lab) breed(enemy *ship.Hull, stream int) *ship.Hull {
	const generations, brood, parents = 6, 27, 3
	rolls := dice.New(l.Base.Seed, 0, 0, stream)
	var designs []ship.Design
	for _, hull := range ship.Builtins() {
		designs = append(designs, hull.Design)
	}
	for range 2 * brood {
		designs = append(designs, mutated(frigate().Design, &rolls), mutated(enemy.Design, &rolls))
		designs = append(designs, ship.RandomDesign(frigate().Size-rolls.IntN(2), rolls.Uint64()))
	}
	designs = append(designs, refits(enemy.Design)...)
	var best *ship.Hull
	for range generations {
		var matches []scenario.Match
		for _, d := range designs {
			if affordable(&d) && d != enemy.Design {
				matches = append(matches, l.duel(d.Sketch(), enemy))
			}
		}
		ranked := l.rank(matches)
		best, designs = matches[ranked[0]].Hull(team.Left), nil
		for _, i := range ranked[:parents] {
			designs = append(designs, matches[i].Hull(team.Left).Design)
		}
		for len(designs) < brood {
			if d := mutated(designs[rolls.IntN(parents)], &rolls); affordable(&d) && !slices.Contains(designs, d) {
				designs = append(designs, d)
			}
		}
	}
	return best
}

// refits returns a design with each of its modules exchanged for each other kind.
func refits(d ship.Design) (all []ship.Design) {
	for _, cell := range d.Cells() {
		for kind := ship.Helm; kind < ship.Kinds; kind++ {
			refit := d
			refit.Grid[cell.Row][cell.Col] = kind
			all = append(all, paidFor(refit, cell))
		}
	}
	return all
}

func affordable(d *ship.Design) bool { return d.Price() <= frigate().Price && len(d.Problems()) == 0 }

// paidFor returns a design that has come down to a Frigate's price by giving up as little as it can: a module, or
// what one costs more than a Hyperdrive, or a bot. It keeps the module in one cell. If no one saving will do, the
// design is returned too dear.
func paidFor(d ship.Design, keep ship.Cell) ship.Design {
	if d.Price() <= frigate().Price {
		return d.MovedTo(ship.Cell{})
	}
	best := d
	consider := func(cheaper ship.Design) {
		if affordable(&cheaper) && (!affordable(&best) || cheaper.Price() > best.Price()) {
			best = cheaper
		}
	}
	for _, cell := range slices.DeleteFunc(d.Cells(), func(c ship.Cell) bool { return c == keep }) {
		for _, kind := range []ship.Kind{ship.Empty, ship.Hyperdrive} {
			cheaper := d
			cheaper.Grid[cell.Row][cell.Col] = kind
			consider(cheaper)
		}
	}
	for role := range ship.Roles {
		cheaper := d
		cheaper.Crew = d.Roster()
		cheaper.Crew[role]--
		consider(cheaper)
	}
	return best.MovedTo(ship.Cell{})
}

// mutated returns a design with up to three changes, which need not be valid.
func mutated(d ship.Design, rolls *dice.Stream) ship.Design {
	d = d.MovedTo(ship.Cell{Col: 1, Row: 1})
	d.Crew = d.Roster()
	_, cols, rows := d.Bounds()
	anywhere := func() *ship.Kind { return &d.Grid[rolls.IntN(rows+2)][rolls.IntN(cols+2)] }
	var cell ship.Cell
	for range 1 + rolls.IntN(3) {
		cells := d.Cells()
		cell = cells[rolls.IntN(len(cells))]
		module, role := &d.Grid[cell.Row][cell.Col], &d.Crew[rolls.IntN(int(ship.Roles))]
		switch rolls.IntN(7) {
		case 0:
			*module = ship.Kind(rolls.IntN(int(ship.Kinds)))
		case 1:
			*anywhere() = ship.Kind(rolls.IntN(int(ship.Kinds)))
		case 2:
			other := anywhere()
			*module, *other = *other, *module
		case 3:
			*role += 2*rolls.IntN(2) - 1
		case 4:
			*module = ship.LifeSupport
			*role += d.Berths() - d.Bots()
		default:
			*role--
			d.Crew[rolls.IntN(int(ship.Roles))]++
		}
	}
	return paidFor(d, cell)
}

// noteHull adds a hull to the last measure.
func (l *Lab) noteHull(hull *ship.Hull) { l.Measures[len(l.Measures)-1].Hull = describe(hull) }

// describe writes a hull's deck on one line, with its crew.
func describe(hull *ship.Hull) string {
	return fmt.Sprint(strings.Join(hull.Design.Rows(), " / "), " ", hull.Design.Roster())
}
