package ship

import (
	"slices"

	"github.com/allhands/allhands/game/dice"
)

var (
	// essentials make a hull valid, and extras are drawn from for the rest, so that
	// a kind's share of the list is its share of a large hull.
	essentials = []Kind{Engine, Helm, ScienceBay, LifeSupport, Cannon, Engine}
	extras     = []Kind{
		Engine, Engine, Engine, Cannon, Cannon, Cannon, ScienceBay, ScienceBay, MissileBay, MissileBay, Hyperdrive,
		LifeSupport, Lance, IonCannon, PointDefence, Armour, Workshop, Teleporter,
	}
)

// RandomDesign returns a valid, unnamed design of a Size from 2 to 7, with its
// first module row and column at 0. It is at most 5 modules wide and long, or 6 from Size 6 on.
func RandomDesign(size int, seed uint64) Design {
	span := min(max(size, 5), 6)
	rolls := dice.New(seed, 0, size, 0)
	modules := min(max(size*ModulesPerSize+rolls.IntN(ModulesPerSize), MinModules), MaxModules)
	for {
		kinds := randomKinds(modules, &rolls)
		var d Design
		cell := Cell{span / 2, span / 2}
		for _, kind := range kinds {
			// Wander until a free cell turns up: it borders the modules wandered through.
			for d.At(cell) != Empty {
				next := cell.Towards(Face(rolls.IntN(int(Faces))))
				cell = Cell{min(max(next.Col, 0), span-1), min(max(next.Row, 0), span-1)}
			}
			d.Grid[cell.Row][cell.Col] = kind
		}
		d.sinkEngines(&rolls)
		if len(d.Problems()) == 0 && d.weaponsBear() {
			return d.MovedTo(Cell{})
		}
	}
}

func randomKinds(modules int, rolls *dice.Stream) []Kind {
	kinds := slices.Clone(essentials)
	if modules >= 4*ModulesPerSize {
		kinds = append(kinds, LifeSupport)
	}
	var count [Kinds]int
	for _, kind := range kinds {
		count[kind]++
	}
	for len(kinds) < modules {
		if kind := extras[rolls.IntN(len(extras))]; count[kind] < MaxOfAKind {
			count[kind]++
			kinds = append(kinds, kind)
		}
	}
	rolls.Shuffle(len(kinds), func(i, j int) { kinds[i], kinds[j] = kinds[j], kinds[i] })
	return kinds
}

// sinkEngines swaps each Engine that has something aft of it with a module at the stern.
func (d *Design) sinkEngines(rolls *dice.Stream) {
	cells := d.Cells()
	rolls.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for _, engine := range cells {
		for _, stern := range cells {
			if d.At(engine) == Engine && d.At(stern) != Engine && !d.Arc(engine).Has(Aft) && d.Arc(stern).Has(Aft) {
				d.Grid[engine.Row][engine.Col], d.Grid[stern.Row][stern.Col] = d.At(stern), Engine
			}
		}
	}
}

// weaponsBear reports whether every weapon can fire in some direction.
func (d *Design) weaponsBear() bool {
	for _, c := range d.Cells() {
		if d.At(c).Shoots() && d.Arc(c) == 0 {
			return false
		}
	}
	return true
}
