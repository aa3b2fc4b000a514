package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/factory"
)

var colours = [factory.MaxSeats]pixel.RGBA{
	art.Orange, art.Cyan, art.Green, art.Pink, art.Yellow, art.Violet, art.RGB(0xf2f5fa), art.RGB(0xff4d5e),
}

// Colour is a player's colour, by its number.
func Colour(colour int) pixel.RGBA { return colours[slot(colour)] }

func slot(colour int) int { return min(max(colour, 0), factory.MaxSeats-1) }

// hulls gives each colour a build of its own, so that nothing is told by colour alone.
var hulls = [factory.MaxSeats]func(art.Pen) art.Pen{
	func(p art.Pen) art.Pen { return p.Box(15, 15, 34, 39, 6) },
	func(p art.Pen) art.Pen { return p.Shape(32, 8, 52, 36, 46, 54, 18, 54, 12, 36) },
	func(p art.Pen) art.Pen { return p.Circle(32, 34, 20) },
	func(p art.Pen) art.Pen { return p.Shape(22, 14, 42, 14, 53, 34, 42, 54, 22, 54, 11, 34) },
	func(p art.Pen) art.Pen { return p.Shape(23, 13, 41, 13, 53, 54, 11, 54) },
	func(p art.Pen) art.Pen { return p.Shape(22, 12, 42, 12, 55, 30, 45, 37, 45, 56, 19, 56, 19, 37, 9, 30) },
	func(p art.Pen) art.Pen { return p.Box(17, 11, 30, 47, 15) },
	func(p art.Pen) art.Pen {
		return p.Shape(13, 11, 25, 17, 39, 17, 51, 11, 48, 36, 53, 56, 32, 50, 11, 56, 16, 36)
	},
}

var robots = func() (sprites [factory.MaxSeats]*art.Sprite) {
	for i := range sprites {
		sprites[i] = art.NewSprite(Size, Size, func(p art.Pen) { paintRobot(p, colours[i], hulls[i]) })
	}
	return sprites
}()

// paintRobot paints a robot that faces north.
func paintRobot(p art.Pen, color pixel.RGBA, hull func(art.Pen) art.Pen) {
	dark := art.RGB(0x0a0e18)
	for _, x := range []float64{6, 46} {
		p.Box(x, 17, 12, 40, 4.5).PaintOutlined(art.RGB(0x2a3142), 1.6, dark)
		for y := 22.0; y < 55; y += 6 {
			p.Lines(x+2, y, x+10, y).Outline(1.8, art.RGB(0x7d89a1))
		}
	}
	p.Box(28, 2, 8, 20, 2.5).PaintOutlined(art.RGB(0xc6cfdf), 1.5, dark)
	p.Box(29, 2.6, 6, 4, 1.5).Paint(color)
	hull(p).Outline(3.6, dark)
	hull(p).Shade(pixel.V(0, 10), art.Mix(color, art.White, 0.3), pixel.V(0, 58), art.Mix(color, dark, 0.3))
	p.Box(20.5, 21, 23, 13, 6.5).PaintOutlined(dark, 1.2, art.Mix(color, art.White, 0.6))
	p.Circle(27, 26.8, 3).Circle(37, 26.8, 3).Paint(art.RGB(0xdffaff))
	p.Shape(25.5, 48, 32, 38.5, 38.5, 48).Paint(art.Mix(color, art.White, 0.75))
}

// Figure is a robot as it is seen at one moment.
type Figure struct {
	Colour int
	At     pixel.Vec
	// Angle is 0 facing north. At Scale 1 the robot fills a square.
	Angle, Scale  float64
	Virtual, Down bool
	// Marked sets the robot off from the floor, and points the way that it faces.
	Marked bool
}

// Robot draws a robot on the floor.
func Robot(c *art.Canvas, f Figure) {
	color, tint, size := Colour(f.Colour), art.White, (Size+4)*f.Scale
	switch {
	case f.Down:
		tint = art.RGB(0xa0a8b8)
	case f.Marked:
		c.Disc(f.At, 0.48*size, art.Space.Scaled(0.8))
		Pointer(c, f.At, f.Angle, color)
	case f.Virtual:
		tint = tint.Scaled(0.8)
	default:
		c.Glow(f.At, 0.85*size, art.Light(color.Scaled(0.45)))
	}
	// Small robots in a crowd go without the ring, which would only tangle.
	for dash := 0; f.Virtual && f.Scale > 0.7 && dash < 8; dash++ {
		from := float64(dash) * math.Pi / 4
		c.Arc(f.At, 0.48*size, from, from+0.45, 2.2, color)
	}
	c.SpriteTurned(robots[slot(f.Colour)], art.Around(f.At, size, size), f.Angle, tint)
	if f.Down {
		c.Disc(f.At, 0.19*size, art.Space.Scaled(0.85))
		c.Sprite(IconPower, art.Around(f.At, 0.28*size, 0.28*size), art.Amber)
	}
}

// Pointer draws an arrowhead just outside a square, for a robot there that is turned by angle.
func Pointer(c *art.Canvas, at pixel.Vec, angle float64, color pixel.RGBA) {
	head := [...]pixel.Vec{{Y: -52}, {X: 13, Y: -37}, {X: -13, Y: -37}}
	for i := range head {
		head[i] = at.Add(head[i].Rotated(angle))
	}
	c.Loop(head[:], 4, art.Space)
	c.Polygon(head[:], color)
}

// Portrait draws the robot of a colour in r, turned by angle.
func Portrait(c *art.Canvas, r art.Rect, colour int, angle float64, tint pixel.RGBA) {
	size := min(r.W, r.H)
	c.SpriteTurned(robots[slot(colour)], art.Around(r.Centre(), size, size), angle, tint)
}

// Emblem is the race's picture on the menu.
var Emblem = art.NewSprite(96, 96, func(p art.Pen) {
	p.Box(2, 2, 92, 92, 14).Shade(pixel.V(0, 0), litSteel, pixel.V(0, 96), shadedSteel)
	p.Box(2, 30, 92, 44, 0).Paint(art.RGB(0x3f83a8))
	p.Box(2, 33, 92, 38, 0).Paint(art.RGB(0x0d1420))
	p.Lines(7, 43, 15, 52, 7, 61).Lines(16, 43, 24, 52, 16, 61).Outline(3.2, expressColor)
	p.Lines(74, 30, 74, 7).Outline(2.4, art.Ink)
	p.Shape(75, 7, 90, 13, 75, 19).Paint(art.Yellow)
	p.Translate(90, 20)
	p.Rotate(math.Pi / 2)
	paintRobot(p, colours[0], hulls[0])
})
