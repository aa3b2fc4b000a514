package art

import (
	"image"
	"math"

	"github.com/faiface/pixel"
)

// chip is the shape of a small rounded rectangle of any width, in pixels. It is baked once
// and drawn as two ends and a stretched middle: 6 triangles where its outline takes some 50.
// Without a graphics card, the number of triangles decides a frame's time.
type chip struct {
	height, radius float64
	// border is the width of its line, or 0 if it is filled.
	border float64
}

// drawChip paints a rounded rectangle, and reports false if it is not one for a chip.
func (c *Canvas) drawChip(r Rect, radius, border float64, color pixel.RGBA) bool {
	if c.view.moved {
		return false
	}
	r = c.snap(r)
	shape := chip{r.H, math.Round(min(radius*c.view.scale, r.H/2)*2) / 2, border}
	end := shape.end()
	if r.H <= 2*border || r.W < 2*end || r.W*r.H >= largeArea {
		return false
	}
	place := c.atlas.chip(shape)
	source := place.source.Inset(1)
	c.mesh.textured(r.CutLeft(end).Quad(), source.CutLeft(end), color)
	c.mesh.textured(r.CutRight(end).Quad(), source.CutRight(end), color)
	// Only the very centre of the middle column is read, so that the ends do not bleed into it.
	c.mesh.textured(r.Quad(), Around(source.Centre(), 0, source.H), color)
	c.commit(place.page)
	return true
}

func (s chip) end() float64 { return math.Ceil(max(s.radius, s.border)) }

func (a *atlas) chip(s chip) patch {
	place, ok := a.chips[s]
	if !ok {
		place = a.add(s.image())
		a.chips[s] = place
	}
	return place
}

// image works each pixel out from its distance to the edge, since a path's small arcs come out lopsided.
func (s chip) image() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 2*int(s.end())+3, int(s.height)+2))
	half := pixel.V(s.end()+0.5, s.height/2)
	for i := range picture.Pix {
		at := pixel.V(float64(i%picture.Stride/4)-0.5, float64(i/picture.Stride)-0.5)
		out := at.Sub(half).Map(math.Abs).Sub(half).Add(pixel.V(s.radius, s.radius))
		depth := s.radius - math.Hypot(max(out.X, 0), max(out.Y, 0)) - min(max(out.X, out.Y), 0)
		cover := pixel.Clamp(depth+0.5, 0, 1)
		if s.border > 0 {
			cover -= pixel.Clamp(depth-s.border+0.5, 0, 1)
		}
		picture.Pix[i] = uint8(255*cover + 0.5)
	}
	return picture
}
