// Package camera pans and zooms a world inside a rectangle of the screen, with no fence.
package camera

import (
	"math"

	"github.com/faiface/pixel"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/allhands/allhands/game/art"
)

// Camera looks at a world. Set the zoom's limits, and give it its Viewport in every frame.
type Camera struct {
	// Viewport is where the world is shown, in layout units.
	Viewport art.Rect
	// Centre is the world's point in the middle of the viewport.
	Centre pixel.Vec
	// Zoom is layout units for each of the world's.
	Zoom, MinZoom, MaxZoom float64

	gliding    bool
	goalCentre pixel.Vec
	goalZoom   float64
}

// matrix maps the world to the screen.
func (c *Camera) matrix() mgl64.Mat3 {
	middle := c.Viewport.Centre()
	return mgl64.Translate2D(middle.X, middle.Y).
		Mul3(mgl64.Scale2D(c.Zoom, c.Zoom)).
		Mul3(mgl64.Translate2D(-c.Centre.X, -c.Centre.Y))
}

func apply(m mgl64.Mat3, p pixel.Vec) pixel.Vec {
	moved := m.Mul3x1(mgl64.Vec3{p.X, p.Y, 1})
	return pixel.V(moved.X(), moved.Y())
}

// ToScreen returns where a point of the world is shown.
func (c *Camera) ToScreen(world pixel.Vec) pixel.Vec { return apply(c.matrix(), world) }

// ToWorld returns the point of the world that is shown at a point of the screen.
func (c *Camera) ToWorld(screen pixel.Vec) pixel.Vec { return apply(c.matrix().Inv(), screen) }

// Seen returns the part of the world that is in view.
func (c *Camera) Seen() art.Rect {
	return art.Around(c.Centre, c.Viewport.W/c.Zoom, c.Viewport.H/c.Zoom)
}

// Begin makes the canvas draw the world, clipped to the viewport, until its Restore.
func (c *Camera) Begin(canvas *art.Canvas) {
	canvas.Save()
	canvas.Clip(c.Viewport)
	canvas.Transform(c.ToScreen(pixel.Vec{}), c.Zoom, 0)
}

// Pan moves the world by an offset on the screen.
func (c *Camera) Pan(by pixel.Vec) {
	c.Centre, c.gliding = c.Centre.Sub(by.Scaled(1/c.Zoom)), false
}

// ZoomAbout multiplies the zoom, and keeps the world's point under a point of the screen in place.
func (c *Camera) ZoomAbout(screen pixel.Vec, factor float64) {
	spot := c.ToWorld(screen)
	c.Zoom = c.limit(c.Zoom * factor)
	c.Pan(screen.Sub(c.ToScreen(spot)))
}

func (c *Camera) limit(zoom float64) float64 { return mgl64.Clamp(zoom, c.MinZoom, c.MaxZoom) }

// zoomToFit returns the zoom at which an area of the world just fits the viewport.
func (c *Camera) zoomToFit(area art.Rect) float64 {
	return c.limit(min(c.Viewport.W/max(area.W, 1e-9), c.Viewport.H/max(area.H, 1e-9)))
}

// Frame shows an area of the world at once.
func (c *Camera) Frame(area art.Rect) {
	c.Centre, c.Zoom, c.gliding = area.Centre(), c.zoomToFit(area), false
}

// GlideTo starts a smooth move, which any pan or zoom ends. Call it in every frame to follow something.
func (c *Camera) GlideTo(centre pixel.Vec, zoom float64) {
	c.gliding, c.goalCentre, c.goalZoom = true, centre, c.limit(zoom)
}

// GlideToFrame glides until an area of the world just fits.
func (c *Camera) GlideToFrame(area art.Rect) { c.GlideTo(area.Centre(), c.zoomToFit(area)) }

// Glide carries a move on by some seconds. [Camera.Steer] calls it.
func (c *Camera) Glide(seconds float64) {
	if !c.gliding {
		return
	}
	share := art.Approach(seconds, 0.43)
	c.Centre = pixel.Lerp(c.Centre, c.goalCentre, share)
	c.Zoom *= math.Pow(c.goalZoom/c.Zoom, share)
	if c.goalCentre.Sub(c.Centre).Len()*c.Zoom < 0.2 && math.Abs(c.goalZoom/c.Zoom-1) < 0.001 {
		c.Centre, c.Zoom, c.gliding = c.goalCentre, c.goalZoom, false
	}
}

// Approach goes a share of the way to a centre and a zoom. What is to be in the middle moves straight
// there on the screen, however much the zoom changes.
func (c *Camera) Approach(centre pixel.Vec, zoom, share float64) {
	off := centre.To(c.Centre).Scaled(c.Zoom * (1 - share))
	if share >= 1 || off.Len() < 0.2 && math.Abs(zoom/c.Zoom-1) < 0.001 {
		c.Centre, c.Zoom = centre, c.limit(zoom)
		return
	}
	c.Zoom *= math.Pow(c.limit(zoom)/c.Zoom, share)
	c.Centre = centre.Add(off.Scaled(1 / c.Zoom))
}
