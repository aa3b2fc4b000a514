package ship

import "slices"

func (h *Hull) layDeck() {
	h.width, h.height = h.Cols*ModuleSquares, h.Rows*ModuleSquares
	h.spots = slices.Repeat([]spot{nowhere}, h.width*h.height)
	for i := range h.Modules {
		h.layModule(&h.Modules[i])
	}
	h.measureWalks()
}

func (h *Hull) layModule(m *Module) {
	corner := m.corner()
	for y := range ModuleSquares {
		for x := range ModuleSquares {
			square, tile := Square{corner.X + x, corner.Y + y}, m.tile(x, y)
			*h.spot(square) = spot{tile: tile, module: int8(m.ID), walk: uint16(len(h.walkable))}
			if tile.walkable() {
				h.walkable = append(h.walkable, square)
			}
			switch tile {
			case Terminal:
				m.Terminals = append(m.Terminals, square)
			case Floor:
				m.Floor = append(m.Floor, square)
			}
		}
	}
}

func (m *Module) tile(x, y int) Tile {
	const middle = ModuleSquares / 2
	for face := range Faces {
		dx, dy := face.outward()
		if m.Neighbours[face] != NoModule && x == middle*(1+dx) && y == middle*(1+dy) {
			return Doorway
		}
	}
	return m.Kind.tile(x, y)
}

// measureWalks searches breadth first from every square, so that bots can
// weigh walks by looking them up.
func (h *Hull) measureWalks() {
	n := len(h.walkable)
	h.exits = make([][]uint16, n)
	for i, s := range h.walkable {
		for face := range Faces {
			if next, open := h.Step(s, face); open {
				h.exits[i] = append(h.exits[i], h.spot(next).walk)
			}
		}
	}
	h.distances = slices.Repeat([]uint16{Unreachable}, n*n)
	queue := make([]uint16, 0, n)
	for start := range n {
		steps := h.distances[start*n : (start+1)*n]
		steps[start], queue = 0, append(queue[:0], uint16(start))
		for head := 0; head < len(queue); head++ {
			for _, next := range h.exits[queue[head]] {
				if steps[next] == Unreachable {
					steps[next], queue = steps[queue[head]]+1, append(queue, next)
				}
			}
		}
	}
}
