package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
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

	beltBeds = func() (beds [laneSets]*art.Sprite) {
		for set := range beds {
			beds[set] = beltBed(lanes(set))
		}
		return beds
	}()
	chevron       = art.NewSprite(32, 32, func(p art.Pen) { p.Lines(5, 21, 16, 11, 27, 21).Outline(4.5, art.White) })
	doubleChevron = art.NewSprite(32, 32, func(p art.Pen) {
		p.Lines(5, 16, 16, 6, 27, 16).Lines(5, 26, 16, 16, 27, 26).Outline(3.6, art.White)
	})
)

// beltBed has white rails, to be tinted.
func beltBed(set lanes) *art.Sprite {
	return art.NewSprite(Size, Size, func(p art.Pen) {
		p.SetLineCapButt()
		for _, layer := range []struct {
			width float64
			color pixel.RGBA
		}{{56, art.RGB(0x10141c)}, {52, art.White}, {45, art.RGB(0x14161c)}, {41, art.RGB(0x262a36)}} {
			if set&straight != 0 {
				p.Lines(32, 65, 32, -1).Outline(layer.width, layer.color)
			}
			if set&fromLeft != 0 {
				p.Arc(0, 0, 32, -0.1, math.Pi/2+0.1).Outline(layer.width, layer.color)
			}
			if set&fromRight != 0 {
				p.Arc(Size, 0, 32, math.Pi/2-0.1, math.Pi+0.1).Outline(layer.width, layer.color)
			}
		}
	})
}

func beltTint(floor board.Floor) pixel.RGBA {
	if floor.Express {
		return art.RGB(0x3f83a8)
	}
	return art.RGB(0x8a7c68)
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
func (lane lanes) along(share float64) (pixel.Vec, float64) {
	left := (1 - share) * math.Pi / 2
	switch lane {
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
	color = art.Mix(art.Mix(color, litSteel, 0.38*(1-lit)), art.White, 0.35*lit)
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
			offset, heading := lane.along(share)
			c.SpriteTurned(sprite, art.Around(Centre(pos).Add(offset.Rotated(turn)), 30, 30), turn+heading, art.Fade(color, strength))
		}
	}
}
