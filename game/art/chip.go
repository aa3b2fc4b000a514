package art

import (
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
	c.mesh.textured(r.CutLeft(end).corners(), source.CutLeft(end), color)
	c.mesh.textured(r.CutRight(end).corners(), source.CutRight(end), color)
	// Only the very centre of the middle column is read, so that the ends do not bleed into it.
	c.mesh.textured(r.corners(), Around(source.Centre(), 0, source.H), color)
	c.commit(place.page)
	return true
}

func (s chip) end() float64 { return math.Ceil(max(s.radius, s.border)) }

func (a *atlas) chip(s chip) patch {
	place, ok := a.chips[s]
	if !ok {
		width := 2*s.end() + 1
		sprite := NewSprite(width, s.height, func(p Pen) {
			p.Box(0, 0, width, s.height, s.radius)
			if s.border > 0 {
				// A hole, since gg strokes tight corners unevenly.
				p.Box(s.border, s.border, width-2*s.border, s.height-2*s.border, max(s.radius-s.border, 0)).SetFillRuleEvenOdd()
			}
			p.Paint(White)
		})
		place = a.add(sprite.Image(int(max(width, s.height))))
		a.chips[s] = place
	}
	return place
}
