package ship

import "math"

// Square is a place on the deck, counted across the whole ship from its fore
// port corner: X towards starboard, Y towards the stern.
type Square struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Unreachable is the Distance between squares that no walk joins.
const Unreachable = math.MaxUint16

// deck is a hull's squares, with the length of every walk between them.
type deck struct {
	width, height int
	spots         []spot
	walkable      []Square
	exits         [][]uint16 // by walk index, the squares one step away, in the order of the faces
	distances     []uint16   // by the walk indexes of two squares
}

// spot is small, so that a deck stays in the processor's nearest cache.
type spot struct {
	tile   Tile
	module int8
	walk   uint16 // index in walkable
}

var nowhere = spot{tile: Outside, module: int8(NoModule)}

func (h *Hull) spot(s Square) *spot {
	if uint(s.X) >= uint(h.width) || uint(s.Y) >= uint(h.height) {
		return &nowhere
	}
	return &h.spots[s.Y*h.width+s.X]
}

// Tile returns what is on a square.
func (h *Hull) Tile(s Square) Tile { return h.spot(s).tile }

// Walkable reports whether a bot can stand on a square.
func (h *Hull) Walkable(s Square) bool { return h.spot(s).tile.walkable() }

// ModuleAt returns the module that a square is in, or NoModule.
func (h *Hull) ModuleAt(s Square) ModuleID { return ModuleID(h.spot(s).module) }

// Distance returns the number of steps between two squares, or Unreachable.
func (h *Hull) Distance(from, to Square) int {
	a, b := h.spot(from), h.spot(to)
	if !a.tile.walkable() || !b.tile.walkable() {
		return Unreachable
	}
	return int(h.distances[int(b.walk)*len(h.walkable)+int(a.walk)])
}

// Walks is the length of every walk from one square, for those who ask for many.
type Walks struct {
	deck  *deck
	steps []uint16
}

// From returns the walks from a walkable square.
func (h *Hull) From(s Square) Walks {
	n, start := len(h.walkable), int(h.spot(s).walk)
	return Walks{&h.deck, h.distances[start*n : (start+1)*n]}
}

// To returns the number of steps to a walkable square.
func (w Walks) To(s Square) int { return int(w.steps[w.deck.spots[s.Y*w.deck.width+s.X].walk]) }

// Step returns the square next to s on one face, and whether a bot can walk there.
func (h *Hull) Step(s Square, face Face) (Square, bool) {
	dx, dy := face.outward()
	next := Square{s.X + dx, s.Y + dy}
	from, to := h.spot(s), h.spot(next)
	throughDoor := from.tile == Doorway && to.tile == Doorway
	return next, to.tile.walkable() && (from.module == to.module || throughDoor)
}

// Next returns the square after from on the shortest walk to another. It
// returns from itself at the goal, or if there is no way.
func (h *Hull) Next(from, to Square) Square {
	if !h.Walkable(from) || !h.Walkable(to) {
		return from
	}
	steps, here := h.From(to).steps, h.spot(from).walk
	for _, next := range h.exits[here] {
		if steps[next] < steps[here] {
			return h.walkable[next]
		}
	}
	return from
}

// Route returns the squares of the shortest walk, without from and with to.
func (h *Hull) Route(from, to Square) []Square {
	var route []Square
	for next := h.Next(from, to); next != from; from, next = next, h.Next(next, to) {
		route = append(route, next)
	}
	return route
}

// NearestFloor returns the plain floor square closest to from that is free, or
// from itself if there is none.
func (h *Hull) NearestFloor(from Square, free func(Square) bool) Square {
	nearest, least := from, Unreachable
	if !h.Walkable(from) {
		return from
	}
	for i, steps := range h.From(from).steps {
		if s := h.walkable[i]; int(steps) < least && h.Tile(s) == Floor && free(s) {
			nearest, least = s, int(steps)
		}
	}
	return nearest
}

// Walk returns the fewest steps from a terminal of one module to a terminal of
// another, or Unreachable. For a module without terminals, its floor counts.
func (h *Hull) Walk(from, to ModuleID) int {
	least := Unreachable
	for _, a := range h.Modules[from].posts() {
		for _, b := range h.Modules[to].posts() {
			least = min(least, h.Distance(a, b))
		}
	}
	return least
}

func (m *Module) posts() []Square {
	if len(m.Terminals) > 0 {
		return m.Terminals
	}
	return m.Floor
}
