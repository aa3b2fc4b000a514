package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/modules/factory/board"
)

// lanes is the set of ways across a belt square that carries north.
type lanes uint8

const (
	straight lanes = 1 << iota
	fromLeft
	fromRight
	laneSets
)

var (
	beltColor    = art.Amber
	expressColor = art.Cyan

	beltBeds, expressBeds = bedsWith(art.RGB(0x8f7a55)), bedsWith(art.RGB(0x3f83a8))

	chevron       = art.NewSprite(32, 32, func(p art.Pen) { p.Lines(5, 21, 16, 11, 27, 21).Outline(4.5, art.White) })
	doubleChevron = art.NewSprite(32, 32, func(p art.Pen) {
		p.Lines(5, 16, 16, 6, 27, 16).Lines(5, 26, 16, 16, 27, 26).Outline(3.6, art.White)
	})
)

// bedsWith bakes the bed for each set of lanes: rubber, sunk between rails.
func bedsWith(rails pixel.RGBA) (beds [laneSets]turnings) {
	for set := straight; set < laneSets; set++ {
		beds[set] = turned(oneSquare, func(p *relief.Painter) {
			p.Grain, p.Gloss = 0.08, 0.3
			p.Detail = 2.2
			p.Solid(set.shape(63), art.Fade(abyss, 0.4), 0, 0.1)
			p.Solid(set.shape(58), abyss, 0, 0.1)
			p.Solid(set.shape(55).Without(set.shape(42)), rails, 8, 3.2)
			p.Solid(set.shape(42), art.RGB(0x343947), 1, 0.1)
		})
	}
	return beds
}

func (set lanes) shape(width float64) relief.Shape {
	var ways []relief.Shape
	if set&straight != 0 {
		ways = append(ways, centred(width, 2*Size, 0))
	}
	if set&fromLeft != 0 {
		ways = append(ways, relief.Circle(-32, -32, 32).Outline(width))
	}
	if set&fromRight != 0 {
		ways = append(ways, relief.Circle(32, -32, 32).Outline(width))
	}
	all := ways[0]
	for _, way := range ways[1:] {
		all = all.And(way)
	}
	return all
}

func beltBed(b *board.Board, pos board.Pos, floor board.Floor) *art.Sprite {
	if floor.Express {
		return expressBeds[lanesOf(b, pos, floor)][floor.Dir]
	}
	return beltBeds[lanesOf(b, pos, floor)][floor.Dir]
}

func feeds(b *board.Board, pos board.Pos, side board.Dir) bool {
	neighbour := b.At(pos.Step(side))
	return neighbour.Kind == board.Belt && neighbour.Dir == side.Opposite()
}

func lanesOf(b *board.Board, pos board.Pos, floor board.Floor) (set lanes) {
	if floor.FromLeft {
		set |= fromLeft
	}
	if floor.FromRight {
		set |= fromRight
	}
	if set == 0 || feeds(b, pos, floor.Dir.Opposite()) {
		set |= straight
	}
	return set
}

// along is the place and heading a share of the way through one lane, from the square's middle.
func (set lanes) along(share float64) (pixel.Vec, float64) {
	left := (1 - share) * math.Pi / 2
	switch set {
	case fromLeft:
		return pixel.V(-32, -32).Add(art.Polar(32, left)), left
	case fromRight:
		return pixel.V(32, -32).Add(art.Polar(32, math.Pi-left)), -left
	}
	return pixel.V(0, 32-share*Size), 0
}

func drawChevrons(c *art.Canvas, b *board.Board, pos board.Pos, floor board.Floor, m *Machinery) {
	sprite, color, run, lit := chevron, beltColor, m.Belts, m.BeltsLit
	if floor.Express {
		sprite, color, run, lit = doubleChevron, expressColor, m.Express, m.ExpressLit
	}
	color = art.Mix(art.Mix(color, darkSteel, 0.42*(1-lit)), art.White, 0.35*lit)
	set, turn := lanesOf(b, pos, floor), Angle(floor.Dir)
	entries := [...]board.Dir{straight: floor.Dir.Opposite(), fromLeft: floor.Dir.Left(), fromRight: floor.Dir.Right()}
	for lane := straight; lane < laneSets; lane <<= 1 {
		for i := 0; i < 2 && set&lane != 0; i++ {
			share := math.Mod(run+0.25+float64(i)/2, 1)
			// Chevrons fade where a belt begins or ends, and where a side lane joins.
			strength := 1.0
			if !feeds(b, pos, entries[lane]) {
				strength = art.Span(share, 0.06, 0.22)
			}
			if set&(lane-1) != 0 {
				strength *= 1 - art.Span(share, 0.3, 0.55)
			} else if b.At(pos.Step(floor.Dir)).Kind != board.Belt {
				strength *= 1 - art.Span(share, 0.78, 0.94)
			}
			offset, heading := lane.along(math.Mod(share+0.25, 1))
			if c.Zoom() >= 2*fineZoom && set == lane {
				slat, across := Centre(pos).Add(offset.Rotated(turn)), art.Polar(20, turn+heading)
				c.Line(slat.Sub(across), slat.Add(across), 1.6, abyss.Scaled(0.6))
			}
			offset, heading = lane.along(share)
			c.SpriteTurned(sprite, art.Around(Centre(pos).Add(offset.Rotated(turn)), 30, 30), turn+heading,
				art.Fade(color, strength))
		}
	}
}
