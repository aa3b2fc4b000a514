package art

import (
	"math"

	"github.com/faiface/pixel"
)

// Canvas collects one frame's drawing. Coordinates are layout units until
// [Canvas.Transform] changes them; a unit is one pixel on an ordinary screen.
type Canvas struct {
	frame, previous Frame
	atlas           atlas
	oven            oven
	pace            pace
	mesh            mesh
	outline         []pixel.Vec // scratch for shapes
	bounds          Rect
	density         float64
	view            view
	saved           []view
	captions        []Caption
	keepCaptions    bool
}

// view maps the caller's units to pixels.
type view struct {
	matrix  pixel.Matrix
	scale   float64 // pixels to the unit
	clip    Rect    // in pixels
	opacity float64
	moved   bool
}

// Begin starts a frame of the given size in pixels, with density pixels to the unit.
func (c *Canvas) Begin(width, height int, density float64) {
	c.frame, c.previous = c.previous, c.frame
	c.frame.reset()
	c.atlas.begin(&c.frame)
	c.oven.begin(&c.frame)
	c.density = density
	c.bounds = Rect{W: float64(width) / density, H: float64(height) / density}
	c.view = view{
		matrix: pixel.IM.Scaled(pixel.ZV, density), scale: density, clip: Rect{W: float64(width), H: float64(height)},
		opacity: 1,
	}
	c.saved, c.captions = c.saved[:0], c.captions[:0]
}

// End returns the frame, which is valid until the next Begin, and whether it differs
// from the one before. A window that skips unchanged frames lets a still screen rest.
func (c *Canvas) End() (frame *Frame, changed bool) {
	c.oven.end()
	return &c.frame, !c.frame.looksLike(&c.previous)
}

// Bounds returns the whole screen in layout units.
func (c *Canvas) Bounds() Rect { return c.bounds }

// Save remembers the transform, clip and opacity for the matching [Canvas.Restore].
func (c *Canvas) Save() { c.saved = append(c.saved, c.view) }

// Restore undoes every Transform, Clip and Fade since the matching [Canvas.Save].
func (c *Canvas) Restore() {
	last := len(c.saved) - 1
	c.view, c.saved = c.saved[last], c.saved[:last]
}

// Transform moves the origin to a point, and then zooms and turns about it.
// Text moves and zooms with the rest, but stays upright.
func (c *Canvas) Transform(origin pixel.Vec, zoom, angle float64) {
	c.view.matrix = pixel.IM.Scaled(pixel.ZV, zoom).Rotated(pixel.ZV, angle).Moved(origin).Chained(c.view.matrix)
	c.view.scale *= zoom
	c.view.moved = true
}

// Stretch scales later drawing by a factor along each axis. Keep them near 1 or -1, since sprites stay as sharp
// and lines as wide as they were.
func (c *Canvas) Stretch(by pixel.Vec) {
	c.view.matrix, c.view.moved = pixel.IM.ScaledXY(pixel.ZV, by).Chained(c.view.matrix), true
}

// Clip keeps later drawing inside r. Call it while the canvas is not turned.
func (c *Canvas) Clip(r Rect) { c.view.clip = c.view.clip.Intersect(c.snap(r)) }

// Fade multiplies the opacity of later drawing.
func (c *Canvas) Fade(opacity float64) { c.view.opacity *= pixel.Clamp(opacity, 0, 1) }

// Visible returns the area that is not clipped, in layout units.
func (c *Canvas) Visible() Rect { return c.toLayout(c.view.clip) }

// Shows reports whether anything within radius of a point could be seen.
// Drawing what cannot be seen is harmless; asking first saves the time.
func (c *Canvas) Shows(centre pixel.Vec, radius float64) bool {
	return c.view.clip.Inset(-radius*c.view.scale - 1).Has(c.toPixels(centre))
}

// Zoom returns how many layout units one of the present units covers.
func (c *Canvas) Zoom() float64 { return c.view.scale / c.density }

// Angle returns how far the canvas is turned. Draw at its negative to stay upright.
func (c *Canvas) Angle() float64 { return math.Atan2(c.view.matrix[1], c.view.matrix[0]) }

// ToScreen returns where a point in the present units lies in layout units.
func (c *Canvas) ToScreen(p pixel.Vec) pixel.Vec { return c.toPixels(p).Scaled(1 / c.density) }

func (c *Canvas) toPixels(p pixel.Vec) pixel.Vec { return c.view.matrix.Project(p) }

func (c *Canvas) toLayout(pixels Rect) Rect {
	return Rect{pixels.X / c.density, pixels.Y / c.density, pixels.W / c.density, pixels.H / c.density}
}

// upright reports whether rectangles keep their edges along the pixel grid.
func (c *Canvas) upright() bool {
	return min(math.Abs(c.view.matrix[0]), math.Abs(c.view.matrix[1])) < 1e-9
}

// snap returns r in whole pixels, so that its edges are sharp and its neighbours meet it.
func (c *Canvas) snap(r Rect) Rect {
	a, b := c.toPixels(r.Min()), c.toPixels(r.Max())
	x, y := math.Round(min(a.X, b.X)), math.Round(min(a.Y, b.Y))
	return Rect{x, y, math.Round(max(a.X, b.X)) - x, math.Round(max(a.Y, b.Y)) - y}
}
