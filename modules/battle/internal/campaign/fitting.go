package campaign

import (
	"slices"

	"github.com/allhands/allhands/ship"
)

// What a fitter makes of a place for a module.
const (
	worthOfNeighbour = 4  // each, since a compact ship has short walks
	worthOfColleague = 5  // a neighbour at which the same role works
	costOfWidth      = 12 // for each column by which the ship is wider than long already
	worthOfMirror    = 6
	worthOfShelter   = 8 // for Armour with nothing ahead of it
)

// worthOfFace is what a gun is worth for covering a face.
var worthOfFace = [ship.Faces]int{ship.Fore: 24, ship.Port: 7, ship.Starboard: 7, ship.Aft: 3}

// WithModule returns a design with one more module, in the place where a dock's fitters would put it: close in,
// near its kind, and out of the way of the guns. It reports false if there is no valid place.
func WithModule(design *ship.Design, kind ship.Kind) (ship.Design, bool) {
	first, cols, rows := design.Bounds()
	if max(cols, rows)+2 <= ship.MaxModules {
		first = ship.Cell{Col: 1, Row: 1}
	}
	d := design.MovedTo(first)
	d.Crew = [ship.Roles]int{}
	cells := d.Cells()
	if len(cells) >= ship.MaxModules || d.Count(kind) >= ship.MaxOfAKind {
		return d, false
	}
	type place struct {
		ship.Cell
		worth int
	}
	var places []place
	for row := max(first.Row-1, 0); row <= min(first.Row+rows, ship.MaxModules-1); row++ {
		for col := max(first.Col-1, 0); col <= min(first.Col+cols, ship.MaxModules-1); col++ {
			cell := ship.Cell{Col: col, Row: row}
			if worth := worthOfNeighbours(&d, cell, kind); d.At(cell) == ship.Empty && worth > 0 {
				if d.At(ship.Cell{Col: 2*first.Col + cols - 1 - col, Row: row}) != ship.Empty {
					worth += worthOfMirror
				}
				if col < first.Col || col >= first.Col+cols {
					worth -= costOfWidth * max(0, cols-rows)
				}
				d.Grid[row][col] = kind
				places = append(places, place{cell, worth + worthOfArcs(&d, append(cells, cell))})
				d.Grid[row][col] = ship.Empty
			}
		}
	}
	slices.SortStableFunc(places, func(a, b place) int { return b.worth - a.worth })
	for _, p := range places {
		d.Grid[p.Row][p.Col] = kind
		if len(d.Problems()) == 0 {
			return d, true
		}
		d.Grid[p.Row][p.Col] = ship.Empty
	}
	return d, false
}

func worthOfNeighbours(d *ship.Design, c ship.Cell, kind ship.Kind) (worth int) {
	for face := range ship.Faces {
		if next := d.At(c.Towards(face)); next != ship.Empty {
			worth += worthOfNeighbour
			if next.Role() == kind.Role() {
				worth += worthOfColleague
			}
		}
	}
	return worth
}

func worthOfArcs(d *ship.Design, cells []ship.Cell) (worth int) {
	for _, cell := range cells {
		switch kind := d.At(cell); {
		case kind == ship.Armour && d.Arc(cell).Has(ship.Fore):
			worth += worthOfShelter
		case kind.Shoots():
			arc := d.Arc(cell)
			for face := range ship.Faces {
				if arc.Has(face) {
					worth += worthOfFace[face]
				}
			}
		}
	}
	return worth
}
