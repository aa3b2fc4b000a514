package model

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
)

// A wreck is torn across into pieces, along lines with so many teeth.
const (
	wreckPieces = 3
	wreckTeeth  = 12
)

// DrawWreck draws the ship in burnt pieces, which drift apart as apart rises from 0 to 1. Time is in seconds.
func (m *Model) DrawWreck(u *ui.UI, seed int, apart, time float64) {
	bounds := m.sprite.Bounds()
	tear := func(line, tooth int) pixel.Vec {
		across, down := float64(tooth)/wreckTeeth, float64(line)/wreckPieces
		if line > 0 && line < wreckPieces {
			down += 0.05 + (noise.Hash(seed+line, tooth)-0.5)*0.1 + (across-0.5)*(noise.Hash(seed, line)-0.5)*0.35
		}
		return bounds.At(across, down)
	}
	for piece := range wreckPieces {
		var parts [wreckTeeth]art.Quad
		for i := range parts {
			parts[i] = art.Quad{tear(piece, i), tear(piece, i+1), tear(piece+1, i+1), tear(piece+1, i)}
		}
		rolls, middle := noise.Seeded(seed*7+piece), bounds.At(0.5, (float64(piece)+0.5)/wreckPieces)
		drift := pixel.V(rolls.Between(-4, 4), middle.Y*0.5).Scaled(apart)
		u.Save()
		u.Transform(middle.Add(drift), 1, apart*(rolls.Between(-0.45, 0.45)+0.04*math.Sin(time*0.3+float64(piece))))
		u.Transform(middle.Scaled(-1), 1, 0)
		u.PlaceParts(m.sprite, parts[:], art.Mix(art.RGB(0xffc8a0), art.RGB(0x8c8c98), apart))
		for i, part := range parts {
			if burn := pixel.Lerp(part[0], part[2], rolls.Between(0.3, 0.7)); i%3 == 1 && m.Has(burn, -2) {
				u.Place(deck.Hole, burn, float64(i), art.RGB(0xa09090))
			}
			m.drawEmbers(u.Canvas, part[0], part[1], piece > 0, time)
			m.drawEmbers(u.Canvas, part[3], part[2], piece < wreckPieces-1, time)
		}
		u.Restore()
	}
}

// drawEmbers makes a stretch of a piece's edge glow, if it was torn.
func (m *Model) drawEmbers(c *art.Canvas, from, to pixel.Vec, torn bool, time float64) {
	if torn && m.Has(from, 0) && m.Has(to, 0) {
		heat := func(at pixel.Vec) pixel.RGBA {
			return art.Light(art.RGB(0xff6018).Scaled(0.2 + 0.8*noise.Smooth(at.X+time*0.6, at.Y)))
		}
		c.Ribbon(art.Knot{At: from, Width: 0.9, Color: heat(from)}, art.Knot{At: to, Width: 0.9, Color: heat(to)})
	}
}
