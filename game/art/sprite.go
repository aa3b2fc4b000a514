package art

import (
	"image"
	"math"

	"github.com/faiface/pixel"
	"github.com/fogleman/gg"
)

const (
	maxSpritePixels = 1020
	// bakeBudget is how many sprite pixels a frame may repaint merely to sharpen them,
	// so that zooming stays smooth.
	bakeBudget = 128 * 128
)

// Sprite is a picture drawn by code. The atlas knows it by its address, so make it once.
type Sprite struct {
	width, height float64
	paint         func(Pen)
}

// NewSprite returns the sprite that paint draws, between (0, 0) and (width, height).
// Paint must draw the same each time. A white sprite can be tinted to any colour.
func NewSprite(width, height float64, paint func(Pen)) *Sprite {
	return &Sprite{width, height, paint}
}

// Image paints the sprite with the given number of pixels along its longer side,
// inside a border of one pixel.
func (s *Sprite) Image(pixels int) *image.RGBA {
	scale := float64(pixels) / max(s.width, s.height)
	w, h := math.Ceil(s.width*scale), math.Ceil(s.height*scale)
	picture := image.NewRGBA(image.Rect(0, 0, int(w)+2, int(h)+2))
	context := gg.NewContextForRGBA(picture)
	context.Translate(1, 1)
	context.Scale(w/s.width, h/s.height)
	s.paint(Pen{context})
	return picture
}

// Sprite paints a sprite stretched over r. [White] keeps its own colours.
func (c *Canvas) Sprite(s *Sprite, r Rect, tint pixel.RGBA) { c.SpriteTurned(s, r, 0, tint) }

// SpriteTurned paints a sprite over r, turned about its centre.
func (c *Canvas) SpriteTurned(s *Sprite, r Rect, angle float64, tint pixel.RGBA) {
	if r.Empty() || !c.Shows(r.Centre(), (r.W+r.H)/2) {
		return
	}
	place := c.atlas.sprite(s, max(r.W, r.H)*c.view.scale)
	corners, matrix := r.corners(), pixel.IM.Rotated(r.Centre(), angle).Chained(c.view.matrix)
	for i, corner := range corners {
		corners[i] = matrix.Project(corner)
	}
	c.mesh.textured(corners, place.source.Inset(1), tint)
	c.commit(place.page)
}

type spriteKey struct {
	sprite *Sprite
	pixels int
}

func (a *atlas) sprite(s *Sprite, seenPixels float64) patch {
	key := spriteKey{s, bakedSize(seenPixels, maxSpritePixels)}
	if place, ok := a.sprites[key]; ok {
		return place
	}
	if place, ok := a.latest[s]; ok && a.baked >= bakeBudget {
		return place
	}
	a.baked += key.pixels * key.pixels
	place := a.add(s.Image(key.pixels))
	a.sprites[key], a.latest[s] = place, place
	return place
}

// bakedSize is exact for small things, and grows in steps of √2 for large ones.
func bakedSize(seenPixels float64, limit int) int {
	const exactUpTo = 32
	if seenPixels > exactUpTo {
		seenPixels = math.Exp2(math.Ceil(2*math.Log2(seenPixels)) / 2)
	}
	return int(pixel.Clamp(math.Round(seenPixels), 2, float64(limit)))
}
