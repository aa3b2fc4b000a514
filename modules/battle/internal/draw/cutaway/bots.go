package cutaway

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/ship"
)

// BotSize is the width of a bot, in squares.
const BotSize = 1.3

// Bot is the look of one bot.
type Bot struct {
	Role ship.Role
	// Gaze is the direction in which it looks, at most 1 long.
	Gaze pixel.Vec
	// Tilt is how far it leans, in radians.
	Tilt   float64
	Broken bool
}

func newBody(role ship.Role, trace func(art.Pen)) *art.Sprite {
	color := RoleColor(role)
	return art.NewSprite(16, 16, func(p art.Pen) {
		trace(p)
		p.Outline(2.6, art.Space.Scaled(0.8))
		trace(p)
		p.Shade(pixel.V(8, 2), art.Mix(color, art.White, 0.25), pixel.V(8, 15), art.Mix(color, art.Space, 0.12))
		trace(p)
		p.Outline(1, art.Mix(color, art.White, 0.75))
	})
}

// bodies tell the roles apart by shape as well as by colour.
var bodies = [ship.Roles]*art.Sprite{
	ship.Command:     newBody(ship.Command, func(p art.Pen) { p.Shape(8, 1.4, 14.7, 13.4, 1.3, 13.4) }),
	ship.Engineering: newBody(ship.Engineering, func(p art.Pen) { p.Box(2.7, 2.7, 10.6, 10.6, 1.3) }),
	ship.Science:     newBody(ship.Science, func(p art.Pen) { p.Circle(8, 8, 5.9) }),
	ship.Security:    newBody(ship.Security, func(p art.Pen) { p.DrawRegularPolygon(6, 8, 8, 6.5, 0) }),
}

var (
	visor = art.NewSprite(16, 16, func(p art.Pen) {
		p.Box(4.9, 6.2, 6.2, 3.4, 1.7).Paint(art.Space)
		p.Circle(6.7, 7.9, 0.78).Circle(9.3, 7.9, 0.78).Paint(art.White)
	})
	deadVisor = art.NewSprite(16, 16, func(p art.Pen) {
		p.Lines(5.4, 5.4, 10.6, 10.6).Lines(10.6, 5.4, 5.4, 10.6).Outline(1.7, art.Orange)
	})
)

// Draw draws the bot upright, size wide.
func (b Bot) Draw(c *art.Canvas, at pixel.Vec, size float64) {
	body, face, tint := art.Around(at, size, size), visor, art.White
	if b.Broken {
		face, tint, b.Tilt, b.Gaze = deadVisor, art.RGB(0x5c6270), math.Pi/7, pixel.Vec{}
	}
	c.SpriteTurned(bodies[b.Role], body, b.Tilt, tint)
	if b.Role == ship.Command {
		b.Gaze = b.Gaze.Scaled(0.5).Add(pixel.V(0, 1.5)) // a triangle is wide only near its base
	}
	c.SpriteTurned(face, body.Move(b.Gaze.Rotated(b.Tilt).Scaled(size*0.08)), b.Tilt, art.White)
}
