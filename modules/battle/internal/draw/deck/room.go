package deck

import (
	"cmp"
	"math"
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/ship"
)

var (
	steel    = art.RGB(0x4a556c)
	darkened = art.RGB(0x262d3c)
	wallGrey = art.RGB(0x6a7690)
)

const (
	wallWidth = 0.17 // within each of the two rooms
	doorWidth = 1.5
)

// room is the look of one kind of module, worked out from its floor plan. It is measured from the fore port corner.
type room struct {
	sprite      *art.Sprite
	color       pixel.RGBA
	machines    []fitted
	markerSpots []pixel.Vec
}

// fitted is a machine on its block of the floor plan.
type fitted struct {
	machine
	block art.Rect
}

var rooms = func() (all [ship.Kinds]room) {
	for kind := ship.Empty + 1; kind < ship.Kinds; kind++ {
		all[kind] = newRoom(kind)
	}
	return all
}()

func newRoom(kind ship.Kind) room {
	var alone ship.Design
	alone.Grid[0][0] = kind
	hull := alone.Sketch()
	r := room{color: palette.Kind(kind), markerSpots: markerSpots(hull)}
	for i, block := range machineBlocks(hull) {
		choice := machines[kind]
		r.machines = append(r.machines, fitted{choice[i%len(choice)], block})
	}
	r.sprite = relief.Sprite(art.R(0, 0, RoomSize, RoomSize), func(p *relief.Painter) {
		p.Detail, p.Gloss = 0.09, 0.18
		paintFloor(p, r.color, noise.Seeded(int(kind)))
		if inlay := inlays[kind]; inlay != nil {
			p.At(RoomSize/2, RoomSize/2, 0, func() { inlay(p, r.color) })
		}
		for _, m := range r.machines {
			centre := m.block.Centre()
			p.At(centre.X, centre.Y, 0, func() { m.paint(p, m.block.Size().Scaled(0.5), r.color) })
			p.Lamp(centre.X, centre.Y, 2.6, r.color.Scaled(0.22))
		}
		for _, terminal := range hull.Modules[0].Terminals {
			p.At(float64(terminal.X)+0.5, float64(terminal.Y)+0.5, console(hull, terminal).Angle(), func() {
				paintTerminal(p, r.color)
			})
		}
		paintWalls(p)
		p.Lamp(RoomSize/2, RoomSize/2, 4, art.White.Scaled(0.14))
	}).AtMost(512)
	return r
}

// machineBlocks cuts a lone room's machinery into rectangles.
func machineBlocks(hull *ship.Hull) (blocks []art.Rect) {
	free := func(x, y int) bool {
		taken := func(b art.Rect) bool { return b.Has(pixel.V(float64(x), float64(y))) }
		return hull.Tile(ship.Square{X: x, Y: y}) == ship.Machinery && !slices.ContainsFunc(blocks, taken)
	}
	for i := range ship.ModuleSquares * ship.ModuleSquares {
		x, y, w, h := i%ship.ModuleSquares, i/ship.ModuleSquares, 0, 1
		for free(x+w, y) {
			w++
		}
		for w > 0 && free(x, y+h) && free(x+w-1, y+h) {
			h++
		}
		if w > 0 {
			blocks = append(blocks, art.R(float64(x), float64(y), float64(w), float64(h)))
		}
	}
	return blocks
}

// markerSpots lists the squares of plain floor, first those that bots and doors leave most in view.
func markerSpots(hull *ship.Hull) (spots []pixel.Vec) {
	const middle = ship.ModuleSquares / 2
	inside := art.R(0, 0, RoomSize, RoomSize).Inset(0.66)
	for _, s := range hull.Modules[0].Floor {
		if s.X != middle && s.Y != middle {
			spot := art.R(float64(s.X)+0.5, float64(s.Y)+0.5, 0, 0)
			spots = append(spots, spot.Within(inside).Min())
		}
	}
	if len(spots) == 0 {
		return []pixel.Vec{inside.Centre()}
	}
	slices.Reverse(spots)
	corner := spots[0]
	slices.SortStableFunc(spots, func(a, b pixel.Vec) int { return cmp.Compare(a.To(corner).Len(), b.To(corner).Len()) })
	return spots
}

func paintFloor(p *relief.Painter, color pixel.RGBA, rolls *noise.Stream) {
	whole := relief.Box(-1, -1, RoomSize+2, RoomSize+2, 0)
	p.Solid(whole, art.RGB(0x171d28), 0, 0)
	for i := range ship.ModuleSquares * ship.ModuleSquares {
		x, y := float64(i%ship.ModuleSquares), float64(i/ship.ModuleSquares)
		tile := palette.Shaded(art.RGB(0x29303f), rolls.Between(0.9, 1.1))
		p.Solid(relief.Box(x+0.025, y+0.025, 0.95, 0.95, 0.06), tile, 0.03, 0.04)
		if (x == 2 || y == 2) && rolls.Chance(0.5) {
			for slat := range 4 {
				p.Solid(relief.Box(x+0.2, y+0.22+0.16*float64(slat), 0.6, 0.07, 0.03), art.RGB(0x1c222e), 0, 0)
			}
		}
	}
	p.Paint(whole, color.Scaled(0.1))
	p.Paint(relief.Box(0.38, 0.38, RoomSize-0.76, RoomSize-0.76, 0.1).Outline(0.05), color.Scaled(0.5))
}

// paintTerminal paints a pad to stand on, and a console along the x axis from it.
func paintTerminal(p *relief.Painter, color pixel.RGBA) {
	p.Paint(relief.Box(-0.34, -0.34, 0.68, 0.68, 0.16).Outline(0.05), color.Scaled(0.5))
	p.Solid(relief.Box(0.55, -0.46, 0.4, 0.92, 0.08), darkened, 0.6, 0.08)
	p.Glow(relief.Box(0.65, -0.36, 0.2, 0.42, 0.02), color.Scaled(0.75))
	p.Glow(relief.Box(0.65, 0.14, 0.07, 0.22, 0.02), art.White.Scaled(0.55))
}

// paintWalls leaves a doorway in every side. A side without a neighbour is drawn shut.
func paintWalls(p *relief.Painter) {
	const half = RoomSize / 2
	for face := range ship.Faces {
		p.At(half, half, float64(face)*math.Pi/2, func() {
			p.Mirrored(func() {
				p.Solid(relief.Box(doorWidth/2, -half-wallWidth, half, 2*wallWidth, 0.03), wallGrey, 0.75, 0.1)
				p.Glow(relief.Box(doorWidth/2+0.02, -half, 0.09, wallWidth*0.7, 0), art.RGB(0xc8a468))
			})
		})
	}
}

// Icon draws a kind of room, undamaged and with nobody in it, over r.
func Icon(c *art.Canvas, r art.Rect, kind ship.Kind) {
	c.Sprite(rooms[kind].sprite, r, art.White)
	c.Save()
	c.Transform(r.Min(), r.W/RoomSize, 0)
	drawRounds(c, pixel.ZV, kind, 0, 0, art.White)
	c.Restore()
}
