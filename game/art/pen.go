package art

import (
	"github.com/faiface/pixel"
	"github.com/fogleman/gg"
)

// Pen paints a [Sprite]. Build a path with its shape methods or with gg's, and finish it
// with Paint, Outline or Shade. Unlike gg's own, these measure in the sprite's units.
type Pen struct{ *gg.Context }

// Box adds a rectangle with rounded corners to the path.
func (p Pen) Box(x, y, w, h, radius float64) Pen {
	p.DrawRoundedRectangle(x, y, w, h, radius)
	return p
}

// Circle adds a circle to the path.
func (p Pen) Circle(x, y, radius float64) Pen {
	p.DrawCircle(x, y, radius)
	return p
}

// Arc adds part of a circle to the path, between two angles.
func (p Pen) Arc(x, y, radius, from, to float64) Pen {
	p.NewSubPath()
	p.DrawArc(x, y, radius, from, to)
	return p
}

// Lines adds an open line to the path, through points given as x, y, x, y and so on.
func (p Pen) Lines(coordinates ...float64) Pen {
	p.NewSubPath()
	for i := 0; i+1 < len(coordinates); i += 2 {
		p.LineTo(coordinates[i], coordinates[i+1])
	}
	return p
}

// Shape adds a closed polygon to the path, given as for [Pen.Lines].
func (p Pen) Shape(coordinates ...float64) Pen {
	p.Lines(coordinates...).ClosePath()
	return p
}

// Paint fills the path and clears it.
func (p Pen) Paint(color pixel.RGBA) {
	p.SetColor(color)
	p.Fill()
}

// Outline strokes the path and clears it.
func (p Pen) Outline(width float64, color pixel.RGBA) {
	origin, unit := p.toPixels(pixel.Vec{}), p.toPixels(pixel.Vec{X: 1})
	p.SetLineWidth(width * unit.Sub(origin).Len())
	p.SetColor(color)
	p.Stroke()
}

// PaintOutlined fills the path, strokes it and clears it.
func (p Pen) PaintOutlined(fill pixel.RGBA, width float64, edge pixel.RGBA) {
	p.SetColor(fill)
	p.FillPreserve()
	p.Outline(width, edge)
}

// Shade fills the path with a blend from one point and colour to another, and clears it.
func (p Pen) Shade(from pixel.Vec, first pixel.RGBA, to pixel.Vec, last pixel.RGBA) {
	from, to = p.toPixels(from), p.toPixels(to)
	p.fillBlend(gg.NewLinearGradient(from.X, from.Y, to.X, to.Y), first, last)
}

// Glow paints a disc that blends from one colour at its centre to another at its rim.
func (p Pen) Glow(x, y, radius float64, centre, rim pixel.RGBA) {
	middle := p.toPixels(pixel.V(x, y))
	reach := p.toPixels(pixel.V(x+radius, y)).Sub(middle).Len()
	p.Circle(x, y, radius).fillBlend(gg.NewRadialGradient(middle.X, middle.Y, 0, middle.X, middle.Y, reach), centre, rim)
}

func (p Pen) fillBlend(blend gg.Gradient, first, last pixel.RGBA) {
	blend.AddColorStop(0, first)
	blend.AddColorStop(1, last)
	p.SetFillStyle(blend)
	p.Fill()
}

func (p Pen) toPixels(point pixel.Vec) pixel.Vec {
	x, y := p.TransformPoint(point.X, point.Y)
	return pixel.V(x, y)
}
