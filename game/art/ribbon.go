package art

import "github.com/faiface/pixel"

// Knot is a point of a [Canvas.Ribbon], with the ribbon's width and colour there.
type Knot struct {
	At    pixel.Vec
	Width float64
	Color pixel.RGBA
}

// Ribbon paints a band through knots, which fades towards both of its edges: a trail, a beam or a jet.
func (c *Canvas) Ribbon(knots ...Knot) {
	for i, knot := range knots {
		way := c.toPixels(knots[min(i+1, len(knots)-1)].At).Sub(c.toPixels(knots[max(i-1, 0)].At))
		at, side := c.toPixels(knot.At), way.Unit().Normal().Scaled(knot.Width*c.view.scale/2)
		c.mesh.add(at.Sub(side), pixel.RGBA{})
		c.mesh.add(at, knot.Color)
		c.mesh.add(at.Add(side), pixel.RGBA{})
		if i > 0 {
			c.mesh.quad(3*i-3, 3*i-2, 3*i+1, 3*i)
			c.mesh.quad(3*i-2, 3*i-1, 3*i+2, 3*i+1)
		}
	}
	c.commit(NoPage)
}
