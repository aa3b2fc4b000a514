package ship

// The limits of a design.
const (
	MinModules         = 6
	MaxModules         = 23
	MaxOfAKind         = 4
	ModulesPerSize     = 3
	BotsPerLifeSupport = 4
	MaxSize            = MaxModules / ModulesPerSize
)

// Cell is a place on a design's grid. Rows count from the bow, columns from port.
type Cell struct{ Col, Row int }

// Towards returns the cell next to this one on a face.
func (c Cell) Towards(f Face) Cell {
	dx, dy := f.outward()
	return Cell{c.Col + dx, c.Row + dy}
}

// Design is a ship on the drawing board, valid or not. It is a plain value:
// assignment copies it and == compares it.
type Design struct {
	Name string
	// Grid is indexed by row, then column. Any connected hull fits on it.
	Grid [MaxModules][MaxModules]Kind
	// Crew is the number of bots of each Role. All zero means one of each role
	// for every Life Support.
	Crew [Roles]int
}

// At returns the kind of module in a cell, which may lie off the grid.
func (d *Design) At(c Cell) Kind {
	if c.Row < 0 || c.Row >= MaxModules || c.Col < 0 || c.Col >= MaxModules {
		return Empty
	}
	return d.Grid[c.Row][c.Col]
}

// Cells lists the cells that hold a module, in reading order, which is also
// the order of the built hull's modules.
func (d *Design) Cells() []Cell {
	var cells []Cell
	for row := range d.Grid {
		for col, kind := range d.Grid[row] {
			if kind != Empty {
				cells = append(cells, Cell{col, row})
			}
		}
	}
	return cells
}

// Count returns how many modules of a kind the design has.
func (d *Design) Count(kind Kind) int {
	n := 0
	for _, c := range d.Cells() {
		if d.At(c) == kind {
			n++
		}
	}
	return n
}

// Size returns the ship's Size, which caps its power and sets its toughness.
func (d *Design) Size() int { return len(d.Cells()) / ModulesPerSize }

// Berths returns how many bots the Life Supports carry.
func (d *Design) Berths() int { return d.Count(LifeSupport) * BotsPerLifeSupport }

// Roster returns the number of bots of each Role: Crew, or its default.
func (d *Design) Roster() [Roles]int {
	if d.Crew != [Roles]int{} {
		return d.Crew
	}
	n := d.Berths() / int(Roles)
	return [Roles]int{n, n, n, n}
}

// SetRoster sets Crew, and leaves it at its default where that comes to the same,
// so that such a crew grows with the Life Supports.
func (d *Design) SetRoster(roster [Roles]int) {
	d.Crew = [Roles]int{}
	if roster != d.Roster() {
		d.Crew = roster
	}
}

// Bots returns the size of the crew.
func (d *Design) Bots() (bots int) {
	for _, count := range d.Roster() {
		bots += count
	}
	return bots
}

// Arc returns the faces on which the cell is outermost in its row or column.
// For a weapon, these are the faces that it covers; a Lance covers the bow at most.
func (d *Design) Arc(c Cell) Arc {
	arc := allRound
	if d.At(c) == Lance {
		arc = 1 << Fore
	}
	for face := range Faces {
		next := c
		for range MaxModules {
			next = next.Towards(face)
			if d.At(next) != Empty {
				arc &^= 1 << face
			}
		}
	}
	return arc
}

// Bounds returns the first cell and the size of the smallest box round the modules.
func (d *Design) Bounds() (first Cell, cols, rows int) {
	cells := d.Cells()
	if len(cells) == 0 {
		return Cell{}, 0, 0
	}
	first, last := cells[0], cells[len(cells)-1]
	for _, c := range cells {
		first.Col, last.Col = min(first.Col, c.Col), max(last.Col, c.Col)
	}
	return first, last.Col - first.Col + 1, last.Row - first.Row + 1
}

// MovedTo returns the design with the box round its modules beginning at
// corner. The modules must still fit on the grid there.
func (d *Design) MovedTo(corner Cell) Design {
	first, _, _ := d.Bounds()
	moved := Design{Name: d.Name, Crew: d.Crew}
	for _, c := range d.Cells() {
		moved.Grid[c.Row-first.Row+corner.Row][c.Col-first.Col+corner.Col] = d.At(c)
	}
	return moved
}

// number returns which of its kind the module in a cell is, counting from 1.
func (d *Design) number(cell Cell) int {
	n := 0
	for _, c := range d.Cells() {
		if d.At(c) == d.At(cell) {
			n++
		}
		if c == cell {
			break
		}
	}
	return n
}
