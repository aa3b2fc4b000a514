package draw

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
)

var signs = [factory.ActionCount]*art.Sprite{
	factory.UTurn: art.NewSprite(32, 32, func(p art.Pen) {
		p.Lines(8, 28, 8, 12).Arc(15, 12, 7, math.Pi, 2*math.Pi).Lines(22, 12, 22, 20).Outline(4.6, art.White)
		p.Shape(14, 19, 30, 19, 22, 30).Paint(art.White)
	}),
	factory.TurnRight: turnSign(1),
	factory.TurnLeft:  turnSign(-1),
	factory.BackUp: art.NewSprite(32, 32, func(p art.Pen) {
		p.Box(13, 4, 6, 16, 1.5).Shape(6, 17, 26, 17, 16, 30).Paint(art.White)
	}),
	factory.Move1: moveSign(1),
	factory.Move2: moveSign(2),
	factory.Move3: moveSign(3),
}

func turnSign(sense float64) *art.Sprite {
	return art.NewSprite(32, 32, func(p art.Pen) {
		p.Translate(16, 0)
		p.Scale(sense, 1)
		p.Lines(-9, 28, -9, 18).Arc(-2, 18, 7, math.Pi, 1.5*math.Pi).Lines(-2, 11, 4, 11).Outline(4.6, art.White)
		p.Shape(3, 2.5, 3, 19.5, 15, 11).Paint(art.White)
	})
}

func moveSign(steps int) *art.Sprite {
	return art.NewSprite(32, 32, func(p art.Pen) {
		for i := range steps {
			y := 16 + 9*(float64(i)-float64(steps-1)/2)
			p.Lines(6.5, y+4, 16, y-4, 25.5, y+4).Outline(4.4, art.White)
		}
	})
}

func actionColor(action factory.Action) pixel.RGBA {
	switch {
	case action >= factory.Move1:
		return art.Green
	case action == factory.BackUp:
		return art.Amber
	case action == factory.UTurn:
		return art.Violet
	}
	return art.Mix(art.Blue, art.White, 0.2)
}

// Priority is the number on a card's face.
func Priority(card factory.Card) string { return lang.N(10 * int(card)) }

// CardName is a card in words, with its priority.
func CardName(card factory.Card) lang.Phrase {
	return lang.P("factory.card",
		"priority", Priority(card)).With("action", lang.P("factory.action."+card.Action().String()))
}

// Card draws a card's face. A small one shows only its sign.
func Card(c *art.Canvas, r art.Rect, card factory.Card) {
	const roomForText = 46
	action := card.Action()
	color := actionColor(action)
	radius := min(6, r.H/6)
	c.Rounded(r.Move(pixel.V(0, min(3, r.H/20))), radius, abyss.Scaled(0.6))
	c.Rounded(r, radius, art.Mix(art.Panel, color, 0.2))
	c.Glow(r.At(0.5, 0.55), min(r.W, r.H)/2, art.Light(color.Scaled(0.35)))
	c.Border(r, radius, 1.2, art.Mix(color, art.Panel, 0.3))
	sign := r.Inset(2)
	if r.H >= roomForText {
		head := sign.CutTop(18)
		c.Rounded(head.Inset(1), radius-2, art.Space.Scaled(0.6))
		if r.W > art.Strong.Width("000") {
			c.Text(head.Centre(), Priority(card), art.Strong.Sized(13).Centred())
		}
		if action >= factory.Move1 && r.H >= roomForText+16 {
			c.Text(sign.CutBottom(17).At(0.5, 0.3), lang.N(int(action-factory.BackUp)), art.Strong.Sized(16).Centred())
		}
		sign = sign.Inset(2)
	}
	size := min(sign.H, 40)
	c.Sprite(signs[action], art.Around(sign.Centre(), min(size, sign.W), min(size, max(sign.W, 30))),
		art.Mix(color, art.White, 0.35))
}

// CardBack draws a card that lies face down.
func CardBack(c *art.Canvas, r art.Rect, color pixel.RGBA) {
	radius := min(6, r.H/6)
	c.Rounded(r, radius, art.Mix(art.Edge, color, 0.12))
	c.Border(r.Inset(min(4, r.W/5)), radius-1, 1, art.Mix(art.Edge, color, 0.5))
	if size := min(r.W-14, 26); size > 12 {
		c.Sprite(gearWheel, art.Around(r.Centre(), size, size), art.White.Scaled(0.7))
	}
}

// TurningCard draws a card a share of the way from face down to face up.
func TurningCard(c *art.Canvas, r art.Rect, card factory.Card, back pixel.RGBA, share float64) {
	r = art.Around(r.Centre(), max(r.W*math.Abs(math.Cos(share*math.Pi)), 2), r.H)
	if share < 0.5 {
		CardBack(c, r, back)
	} else {
		Card(c, r, card)
	}
}

// Lock marks the card in r as locked.
func Lock(c *art.Canvas, r art.Rect) {
	radius := min(6, r.H/6)
	c.Rounded(r, radius, art.Red.Scaled(0.16))
	c.Border(r, radius, 1.6, art.Red)
	size := min(r.W*0.55, 20)
	badge := art.Around(r.Max().Sub(pixel.V(size/4, size/4)), size, size)
	c.Disc(badge.Centre(), size/2+1, art.Red)
	c.Sprite(iconLock, badge.Inset(size/7), art.Space)
}
