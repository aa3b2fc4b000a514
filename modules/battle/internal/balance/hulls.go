package balance

import (
	"fmt"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/dice"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// hulls searches for the best hull at a Frigate's price, and then for one that beats that.
func (l *Lab) hulls() {
	best := l.breed(frigate(), 1)
	l.Wins("Best v Frigate", "the best hull found ("+describe(best)+")", l.duel(best, frigate()), AtMost(75))
	counter := l.breed(best, 2)
	tally := l.Tally(l.duel(counter, best), l.Runs)
	l.Add("Counter v Best", "its counter ("+describe(counter)+") wins, % of decided",
		Share(tally.Wins[team.Left], tally.Runs-tally.Draws()), AtLeast(50))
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
		var candidates []candidate
		for _, d := range designs {
			if affordable(&d) && d != enemy.Design {
				candidates = append(candidates, candidate{match: l.duel(d.Sketch(), enemy)})
			}
		}
		best = l.best(candidates).match.Hull(team.Left)
		designs = nil
		for _, c := range candidates[:parents] {
			designs = append(designs, c.match.Hull(team.Left).Design)
		}
		for len(designs) < brood {
			if d := mutated(designs[rolls.IntN(parents)], &rolls); affordable(&d) && !slices.Contains(designs, d) {
				designs = append(designs, d)
			}
		}
	}
	return best
}

// refits returns a design with each of its modules exchanged for each other kind. What that costs is made
// up by the cheapest modules that it can do without.
func refits(d ship.Design) (all []ship.Design) {
	for _, cell := range d.Cells() {
		for kind := ship.Helm; kind < ship.Kinds; kind++ {
			refit := d
			refit.Grid[cell.Row][cell.Col] = kind
			spares := refit.Cells()
			slices.SortStableFunc(spares, func(a, b ship.Cell) int { return refit.At(a).Price() - refit.At(b).Price() })
			for _, spare := range spares {
				lighter := refit
				lighter.Grid[spare.Row][spare.Col] = ship.Empty
				if refit.Price() > frigate().Price && lighter.Size() == d.Size() && len(lighter.Problems()) == 0 {
					refit = lighter
				}
			}
			all = append(all, refit.MovedTo(ship.Cell{}))
		}
	}
	return all
}

func affordable(d *ship.Design) bool { return d.Price() <= frigate().Price && len(d.Problems()) == 0 }

// mutated returns a design with up to three changes, which need not be valid.
func mutated(d ship.Design, rolls *dice.Stream) ship.Design {
	d = d.MovedTo(ship.Cell{Col: 1, Row: 1})
	d.Crew = d.Roster()
	_, cols, rows := d.Bounds()
	anywhere := func() *ship.Kind { return &d.Grid[rolls.IntN(rows+2)][rolls.IntN(cols+2)] }
	for range 1 + rolls.IntN(3) {
		cells := d.Cells()
		cell := cells[rolls.IntN(len(cells))]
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
	// Whatever it has gained is paid for with something else.
	for tries := 0; tries < 3 && d.Price() > frigate().Price; tries++ {
		cells := d.Cells()
		cell := cells[rolls.IntN(len(cells))]
		if role := &d.Crew[rolls.IntN(int(ship.Roles))]; *role > 0 && rolls.IntN(3) == 0 {
			*role--
		} else {
			d.Grid[cell.Row][cell.Col] = []ship.Kind{ship.Empty, ship.Hyperdrive}[rolls.IntN(2)]
		}
	}
	return d.MovedTo(ship.Cell{})
}

// describe writes a hull's deck on one line, with its crew.
func describe(hull *ship.Hull) string {
	rows := make([]string, hull.Rows)
	for row := range rows {
		for _, kind := range hull.Design.Grid[row][:hull.Cols] {
			rows[row] += kind.Code() + " "
		}
	}
	return fmt.Sprint(strings.Join(rows, "/ "), hull.Design.Roster())
}
