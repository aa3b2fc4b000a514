package stage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/dice"
)

// DrawSky fills r with stars and two faint nebulae. Shift moves the stars, near ones the most.
func DrawSky(c *art.Canvas, r art.Rect, shift pixel.Vec) {
	const starsPerMillion = 210
	c.Save()
	defer c.Restore()
	c.Clip(r)
	c.Glow(r.At(0.72, 0.2), r.H*0.55, art.RGB(0x27164a))
	c.Glow(r.At(0.3, 0.85), r.H*0.5, art.RGB(0x0a2c44))
	rolls := dice.New(0, 0, 0, 0)
	for range int(r.W * r.H * starsPerMillion / 1e6) {
		near := math.Pow(share(&rolls), 3)
		x, y := share(&rolls)+shift.X*(0.2+near)/r.W, share(&rolls)+shift.Y*(0.2+near)/r.H
		size := 1 + math.Round(near*1.2)
		c.Fill(art.Around(r.At(x-math.Floor(x), y-math.Floor(y)), size, size), art.Fade(art.Ink, 0.22+0.5*near))
	}
}
