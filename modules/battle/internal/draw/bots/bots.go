// Package bots draws the crew: a body that tells the role, treads, two hands and a face.
package bots

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/ship"
)

// Size is the width of a bot with its treads, in squares of the deck.
const Size = 1.5

// Mood is what a bot's face shows.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Intent
	Strained
	Glad
	Glum
	Scared
	Bored
	Dead
	moods
)

// Hands are where the left and the right hand are: x squares ahead of the bot, and y to its right.
type Hands [2]pixel.Vec

// Both returns hands that mirror each other.
func Both(ahead, aside float64) Hands { return Hands{{X: ahead, Y: -aside}, {X: ahead, Y: aside}} }

// Towards returns the hands a share of the way to others.
func (h Hands) Towards(other Hands, share float64) Hands {
	return Hands{pixel.Lerp(h[0], other[0], share), pixel.Lerp(h[1], other[1], share)}
}

// The ways to hold the hands.
var (
	Resting  = Both(0.56, 0.58)
	Reaching = Both(0.98, 0.36)
	Raised   = Both(0.1, 1.05)
	Covering = Both(0.5, 0.2)
)

// Figure is the look of one bot at one instant.
type Figure struct {
	Role ship.Role
	Mood Mood
	// Trim is the Look of a bot with a character, or 0.
	Trim int
	// Facing is the angle in which it looks.
	Facing float64
	// Hands are Resting if they are not given.
	Hands Hands
	// Rolled is how many squares its treads have run, and Hop how much larger it is seen.
	Rolled, Hop float64
	// Apart rises to 1 as it falls to pieces.
	Apart float64
	// Stranger is the colour of its side while it stands on another side's deck.
	Stranger pixel.RGBA
}

// Draw draws the bot, on a canvas whose unit is a square.
func (f Figure) Draw(c *art.Canvas, at pixel.Vec) {
	if !c.Shows(at, Size) {
		return
	}
	if f.Hands == (Hands{}) {
		f.Hands = Resting
	}
	color, tint := palette.Role(f.Role), art.Mix(art.White, art.RGB(0x5c6270), f.Apart)
	c.Glow(at, 1.5, art.Black.Scaled(0.85).Add(art.Light(color.Scaled(0.3*(1-f.Apart)))))
	body, paint := bodies[f.Role], tint
	if f.Stranger.A > 0 {
		body, paint = armour[f.Role], f.Stranger.Mul(tint)
	}
	c.Save()
	defer c.Restore()
	c.Transform(at, 1+f.Hop, f.Facing)
	if c.Zoom() >= 7 {
		c.Place(treads[int(math.Abs(f.Rolled)*6)%2], pixel.V(-0.3, 0.15).Scaled(f.Apart), -0.7*f.Apart, tint)
		f.drawHands(c, tint, color.Mul(tint))
	}
	c.Place(body, pixel.ZV, 0.5*f.Apart, paint)

	face, glow := art.Around(pixel.V(0.1, 0), 0.74, 0.74), art.RGB(0xd4fbff)
	if f.Apart > 0.5 {
		f.Mood, glow = Dead, art.Orange
	} else if f.Stranger.A > 0 {
		glow = f.Stranger
	}
	upright := 0.4*f.Apart - c.Angle()
	f.drawTrim(c, upright, tint)
	c.SpriteTurned(visor, face, upright, art.White)
	c.SpriteTurned(eyes[f.Mood], face, upright, glow)
}

func (f Figure) drawHands(c *art.Canvas, metal, glove pixel.RGBA) {
	for i, at := range f.Hands {
		side := float64(2*i - 1)
		shoulder := pixel.V(0.05, 0.46*side)
		fallen := pixel.V(0.1+0.3*side, 0.5*side).Scaled(f.Apart)
		angle := shoulder.To(at).Angle() + 1.3*f.Apart
		middle := pixel.Lerp(shoulder, at, 0.5).Add(fallen.Scaled(0.7))
		c.SpriteTurned(arm, art.Around(middle, shoulder.To(at).Len(), 0.2), angle, metal)
		c.Place(hand, at.Add(fallen), angle, glove)
	}
}

// Portrait draws a bot that faces the viewer, size layout units wide.
func Portrait(c *art.Canvas, at pixel.Vec, size float64, role ship.Role, mood Mood) {
	Figure{Role: role, Mood: mood}.Portrait(c, at, size)
}

// Portrait is [Portrait] for a bot with a Trim.
func (f Figure) Portrait(c *art.Canvas, at pixel.Vec, size float64) {
	f.Facing = math.Pi / 2
	switch f.Mood {
	case Dead:
		f.Apart = 0.6
	case Glad:
		f.Hands = Both(-0.3, 0.9)
	}
	if f.Role == ship.Command { // its triangle is known with the point up
		f.Facing = -math.Pi / 2
	}
	c.Save()
	c.Transform(at, size/Size, 0)
	f.Draw(c, pixel.ZV)
	c.Restore()
}
