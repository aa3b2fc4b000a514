package art

import (
	"cmp"
	"context"
	"image"
	"math"

	"github.com/faiface/pixel"
	"github.com/fogleman/gg"
)

// quickPixels is the size up to which a frame can afford to bake a [Pen]'s sprite itself.
const quickPixels = 64

// Sprite is a picture drawn by code. The canvas knows it by its address, so make it once.
type Sprite struct {
	bounds Rect
	// One of pen and slow is set.
	pen  func(Pen)
	slow func(context.Context, *image.RGBA)
	// mostPixels limits its size, if it is not 0.
	mostPixels int
}

// NewSprite returns the sprite that paint draws, between (0, 0) and (width, height). Paint may run in the
// background, and must draw the same each time. A white sprite can be tinted to any colour.
func NewSprite(width, height float64, paint func(Pen)) *Sprite {
	return &Sprite{bounds: Rect{W: width, H: height}, pen: paint}
}

// NewSlowSprite returns a sprite that is only ever baked in the background, and is unseen until then.
// Fill must set the pixels in its picture's Rect, and call background.Continue as it goes.
func NewSlowSprite(bounds Rect, fill func(ctx context.Context, picture *image.RGBA)) *Sprite {
	return &Sprite{bounds: bounds, slow: fill}
}

// AtMost limits the pixels along the longer side of a sprite that has no fine detail, and returns the sprite.
func (s *Sprite) AtMost(pixels int) *Sprite {
	s.mostPixels = pixels
	return s
}

// Bounds returns the area that the sprite paints, in its own units.
func (s *Sprite) Bounds() Rect { return s.bounds }

// Image paints the sprite with the given number of pixels along its longer side,
// inside a border of one pixel.
func (s *Sprite) Image(pixels int) *image.RGBA { return s.bake(context.Background(), pixels) }

func (s *Sprite) bake(ctx context.Context, pixels int) *image.RGBA {
	scale := float64(pixels) / max(s.bounds.W, s.bounds.H)
	w, h := math.Ceil(s.bounds.W*scale-1e-6), math.Ceil(s.bounds.H*scale-1e-6)
	picture := image.NewRGBA(image.Rect(0, 0, int(w)+2, int(h)+2))
	if s.slow != nil {
		s.slow(ctx, picture.SubImage(picture.Rect.Inset(1)).(*image.RGBA))
		repeatEdges(picture)
		return picture
	}
	pen := Pen{gg.NewContextForRGBA(picture)}
	pen.Translate(1, 1)
	pen.Scale(w/s.bounds.W, h/s.bounds.H)
	s.pen(pen)
	return picture
}

// repeatEdges fills a picture's border from the pixels next to it, so that tiles meet without a seam.
func repeatEdges(picture *image.RGBA) {
	size := picture.Rect.Size()
	for y := range size.Y {
		picture.SetRGBA(0, y, picture.RGBAAt(1, y))
		picture.SetRGBA(size.X-1, y, picture.RGBAAt(size.X-2, y))
	}
	last := len(picture.Pix) - picture.Stride
	copy(picture.Pix[:picture.Stride], picture.Pix[picture.Stride:])
	copy(picture.Pix[last:], picture.Pix[last-picture.Stride:])
}

// Sprite paints a sprite stretched over r. [White] keeps its own colours.
func (c *Canvas) Sprite(s *Sprite, r Rect, tint pixel.RGBA) { c.SpriteTurned(s, r, 0, tint) }

// SpriteTurned paints a sprite over r, turned about its centre.
func (c *Canvas) SpriteTurned(s *Sprite, r Rect, angle float64, tint pixel.RGBA) {
	if r.Empty() || tint == (pixel.RGBA{}) || c.view.opacity == 0 || !c.Shows(r.Centre(), (r.W+r.H)/2) {
		return
	}
	if place, ok := c.find(s, max(r.W, r.H)*c.view.scale); ok {
		c.paint(place, r, angle, tint)
	}
}

// SpriteLit is Sprite with a tint for each corner, clockwise from the top left. A tint above 1 brightens.
func (c *Canvas) SpriteLit(s *Sprite, r Rect, tints [4]pixel.RGBA) {
	place, ok := c.find(s, max(r.W, r.H)*c.view.scale)
	if !ok {
		return
	}
	corners := r.Quad()
	for i, corner := range corners {
		corners[i] = c.toPixels(corner)
	}
	c.mesh.textured(corners, place.source.Inset(1), White)
	for i, tint := range tints {
		c.mesh.vertices[i].Color = tint
	}
	c.commit(place.page)
}

