package bots

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
)

// A trim is a piece of headgear in a colour. The two lists share no factor, so that trims in a row differ in both.
var (
	trimColors = [...]pixel.RGBA{art.White, art.Orange, art.Violet, art.RGB(0x9ff0e0), art.RGB(0xffb0c8)}

	headgear = [...]*art.Sprite{
		newHeadgear(relief.Line(0, -0.3, 0, -0.8, 0.08).And(relief.Circle(0, -0.86, 0.15))), // aerial
		newHeadgear(mirrored(func(x float64) relief.Shape { // horns
			return relief.Polygon(0.14*x, -0.32, 0.42*x, -0.16, 0.56*x, -0.82)
		})),
		newHeadgear(relief.Box(-0.28, -0.86, 0.56, 0.52, 0.05).And(relief.Box(-0.5, -0.42, 1, 0.13, 0.06))), // hat
		newHeadgear(mirrored(func(x float64) relief.Shape { // earphones
			return relief.Box(0.5*x-0.12, -0.24, 0.24, 0.48, 0.11).And(relief.Line(0.5*x, 0, 0.58*x, -0.66, 0.07))
		})),
		newHeadgear(relief.Polygon(-0.36, -0.3, -0.44, -0.76, -0.17, -0.54, 0, -0.88, 0.17, -0.54, 0.44, -0.76,
			0.36, -0.3)), // crest
		newHeadgear(mirrored(func(x float64) relief.Shape { // bow tie
			return relief.Polygon(-0.05*x, 0.44, 0.38*x, 0.26, 0.38*x, 0.64)
		})),
		newHeadgear(relief.Circle(0, -0.62, 0.23).Outline(0.11).And(relief.Box(-0.1, -0.42, 0.2, 0.16, 0.02))), // ring
		newHeadgear(mirrored(func(x float64) relief.Shape { // feelers
			return relief.Line(0.12*x, -0.3, 0.4*x, -0.74, 0.07).And(relief.Circle(0.43*x, -0.78, 0.12))
		})),
	}
)

func mirrored(half func(x float64) relief.Shape) relief.Shape { return half(1).And(half(-1)) }

func newHeadgear(shape relief.Shape) *art.Sprite {
	return part(2.2, func(p *relief.Painter) {
		p.Solid(shape.Grown(0.04), art.RGB(0x0a0d16), 0.1, 0)
		p.Solid(shape, art.White, 0.2, 0.07)
		p.Glow(shape, art.White.Scaled(0.15))
	})
}

// drawTrim keeps the headgear upright, as the face is.
func (f Figure) drawTrim(c *art.Canvas, upright float64, tint pixel.RGBA) {
	if f.Trim > 0 {
		c.Place(headgear[f.Trim%len(headgear)], pixel.V(0.1, 0), upright, trimColors[f.Trim%len(trimColors)].Mul(tint))
	}
}
