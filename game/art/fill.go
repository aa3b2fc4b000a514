package art

import (
	"math"

	"github.com/faiface/pixel"
	"github.com/fogleman/gg"
)

// Fill paints a rectangle.
func (c *Canvas) Fill(r Rect, color pixel.RGBA) {
	if c.upright() {
		c.Gradient(r, color, color)
	} else if corners := r.Quad(); !r.Empty() {
		c.Polygon(corners[:], color) // slanted edges need smoothing
	}
}

// Gradient paints a rectangle whose colour changes from top to bottom.
func (c *Canvas) Gradient(r Rect, top, bottom pixel.RGBA) {
	if r.Empty() {
		return
	}
	for i, corner := range r.Quad() {
		p := c.toPixels(corner)
		if c.upright() {
			p = pixel.V(math.Round(p.X), math.Round(p.Y))
		}
		c.mesh.add(p, [4]pixel.RGBA{top, top, bottom, bottom}[i])
	}
	c.mesh.quad(0, 1, 2, 3)
	c.commit(NoPage)
}

// Triangle paints a triangle that blends a colour from each corner. Its edges are hard,
// so that triangles can tile a surface without seams.
func (c *Canvas) Triangle(corners [3]pixel.Vec, colors [3]pixel.RGBA) {
	for i, corner := range corners {
		c.mesh.add(c.toPixels(corner), colors[i])
	}
	c.mesh.triangle(0, 1, 2)
	c.commit(NoPage)
}

// Rounded paints a rectangle with rounded corners.
func (c *Canvas) Rounded(r Rect, radius float64, color pixel.RGBA) {
	if !r.Empty() && !c.drawChip(r, radius, 0, color) {
		c.traceRounded(r, radius, 0)
		c.fillOutline(color)
	}
}

// Disc paints a filled circle.
func (c *Canvas) Disc(centre pixel.Vec, radius float64, color pixel.RGBA) {
	c.traceEllipse(centre, radius, radius)
	c.fillOutline(color)
}

// Polygon paints a convex polygon, or any whose first point can see all the others.
func (c *Canvas) Polygon(points []pixel.Vec, color pixel.RGBA) {
	c.trace(points)
	c.fillOutline(color)
}

// Glow paints a disc that fades away from its centre. Give it a [Light] to make it shine.
func (c *Canvas) Glow(centre pixel.Vec, radius float64, color pixel.RGBA) {
	if !c.Shows(centre, radius) {
		return
	}
	if radius*c.view.scale < 40 { // here triangles cost more than textured pixels
		c.paint(c.atlas.sprite(spriteKey{softDot, quickPixels}), Around(centre, 2*radius, 2*radius), 0, color)
		return
	}
	const spokes = 16
	middle := c.toPixels(centre)
	c.mesh.add(middle, color)
	spoke, turn := pixel.Vec{X: radius * c.view.scale}, pixel.IM.Rotated(pixel.ZV, 2*math.Pi/spokes)
	for i := range spokes {
		c.mesh.add(middle.Add(spoke.Scaled(0.45)), color.Scaled(0.36))
		c.mesh.add(middle.Add(spoke), pixel.RGBA{})
		spoke = turn.Project(spoke)
		this, next := 1+2*i, 1+2*((i+1)%spokes)
		c.mesh.triangle(0, this, next)
		c.mesh.quad(this, this+1, next+1, next)
	}
	c.commit(NoPage)
}

var softDot = NewSprite(2, 2, func(p Pen) {
	const middle = quickPixels/2 + 1
	blend := gg.NewRadialGradient(middle, middle, 0, middle, middle, quickPixels/2)
	for i := range 9 {
		blend.AddColorStop(float64(i)/8, pixel.Alpha(math.Pow(1-float64(i)/8, 1.7)))
	}
	p.SetFillStyle(blend)
	p.Circle(1, 1, 1).Fill()
})

// fillOutline paints the traced outline, with a fringe of one pixel that smooths its edge.
func (c *Canvas) fillOutline(color pixel.RGBA) {
	points := c.outline
	n := len(points)
	if n < 3 {
		return
	}
	outward := 0.5
	if signedArea(points) < 0 {
		outward = -0.5
	}
	for i, p := range points {
		fringe := miter(points[(i+n-1)%n], p, points[(i+1)%n]).Scaled(outward)
		c.mesh.add(p.Sub(fringe), color)
		c.mesh.add(p.Add(fringe), pixel.RGBA{})
		next := 2 * ((i + 1) % n)
		c.mesh.quad(2*i, 2*i+1, next+1, next)
		if i >= 2 {
			c.mesh.triangle(0, 2*i-2, 2*i)
		}
	}
	c.commit(NoPage)
}

// signedArea is positive for a clockwise outline.
func signedArea(points []pixel.Vec) (area float64) {
	before := points[len(points)-1]
	for _, p := range points {
		area += before.Cross(p)
		before = p
	}
	return area / 2
}
