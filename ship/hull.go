package ship

import (
	"slices"
	"strconv"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/ship/space"
)

// ModuleID is a module's index in Hull.Modules and Ship.Modules.
type ModuleID int

// NoModule stands where no module is meant.
const NoModule ModuleID = -1

// Module is the fixed data of one room.
type Module struct {
	ID   ModuleID
	Kind Kind
	// Number tells like modules apart, from 1 in reading order: "Engine 2".
	Number int
	Cell   Cell
	// Neighbours holds the module behind the door on each Face, or NoModule.
	Neighbours [Faces]ModuleID
	// Arc is the faces on which the module is outermost: those that a weapon covers. Covers is their hex sides.
	Arc       Arc
	Covers    space.Sides
	Terminals []Square
	// Floor lists the squares that are neither machinery, terminal nor doorway.
	Floor []Square

	alone bool // no other module is of its kind
}

// String returns the module's id in files and traces, such as "engine-2".
func (m *Module) String() string { return m.Kind.String() + "-" + strconv.Itoa(m.Number) }

// Phrase returns the module's name for people, such as "Engine 2", or "Helm" for the only one.
func (m *Module) Phrase() lang.Phrase {
	if m.alone {
		// German keeps the number, without which a name would need an article.
		return lang.P("ship.module.only").With("kind", m.Kind.Phrase())
	}
	return lang.P("ship.module", "number", lang.N(m.Number)).With("kind", m.Kind.Phrase())
}

// corner returns the module's fore port square.
func (m *Module) corner() Square {
	return Square{m.Cell.Col * ModuleSquares, m.Cell.Row * ModuleSquares}
}

// Hull is a valid design with everything worked out that never changes in a
// battle. Ships and their copies share one hull, so it must not be changed.
type Hull struct {
	// Design has its first module row and column at 0.
	Design      Design
	Size, Price int
	Cols, Rows  int // in modules
	Modules     []Module

	ofKind [Kinds][]ModuleID
	lines  [Faces][][]ModuleID
	deck
}

// Build works out the hull of a design. The error of an invalid design is its Problems.
func (d *Design) Build() (*Hull, error) {
	if problems := d.Problems(); len(problems) > 0 {
		return nil, problems
	}
	return d.Sketch(), nil
}

// Sketch works out the hull of a design that need not be valid, so that an
// editor can show its rooms, arcs and distances. No battle can be fought in it.
func (d *Design) Sketch() *Hull {
	h := &Hull{Design: d.MovedTo(Cell{}), Size: d.Size(), Price: d.Price()}
	_, h.Cols, h.Rows = d.Bounds()
	cells := h.Design.Cells()
	for i, cell := range cells {
		m := Module{ID: ModuleID(i), Kind: h.Design.At(cell), Cell: cell, Arc: h.Design.Arc(cell)}
		h.ofKind[m.Kind] = append(h.ofKind[m.Kind], m.ID)
		m.Number, m.Covers = len(h.ofKind[m.Kind]), m.Arc.Sides()
		for face := range Faces {
			m.Neighbours[face] = ModuleID(slices.Index(cells, cell.Towards(face)))
		}
		h.Modules = append(h.Modules, m)
	}
	for i := range h.Modules {
		h.Modules[i].alone = len(h.ofKind[h.Modules[i].Kind]) == 1
	}
	h.traceLines(cells)
	h.layDeck()
	return h
}

// OfKind lists the modules of one kind.
func (h *Hull) OfKind(kind Kind) []ModuleID { return h.ofKind[kind] }

// Lines lists the rows or columns that a blow on a face can run along, each
// with its modules in the order in which the blow meets them.
func (h *Hull) Lines(face Face) [][]ModuleID { return h.lines[face] }

// LineThrough returns the one of a face's Lines that holds a module.
func (h *Hull) LineThrough(face Face, id ModuleID) []ModuleID {
	if face == Fore || face == Aft {
		return h.lines[face][h.Modules[id].Cell.Col]
	}
	return h.lines[face][h.Modules[id].Cell.Row]
}

// Has reports whether the hull has a module with that ID.
func (h *Hull) Has(id ModuleID) bool { return id >= 0 && int(id) < len(h.Modules) }

func (h *Hull) traceLines(cells []Cell) {
	columns, rows := make([][]ModuleID, h.Cols), make([][]ModuleID, h.Rows)
	for i, c := range cells {
		columns[c.Col] = append(columns[c.Col], ModuleID(i))
		rows[c.Row] = append(rows[c.Row], ModuleID(i))
	}
	h.lines = [Faces][][]ModuleID{Fore: columns, Aft: backwards(columns), Port: rows, Starboard: backwards(rows)}
}

func backwards(lines [][]ModuleID) [][]ModuleID {
	reversed := make([][]ModuleID, len(lines))
	for i, line := range lines {
		reversed[i] = slices.Clone(line)
		slices.Reverse(reversed[i])
	}
	return reversed
}
