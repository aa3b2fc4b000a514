package bots

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/relief"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/ship"
)

// Parts face along the x axis, and are measured in squares of the deck.

func part(size float64, paint func(*relief.Painter)) *art.Sprite {
	return relief.Sprite(art.Around(pixel.ZV, size, size), func(p *relief.Painter) {
		p.Detail, p.Grain, p.Gloss = 0.04, 0.04, 0.4
		paint(p)
	}).AtMost(256)
}

// shapes tell the roles apart by shape as well as by colour.
var shapes = [ship.Roles]relief.Shape{
	ship.Command:     relief.Regular(0.02, 0, 0.78, 3, 0).Grown(0.09),
	ship.Engineering: relief.Box(-0.56, -0.56, 1.12, 1.12, 0.14),
	ship.Science:     relief.Circle(0, 0, 0.63),
	ship.Security:    relief.Regular(0, 0, 0.64, 6, 0).Grown(0.04),
}

// A boarder wears dark armour over its body, with edges that shine in its side's colour.
var bodies, armour = func() (bodies, armour [ship.Roles]*art.Sprite) {
	for role, shape := range shapes {
		bodies[role], armour[role] = newBody(ship.Role(role), shape), newArmour(shape)
	}
	return bodies, armour
}()

func newArmour(shape relief.Shape) *art.Sprite {
	return part(2, func(p *relief.Painter) {
		p.Solid(shape.Grown(0.13), art.RGB(0x0a0d16), 0.3, 0)
		p.Solid(shape, art.RGB(0x484c58), 0.5, 0.25)
		p.Glow(shape.Outline(0.15), art.White)
	})
}

func newBody(role ship.Role, shape relief.Shape) *art.Sprite {
	return part(2, func(p *relief.Painter) {
		color := palette.Role(role)
		p.Solid(shape.Grown(0.06), art.RGB(0x0a0d16), 0.3, 0)
		p.Solid(shape, color, 0.5, 0.2)
		p.Glow(shape, color.Scaled(0.2))
		p.Solid(relief.Circle(0, 0, 0.4), art.Mix(color, art.White, 0.18), 0.66, 0.22)
		p.Glow(relief.Circle(0, 0, 0.38), color.Scaled(0.22))
	})
}

// treads are the two steps of rolling.
var treads = [2]*art.Sprite{newTreads(0), newTreads(0.09)}

func newTreads(shift float64) *art.Sprite {
	return part(1.6, func(p *relief.Painter) {
		for _, y := range []float64{-0.72, 0.42} {
			p.Solid(relief.Box(-0.55, y, 0.98, 0.3, 0.12), art.RGB(0x1c222e), 0.2, 0.08)
			for x := -0.46 + shift; x < 0.32; x += 0.18 {
				p.Solid(relief.Box(x, y+0.03, 0.08, 0.24, 0.02), art.RGB(0x59647a), 0.24, 0.02)
			}
		}
	})
}

var (
	arm  = part(1, func(p *relief.Painter) { p.Solid(relief.Box(-0.5, -0.4, 1, 0.8, 0.1), art.RGB(0xd4dcea), 1, 0.4) })
	hand = part(0.5, func(p *relief.Painter) {
		claw := relief.Circle(0, 0, 0.19).Without(relief.Polygon(0.02, 0, 0.3, -0.11, 0.3, 0.11))
		p.Solid(claw.Grown(0.03), art.RGB(0x0a0d16), 0.1, 0)
		p.Solid(claw, art.White, 0.2, 0.08)
		p.Glow(claw, art.White.Scaled(0.2))
	})
	visor = art.NewSprite(16, 16, func(p art.Pen) { p.Box(0.5, 3.2, 15, 9.6, 4.6).Paint(art.Space) })
)

// eyes are drawn upright however the bot is turned, so that its mood can be read.
var eyes = [moods]*art.Sprite{
	Calm:     newEyes(func(p art.Pen) { p.Lines(3, -0.9, 3, 0.9).Outline(3, art.White) }),
	Intent:   newEyes(func(p art.Pen) { p.Shape(1.2, -0.2, 5.2, -1.9, 5, 1.8, 1.4, 1.8).Paint(art.White) }),
	Strained: newEyes(func(p art.Pen) { p.Lines(4.8, -1.9, 1.6, 0, 4.8, 1.9).Outline(1.5, art.White) }),
	Glad:     newEyes(func(p art.Pen) { p.Arc(3.2, 1, 1.9, math.Pi, 2*math.Pi).Outline(1.6, art.White) }),
	Glum:     newEyes(func(p art.Pen) { p.Shape(1.2, -1.4, 5.2, 0.6, 5, 2.2, 1.4, 2.2).Paint(art.White) }),
	Scared:   newEyes(func(p art.Pen) { p.Circle(3.1, 0, 2).Outline(1.3, art.White) }),
	Bored:    newEyes(func(p art.Pen) { p.Lines(1.7, 0.6, 4.6, 0.6).Outline(1.5, art.White) }),
	Dead:     newEyes(func(p art.Pen) { p.Lines(1.6, -1.6, 4.8, 1.6).Lines(4.8, -1.6, 1.6, 1.6).Outline(1.3, art.White) }),
}

// newEyes mirrors the right eye, which is drawn from the middle of the visor.
func newEyes(right func(art.Pen)) *art.Sprite {
	return art.NewSprite(16, 16, func(p art.Pen) {
		p.Translate(8, 8)
		right(p)
		p.Scale(-1, 1)
		right(p)
	})
}
