package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/modules/factory"
)

var colours = [factory.MaxSeats]pixel.RGBA{
	art.Orange, art.Cyan, art.Green, art.Pink, art.Yellow, art.Violet, art.RGB(0xf2f5fa), art.RGB(0xff4d5e),
}

// Colour is a player's colour, by its number.
func Colour(colour int) pixel.RGBA { return colours[slot(colour)] }

func slot(colour int) int { return min(max(colour, 0), factory.MaxSeats-1) }

// Mood is what a robot's face shows.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	// Straining is for pushing and for firing.
	Straining
	Hurt
	Happy
	Asleep
)

// Figure is a robot as it is seen at one moment.
type Figure struct {
	Colour int
	At     pixel.Vec
	// Angle is 0 facing north. At Scale 1 the robot fills a square.
	Angle, Scale float64
	// Hop is how high it has jumped, and Stretch how much longer than wide it is, both from 0.
	Hop, Stretch  float64
	Virtual, Down bool
	// Marked sets the robot off from the floor, and points the way that it faces.
	Marked bool
	Mood   Mood
	// Seconds makes it blink and look about.
	Seconds float64
}

// Robot draws a robot on the floor.
func Robot(c *art.Canvas, f Figure) {
	color, tint, size := Colour(f.Colour), art.White, Size*f.Scale
	c.Glow(f.At.Add(pixel.V(5, 7).Scaled(f.Scale*(1+2*f.Hop))), 0.72*size, abyss)
	switch {
	case f.Down:
		tint, f.Mood = art.RGB(0x8890a4), Asleep
	case f.Marked:
		c.Disc(f.At, 0.52*size, art.Space.Scaled(0.8))
		c.Ring(f.At, 0.52*size, 2, color)
		Pointer(c, f.At, f.Angle, color)
	case f.Virtual:
		tint = tint.Scaled(0.8)
	default:
		c.Glow(f.At, 0.9*size, art.Light(color.Scaled(0.4)))
		c.Glow(f.At.Add(art.Polar(0.7*size, f.Angle-math.Pi/2)), 0.5*size, art.Light(color.Scaled(0.22)))
	}
	// Small robots in a crowd go without the ring, which would only tangle.
	for dash := 0; f.Virtual && f.Scale > 0.7 && dash < 8; dash++ {
		from := float64(dash) * math.Pi / 4
		c.Arc(f.At, 0.52*size, from, from+0.45, 2.2, color)
	}
	drawBody(c, f, tint)
	if f.Down {
		badge := f.At.Add(pixel.V(0.3, -0.3).Scaled(size))
		c.Disc(badge, 0.17*size, art.Space.Scaled(0.85))
		c.Sprite(IconPower, art.Around(badge, 0.24*size, 0.24*size), art.Amber)
	}
}

func drawBody(c *art.Canvas, f Figure, tint pixel.RGBA) {
	c.Save()
	defer c.Restore()
	c.Transform(f.At.Sub(pixel.V(0, 10*f.Hop*f.Scale)), f.Scale*(1+0.3*f.Hop), f.Angle)
	sprite := robots[slot(f.Colour)]
	if !c.Prepare(sprite) {
		c.Rounded(art.R(-20, -20, 40, 44), 10, Colour(f.Colour).Mul(tint))
	}
	c.Sprite(sprite, art.Around(pixel.Vec{}, robotBounds.W*(1-f.Stretch/2), robotBounds.H*(1+f.Stretch)), tint)
	drawEyes(c, f, art.Mix(Colour(f.Colour), art.White, 0.75).Mul(tint))
}

func drawEyes(c *art.Canvas, f Figure, color pixel.RGBA) {
	own := f.Seconds + 1.37*float64(f.Colour)
	blinks, glance := math.Mod(own, 3.9) > 3.76, 5*noise.Smooth(own*0.6, float64(f.Colour))-2.5
	for _, side := range [...]float64{-1, 1} {
		eye := pixel.V(5.6*side, -5.5)
		stroke := func(x1, y1, x2, y2 float64) {
			c.Line(eye.Add(pixel.V(x1*side, y1)), eye.Add(pixel.V(x2*side, y2)), 2.2, color)
		}
		switch {
		case f.Mood == Happy:
			c.Arc(eye.Add(pixel.V(0, 1.8)), 3.2, math.Pi, 2*math.Pi, 2.2, color)
		case f.Mood == Hurt:
			stroke(3, -3, -2.5, 0)
			stroke(3, 3, -2.5, 0)
		case f.Mood == Straining:
			stroke(3.4, -2.4, -3, 1.6)
		case f.Mood == Asleep || blinks:
			stroke(-3, 1, 3, 1)
		default:
			c.Disc(eye.Add(pixel.V(glance, 0)), 3.3, color)
		}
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
	drawBody(c, Figure{Colour: colour, At: r.Centre(), Angle: angle, Scale: min(r.W, r.H) / (Size + 2)}, tint)
}

// Emblem is the race's picture on the menu.
var Emblem = relief.Sprite(art.R(-48, -48, 96, 96), func(p *relief.Painter) {
	p.Solid(centred(92, 92, 14), plateSteel, 2, 2)
	p.Solid(centred(92, 70, 0), art.RGB(0x3f83a8), 4, 2)
	p.Solid(centred(92, 60, 0), art.RGB(0x22252f), 1, 0.1)
	p.Glow(relief.Line(-41, -9, -34, 0, 3).And(relief.Line(-41, 9, -34, 0, 3)), expressColor)
	p.At(6, 0, math.Pi/2, func() {
		paintRobot(p, 0)
		p.Mirrored(func() { p.Glow(relief.Circle(5.6, -5.5, 3), art.White) })
	})
})