// Place paints a sprite at its own size, with its origin at a point and turned about it.
func (c *Canvas) Place(s *Sprite, origin pixel.Vec, angle float64, tint pixel.RGBA) {
	centre := origin.Add(s.bounds.Centre().Rotated(angle))
	c.SpriteTurned(s, Around(centre, s.bounds.W, s.bounds.H), angle, tint)
}

// Quad is four corners, in order round a convex shape.
type Quad [4]pixel.Vec

// Quad returns the rectangle's corners, clockwise from the top left.
func (r Rect) Quad() Quad { return Quad{r.Min(), r.At(1, 0), r.Max(), r.At(0, 1)} }

// PlaceParts paints parts of a sprite where they lie in its own units. It breaks a picture up,
// and saves the time that its empty or hidden pixels would take.
func (c *Canvas) PlaceParts(s *Sprite, parts []Quad, tint pixel.RGBA) {
	place, ok := c.find(s, max(s.bounds.W, s.bounds.H)*c.view.scale)
	if !ok {
		return
	}
	source := place.source.Inset(1)
	for i, part := range parts {
		for _, corner := range part {
			at := c.toPixels(corner)
			uv := source.At((corner.X-s.bounds.X)/s.bounds.W, (corner.Y-s.bounds.Y)/s.bounds.H)
			c.mesh.vertices = append(c.mesh.vertices, Vertex{float32(at.X), float32(at.Y), float32(uv.X), float32(uv.Y), tint})
		}
		c.mesh.quad(4*i, 4*i+1, 4*i+2, 4*i+3)
	}
	c.commit(place.page)
}

// Prepare has a sprite baked that will soon be placed at the present zoom, and reports whether it can be seen yet.
func (c *Canvas) Prepare(s *Sprite) bool {
	_, ok := c.find(s, max(s.bounds.W, s.bounds.H)*c.view.scale)
	return ok
}

func (c *Canvas) paint(place patch, r Rect, angle float64, tint pixel.RGBA) {
	corners, matrix := r.Quad(), c.view.matrix
	if angle != 0 {
		matrix = pixel.IM.Rotated(r.Centre(), angle).Chained(matrix)
	}
	for i, corner := range corners {
		corners[i] = matrix.Project(corner)
	}
	c.mesh.textured(corners, place.source.Inset(1), tint)
	c.commit(place.page)
}

// find returns the best picture of a sprite that can be had without waiting.
func (c *Canvas) find(s *Sprite, seenPixels float64) (place patch, ok bool) {
	if s.pen != nil && (seenPixels <= quickPixels || c.oven.mode == BakeNever) {
		return c.atlas.sprite(spriteKey{s, bakedSize(seenPixels, quickPixels)}), true
	}
	if c.oven.mode == BakeNever {
		return c.atlas.sprite(spriteKey{softDot, quickPixels}), true
	}
	switch best := c.oven.ask(spriteKey{s, steppedSize(max(seenPixels, 16), cmp.Or(s.mostPixels, maxSpritePixels))}); {
	case best != nil && best.picture == nil:
		return best.own, true
	case best != nil:
		return c.atlas.hold(best.spriteKey, func() *image.RGBA { return best.picture }), true
	case s.pen != nil:
		return c.atlas.sprite(spriteKey{s, quickPixels}), true
	}
	return patch{}, false
}

type spriteKey struct {
	sprite *Sprite
	pixels int
}

func (a *atlas) sprite(key spriteKey) patch {
	return a.hold(key, func() *image.RGBA { return key.sprite.Image(key.pixels) })
}

// hold returns a picture's place, and adds it first if it has none.
func (a *atlas) hold(key spriteKey, picture func() *image.RGBA) patch {
	place, ok := a.sprites[key]
	if !ok {
		place = a.add(picture())
		a.sprites[key] = place
	}
	return place
}

// bakedSize is exact for small things, and stepped for large ones.
func bakedSize(seenPixels float64, limit int) int {
	const exactUpTo = 32
	if seenPixels > exactUpTo {
		return steppedSize(seenPixels, limit)
	}
	return int(max(math.Round(seenPixels), 2))
}

// steppedSize rounds up to a power of √2.
func steppedSize(seenPixels float64, limit int) int {
	return int(min(math.Round(math.Exp2(math.Ceil(2*math.Log2(seenPixels))/2)), float64(limit)))
}
