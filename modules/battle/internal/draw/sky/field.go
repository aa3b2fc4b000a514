package sky

import (
	"context"
	"image"
	"image/color"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/background"
)

// shader gives a pixel's colour from its place and its width.
type shader func(at pixel.Vec, dot float64) pixel.RGBA

// field returns the sprite that a shader paints.
func field(bounds art.Rect, colorAt shader) *art.Sprite {
	return art.NewSlowSprite(bounds, func(ctx context.Context, picture *image.RGBA) {
		fill(ctx, picture, bounds, colorAt)
	})
}

// fill dithers, since dark gradients would else show bands.
func fill(ctx context.Context, picture *image.RGBA, bounds art.Rect, colorAt shader) {
	size := picture.Rect.Size()
	for y := 0; y < size.Y && background.Continue(ctx); y++ {
		for x := range size.X {
			at := bounds.At((float64(x)+0.5)/float64(size.X), (float64(y)+0.5)/float64(size.Y))
			c, dither := colorAt(at, bounds.W/float64(size.X)), noise.Hash(x, y)*0.99
			level := func(v float64) uint8 { return uint8(pixel.Clamp(v*255+dither, 0, 255)) }
			picture.SetRGBA(picture.Rect.Min.X+x, picture.Rect.Min.Y+y,
				color.RGBA{level(c.R), level(c.G), level(c.B), level(c.A)})
		}
	}
}

// coarseStep is the distance between the points at which a coarse picture is worked out.
const coarseStep = 0.004

// coarse works a smooth, opaque picture of the sky's extent out at few points, and blends between them.
type coarse struct {
	exact  func(pixel.Vec) pixel.RGBA
	points []pixel.RGBA
	width  int
}

func newCoarse(exact func(pixel.Vec) pixel.RGBA) *coarse {
	width := int(extent.W/coarseStep) + 2
	return &coarse{exact, make([]pixel.RGBA, width*(int(extent.H/coarseStep)+2)), width}
}

func (c *coarse) point(x, y int) pixel.RGBA {
	known := &c.points[y*c.width+x]
	if known.A == 0 {
		*known = c.exact(pixel.V(float64(x), float64(y)).Scaled(coarseStep))
	}
	return *known
}

func (c *coarse) at(p pixel.Vec) pixel.RGBA {
	p = p.Scaled(1 / coarseStep)
	x, y := int(p.X), int(p.Y)
	above := art.Mix(c.point(x, y), c.point(x+1, y), p.X-float64(x))
	below := art.Mix(c.point(x, y+1), c.point(x+1, y+1), p.X-float64(x))
	return art.Mix(above, below, p.Y-float64(y))
}
